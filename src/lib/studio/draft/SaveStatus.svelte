<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { downloadPuzzle } from './download.ts';
  import type { OpenDraft } from './open-draft.svelte.ts';

  const { draft }: { draft: OpenDraft } = $props();

  const RETRY_MS = 10_000;
  const REMOVALS = {
    binned: { word: 'In the bin', message: 'This draft is in the bin. An edit takes it out again.' },
    deleted: {
      word: 'Deleted',
      message: 'This draft was deleted for good, and is only on this screen. An edit saves it again.',
    },
  };
  const state = $derived(draft.saveState.is);
  const reason = $derived(draft.saveState.is === 'refused' ? draft.saveState.reason : undefined);
  const removal = $derived(state === 'binned' || state === 'deleted' ? REMOVALS[state] : undefined);
  const download = (): void => downloadPuzzle(draft.puzzle);

  $effect(() => {
    if (!reason) return;
    const toast = {
      message: `This draft is not saved. ${reason}`,
      error: true,
      action: { label: 'Download', run: download },
    };
    untrack(() => toasts.show(toast));
    const retrying = setInterval(() => void draft.save(), RETRY_MS);
    return () => {
      clearInterval(retrying);
      untrack(() => toasts.dismiss(toast));
    };
  });

  $effect(() => {
    if (!removal) return;
    const action = { label: 'Put back', run: () => draft.putBack() };
    const toast = { message: removal.message, error: true, action };
    untrack(() => toasts.show(toast));
    return () => untrack(() => toasts.dismiss(toast));
  });
</script>

<!-- Not a live region: it changes at every edit, and the toast announces a refusal. -->
<span class="save-status" data-save-state={state}>
  {#if reason}
    <button
      class="button refused"
      title={reason}
      aria-label="Not saved: download the puzzle"
      onclick={download}
    >
      <TriangleAlert size={15} /> <span class="word">Not saved</span>
      <Download size={15} />
    </button>
  {:else if removal}
    <button
      class="button refused"
      title={removal.message}
      aria-label="{removal.word}: put the draft back"
      onclick={() => draft.putBack()}
    >
      <ArchiveRestore size={15} /> <span class="word">{removal.word}</span>
    </button>
  {:else if state === 'saving'}
    <Ellipsis size={15} /> <span class="word">Saving</span>
  {:else}
    <Check size={15} /> <span class="word" title="Saved in this browser">Saved</span>
  {/if}
</span>

<style>
  .save-status {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    min-width: 64px;
    color: var(--text-soft);
    font-size: 13px;
  }

  .refused {
    border-color: var(--bad);
    background: var(--bad-soft);
    color: var(--bad);
  }

  @media (width < 600px) {
    .save-status {
      min-width: 0;
    }

    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
