<script lang="ts">
  import type { Snapshot } from '$lib/drafts/draft.ts';
  import { otherWording, withWording } from '$lib/drafts/snapshot.ts';
  import { listWords } from '$lib/english/words.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { reportFailure } from '../ui/report.ts';
  import { type Toast, toasts } from '../ui/toasts.svelte.ts';
  import { OpenDraft } from './open-draft.svelte.ts';
  import { when } from './wording.ts';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Thumbnail from './Thumbnail.svelte';

  const { draft }: { draft: OpenDraft } = $props();
  let name = $state('');

  function take(event: SubmitEvent): void {
    event.preventDefault();
    draft.takeSnapshot(name.trim() || `Snapshot ${draft.snapshots.length + 1}`);
    name = '';
  }

  function actionOf(label: string, change: (draft: OpenDraft) => void): Toast['action'] {
    const { id } = draft;
    const report = (error: unknown): void => reportFailure('That could not be done.', error);
    return { label, run: () => void OpenDraft.change(id, change).catch(report) };
  }

  /** Offers the words that the return leaves behind, on either side. */
  function returnTo(snapshot: Snapshot): void {
    const before = draft.puzzle;
    draft.returnTo(snapshot);
    const offer = (source: Puzzle, label: string, say: (fields: string) => string): void => {
      const fields = otherWording(source, draft.puzzle);
      if (!fields.length) return;
      const names = listWords(
        fields.map((field) => (field === 'rules' ? 'rules text' : field)),
        'and',
      );
      const action = actionOf(label, (open) =>
        open.edit(`Bring back the ${names}`, { puzzle: withWording(open.puzzle, source, fields) }),
      );
      toasts.show({ message: say(names), action });
    };
    offer(snapshot.work.puzzle, "Use the snapshot's", (names) => `Kept your present ${names}.`);
    offer(before, 'Keep my text', () => 'The snapshot has other rules, so the rules text went back with it.');
  }

  function remove(snapshot: Snapshot): void {
    draft.removeSnapshot(snapshot);
    const action = actionOf('Undo', (open) => open.restoreSnapshot(snapshot));
    toasts.show({ message: `Deleted the snapshot “${snapshot.name}”.`, action });
  }
</script>

<form onsubmit={take}>
  <input bind:value={name} aria-label="Snapshot name" placeholder="Name this version" maxlength="120" />
  <button class="button" aria-label="Keep a snapshot"><Bookmark size={15} /> Keep</button>
</form>
{#if draft.snapshots.length}
  <ul>
    {#each draft.snapshots.toReversed() as snapshot (snapshot.id)}
      <li>
        <button class="return" onclick={() => returnTo(snapshot)}>
          <span class="picture"><Thumbnail puzzle={snapshot.work.puzzle} /></span>
          <span>
            <strong><span class="visually-hidden">Return to </span>{snapshot.name}</strong>
            <span class="soft">{[snapshot.verdict, when(snapshot.time)].filter(Boolean).join(' · ')}</span>
          </span>
        </button>
        <button
          class="button quiet icon"
          aria-label="Delete the snapshot {snapshot.name}"
          onclick={() => remove(snapshot)}
        >
          <Trash2 size={15} />
        </button>
      </li>
    {/each}
  </ul>
{:else}
  <p class="soft">Keep this version, try another idea, and come back with one click.</p>
{/if}

<style>
  form,
  li,
  .return {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  input,
  .return {
    flex: 1;
    min-width: 0;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .return {
    gap: 10px;
    padding: 4px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 13px;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .return:hover {
    background: var(--sunken);
  }

  .picture {
    flex: none;
    width: 48px;
  }

  strong {
    display: block;
    font-weight: 600;
  }

  .soft {
    font-size: 12px;
  }
</style>
