<script lang="ts">
  import type { Snapshot } from '$lib/drafts/draft.ts';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { toasts } from '../ui/toasts.svelte.ts';
  import type { OpenDraft } from './open-draft.svelte.ts';
  import Thumbnail from './Thumbnail.svelte';
  import { when } from './wording.ts';

  const { draft }: { draft: OpenDraft } = $props();
  let name = $state('');

  function take(event: SubmitEvent): void {
    event.preventDefault();
    draft.takeSnapshot(name.trim() || `Snapshot ${draft.snapshots.length + 1}`);
    name = '';
  }

  function remove(snapshot: Snapshot): void {
    const owner = draft;
    owner.removeSnapshot(snapshot);
    const action = { label: 'Undo', run: () => owner.restoreSnapshot(snapshot) };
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
        <button class="return" onclick={() => draft.returnTo(snapshot)}>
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
