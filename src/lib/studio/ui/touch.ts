import { MediaQuery } from 'svelte/reactivity';

/** The main pointer is a finger, so there may be no keys at all. */
export const byTouch = new MediaQuery('pointer: coarse');
