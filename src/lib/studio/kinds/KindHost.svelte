<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import OnDemand from '../ui/OnDemand.svelte';
  import { type Toast, toasts } from '../ui/toasts.svelte.ts';
  import type { KindEditor } from './kind-editor.svelte.ts';
  import { titleOf } from './writing.ts';

  interface Props {
    kindEditor: KindEditor;
    /** Whether a toast tells of a kind that is left unfinished. Under another dialog none could be pressed. */
    reminds?: boolean;
    refocus?: () => void;
  }

  const { reminds = false, refocus, ...props }: Props = $props();
  const kindEditor = untrack(() => props.kindEditor);

  let reminder: Toast | undefined;
  function remind(name: string, run: () => void): void {
    reminder = {
      message: `“${name}” is unfinished. It waits under All clues.`,
      action: { label: 'Go on', run },
    };
    if (reminds) toasts.show(reminder);
  }
  const forget = (): void => reminder && toasts.dismiss(reminder);

  onMount(() => {
    void kindEditor.unfinished.refresh().then(() => {
      const [left] = kindEditor.unfinished.others;
      if (left && !kindEditor.open) remind(titleOf(left.value.kind), () => kindEditor.takeUp(left));
    });
    return kindEditor.watch();
  });
  onDestroy(forget);

  $effect(() => {
    if (kindEditor.open) return untrack(forget);
    const left = untrack(() => kindEditor.changed && kindEditor.writing);
    if (left) untrack(() => remind(titleOf(left.kind), () => (kindEditor.open = true)));
  });
</script>

<OnDemand what="The editor of rules" load={() => import('./KindDialog.svelte')} bind:wanted={kindEditor.open}>
  {#snippet children(KindDialog)}
    <!-- Made anew each time, so that it lies over any dialog that it is opened from. -->
    {#if kindEditor.open}<KindDialog {kindEditor} {refocus} />{/if}
  {/snippet}
</OnDemand>
