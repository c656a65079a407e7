import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  // What SvelteKit generates is not ours to mend.
  compilerOptions: { warningFilter: ({ filename }) => !filename?.includes('.svelte-kit/') },
  kit: {
    adapter: adapter({ pages: 'dist/site', assets: 'dist/site' }),
    // src/lib/studio/shell/updates.ts registers it, and offers each update rather than forcing it.
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        // Dialogs and menus place themselves through style attributes.
        'style-src': ['self', 'unsafe-inline'],
        // A PNG is made by drawing the SVG as an image.
        'img-src': ['self', 'blob:', 'data:'],
        // Asked only when the setter wants a short SudokuPad link looked up.
        'connect-src': ['self', 'https://sudokupad.app'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
  },
};
