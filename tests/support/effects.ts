/** A test environment with no page, in which Svelte compiles for the browser, so that effects run. */
export default { name: 'effects', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };
