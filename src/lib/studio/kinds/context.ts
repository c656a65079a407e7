import { createContext } from 'svelte';
import type { KindEditor } from './kind-editor.svelte.ts';

/** The open draft's dialog for kinds, for any component in the workspace. */
export const [getKindEditor, setKindEditor] = createContext<KindEditor>();
