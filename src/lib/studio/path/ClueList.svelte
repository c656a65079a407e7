<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { clueWords } from '$lib/wording/clue.ts';
  import type { PathView } from './path-view.svelte.ts';

  const { view }: { view: PathView } = $props();
  const { board, clueUses, live } = $derived(view);
  const rows = $derived(
    clueUses.map(({ clue, step }) => ({ words: clueWords(board.name(clue), board), step })),
  );
  const unused = $derived(rows.filter(({ step }) => step === undefined));
</script>

<div>
  {#if unused.length}
    <p class="notice" data-testid="unused">
      <strong>No step {live.isWorking ? 'so far ' : ''}uses {plural(unused.length, 'clue')}:</strong>
      {unused.map(({ words }) => words).join(', ')}.
      {#if live.path?.ending === 'solved' && !live.path.complete}A search step may need them.{/if}
    </p>
  {:else if rows.length}
    <p class="soft">Every clue is used.</p>
  {/if}
  <ul aria-label="Clues, by the step that first uses each">
    {#each rows as { words, step }, index (index)}
      {#if step !== undefined}
        <li>
          <button data-shows-path onclick={() => view.goTo(step)}>
            {words} <span class="soft">step {step + 1}</span>
          </button>
        </li>
      {/if}
    {/each}
  </ul>
</div>

<style>
  div {
    overflow: auto;
    font-size: 13px;
    scrollbar-width: thin;
  }

  ul {
    margin: 6px 0 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
    padding: 4px 6px;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--sunken);
  }

  span {
    white-space: nowrap;
  }
</style>
