<h1>Omino Studio</h1>
