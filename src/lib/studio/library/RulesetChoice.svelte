<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { PRESETS } from '$lib/rules/presets.ts';
  import { blankPuzzle } from '$lib/rules/stages.ts';
  import Emblem from '../grid/Emblem.svelte';

  const { onstart }: { onstart(puzzle: Puzzle): void } = $props();

  const USUAL_SIZE = 9;
  const chosen = $state(
    Object.fromEntries(
      PRESETS.map(({ id, sizes }) => [id, sizes.includes(USUAL_SIZE) ? USUAL_SIZE : sizes[0]]),
    ),
  );
</script>

<ul>
  {#each PRESETS as preset (preset.id)}
    {const { id, summary, sizes } = $derived(preset)}
    {const { name } = $derived(preset.ruleset(chosen[id]))}
    <li class="card">
      <Emblem {id} />
      <button
        class="card-opener"
        aria-label="New {name}"
        aria-describedby="about-{id}"
        onclick={() => onstart(blankPuzzle(id, chosen[id]))}
      >
        {name}
      </button>
      {#if sizes.length > 1}
        <select bind:value={chosen[id]} aria-label="Size of a new {name}">
          {#each sizes as size (size)}<option value={size}>{size}×{size}</option>{/each}
        </select>
      {:else}
        <span class="size soft">{sizes[0]}×{sizes[0]}</span>
      {/if}
      <p id="about-{id}" class="soft">{summary}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: 12px;
  }

  li {
    display: grid;
    grid-template: minmax(30px, auto) 1fr / 76px 1fr auto;
    gap: 2px 14px;
    align-items: center;
    padding: 12px;
  }

  li :global(svg) {
    grid-row: span 2;
  }

  button {
    font-size: 15px;
  }

  select,
  .size {
    padding: 4px 6px;
    font-size: 13px;
  }

  select {
    position: relative;
    cursor: pointer;
  }

  p {
    grid-column: 2 / -1;
    align-self: start;
    font-size: 13px;
  }
</style>
