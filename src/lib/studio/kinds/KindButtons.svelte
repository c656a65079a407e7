<script lang="ts">
  import { capitalised } from '$lib/english/words.ts';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import SquareFunction from '@lucide/svelte/icons/square-function';
  import type { KindEditor } from './kind-editor.svelte.ts';
  import { titleOf } from './writing.ts';

  interface Props {
    kindEditor: KindEditor;
    /** What the setter was looking for, which is also the name that a new kind begins with. */
    query?: string;
    /** Comes before the dialog opens. */
    onleave?(): void;
  }

  const { kindEditor, query = '', onleave }: Props = $props();
  const inHand = $derived(kindEditor.changed ? kindEditor.writing : undefined);
  const [left] = $derived(kindEditor.unfinished.others);
  const unfinished = $derived(inHand ?? left?.value);

  function leave(to: () => void): () => void {
    return () => {
      to();
      onleave?.();
    };
  }
</script>

<button class="button" aria-haspopup="dialog" onclick={leave(() => kindEditor.browse(query))}>
  <LibraryBig size={15} />Ready-made and your own…
</button>
<button
  class="button"
  aria-haspopup="dialog"
  onclick={leave(() => kindEditor.write({ name: capitalised(query) }))}
>
  <SquareFunction size={15} />Write a formula…
</button>
{#if unfinished}
  <button class="button" onclick={leave(() => (inHand ? (kindEditor.open = true) : kindEditor.takeUp(left)))}>
    <span>Go on with “{titleOf(unfinished.kind)}”</span>
  </button>
{/if}

<style>
  span {
    max-width: 240px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
