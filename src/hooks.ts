import type { Reroute } from '@sveltejs/kit';

/** Some static hosts serve the page only under its file's name. */
export const reroute: Reroute = ({ url }) => url.pathname.replace(/\/index\.html$/, '/');
