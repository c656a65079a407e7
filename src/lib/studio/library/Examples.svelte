<script lang="ts">
  import { parsePuzzle } from '$lib/formats/omino/file.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import PuzzleCard from './PuzzleCard.svelte';

  const { onstart }: { onstart(puzzle: Puzzle): void } = $props();

  const files = import.meta.glob('../../../../examples/*.json', { eager: true, import: 'default' });
  // Those that a person set come first.
  const examples = Object.values(files)
    .map(parsePuzzle)
    .sort((a, b) => Number(!a.author) - Number(!b.author));
</script>

<ul class="cards">
  {#each examples as puzzle (puzzle)}
    <PuzzleCard {puzzle}>
      {#snippet opener()}
        <button class="card-opener" onclick={() => onstart(puzzle)}>{puzzle.title}</button>
      {/snippet}
      <span class="soft">{puzzle.author ? `by ${puzzle.author}` : 'Generated'}</span>
    </PuzzleCard>
  {/each}
</ul>
