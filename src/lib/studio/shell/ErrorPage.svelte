<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { downloadPuzzle } from '../draft/download.ts';

  interface Props {
    error: unknown;
    puzzle?: Puzzle;
    onretry(): void;
    onleave(): void;
  }

  const { error, puzzle, onretry, onleave }: Props = $props();
</script>

<main>
  <h1>This page could not be drawn</h1>
  <p class="soft">The fault is ours, and your drafts are untouched.</p>
  <p class="notice">{String(error)}</p>
  <p>
    <button class="button primary" onclick={onretry}>Try again</button>
    {#if puzzle}
      <button class="button" onclick={() => downloadPuzzle(puzzle)}>Download the puzzle</button>
      <button class="button" onclick={onleave}>Library</button>
    {/if}
  </p>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    gap: 12px;
    min-height: 80dvh;
    padding: 16px;
  }
</style>
