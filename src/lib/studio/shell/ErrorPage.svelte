<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { downloadPuzzle } from '../draft/download.ts';

  interface Props {
    heading: string;
    cause: string;
    error: unknown;
    puzzle?: Puzzle;
    onretry(): void;
    onleave(): void;
  }

  const { heading, cause, error, puzzle, onretry, onleave }: Props = $props();
</script>

<main>
  <h1>{heading}</h1>
  <p class="soft">{cause}</p>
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
