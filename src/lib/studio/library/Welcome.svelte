<section aria-labelledby="welcome-heading">
  <p id="welcome-heading">Set sudoku with a tiling hidden inside.</p>
</section>
