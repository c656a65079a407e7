<script lang="ts">
  import type { Head } from '$lib/drafts/records.ts';
  import { resolveRuleset } from '$lib/rules/presets.ts';
  import { titleOf } from '../draft/wording.ts';
  import Modal from '../ui/Modal.svelte';
  import DraftCard from './DraftCard.svelte';
  import type { Library } from './library.svelte.ts';

  const { library }: { library: Library } = $props();

  /** One row at first, so that "Start a puzzle" stays in sight, and then a page at a time. */
  const FIRST = 5;
  const PAGE = 50;
  let shown = $state(FIRST);
  let query = $state('');
  let renaming: Head | undefined = $state.raw();
  let title = $state('');

  function matches({ work: { puzzle }, verdict }: Head): boolean {
    const { size, author, notes, stage } = puzzle;
    const facts = [
      titleOf(puzzle),
      author,
      notes,
      resolveRuleset(puzzle.ruleset, size).name,
      `${size}x${size}`,
      stage,
      verdict,
    ];
    const text = facts.join(' ').toLowerCase();
    return query
      .toLowerCase()
      .replaceAll('×', 'x')
      .split(/\s+/)
      .every((word) => text.includes(word));
  }

  const found = $derived(query ? library.drafts.filter(matches) : library.drafts);

  function askTitle(head: Head): void {
    renaming = head;
    title = head.work.puzzle.title ?? '';
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    if (renaming) void library.rename(renaming, title.trim());
    renaming = undefined;
  }
</script>

<section aria-labelledby="drafts-heading">
  <div class="heading">
    <h2 id="drafts-heading">Your drafts</h2>
    <span class="soft" role="status">{query ? `${found.length} of ` : ''}{library.drafts.length}</span>
    {#if library.drafts.length > FIRST || query}
      <input type="search" bind:value={query} aria-label="Search drafts" placeholder="Search" />
    {/if}
  </div>
  <ul class="cards">
    {#each found.slice(0, shown) as head (head.id)}
      <DraftCard {head} {library} onrename={() => askTitle(head)} />
    {/each}
  </ul>
  {#if found.length > shown}
    <button class="button more" onclick={() => (shown += PAGE)}>
      Show {Math.min(PAGE, found.length - shown)} more
    </button>
  {:else if !found.length}
    <p class="soft">No draft matches “{query}”.</p>
  {/if}
</section>

<Modal
  bind:open={() => renaming !== undefined, () => (renaming = undefined)}
  title="Rename draft"
  width={420}
>
  <form onsubmit={rename}>
    <input
      bind:value={title}
      aria-label="Title"
      placeholder="Untitled"
      data-autofocus
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="button primary">Rename</button>
  </form>
</Modal>

<style>
  .heading {
    display: flex;
    align-items: baseline;
    gap: 8px;
    margin-bottom: 12px;
  }

  .heading input {
    width: min(240px, 45%);
    margin-left: auto;
  }

  .more {
    display: flex;
    margin: 12px auto 0;
  }

  form {
    display: flex;
    gap: 8px;
  }

  form input {
    flex: 1;
    min-width: 0;
  }
</style>
