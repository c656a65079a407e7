// One static page: drafts and the solver exist only in the browser.
export const prerender = true;
export const ssr = false;
