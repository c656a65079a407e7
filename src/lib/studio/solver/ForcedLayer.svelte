<svelte:options namespace="svg" />

<script lang="ts">
  import { type Forced, openCells } from '$lib/guidance/forced.ts';
  import type { Board } from '$lib/rules/board.ts';
  import Candidates from './Candidates.svelte';
  import type { ForcedProps } from './forced-props.ts';
  import type { Guide } from './guide.svelte.ts';
  import { LAYER_OVERLAYS } from './layers.ts';
  import { aroundCells } from './marks.ts';

  const { board, forced, guide }: { board: Board; forced: Forced; guide: Guide } = $props();
  const { grid } = $derived(board);
  const { overlays, spotlight } = $derived(guide);

  const filled = $derived([
    ...board.activeClues().flatMap(({ kind, cells }) => (kind === 'given' ? cells : [])),
    ...(spotlight?.preview && spotlight.clue.cells.length === 1 ? board.place(spotlight.clue).cells : []),
  ]);
</script>

{#snippet hiddenLayers(overlay: ForcedProps['overlay'])}
  {#each board.layers as { field } (field)}
    {const { Marks } = $derived(LAYER_OVERLAYS[field])}
    <Marks {board} {forced} {overlay} />
  {/each}
{/snippet}

{#if overlays.has('differences')}
  <g data-testid="differences">
    <path
      class="open-cells"
      d={openCells(forced)
        .map((cell) => aroundCells(grid, [cell], 0.09))
        .join('')}
    />
    {@render hiddenLayers('differences')}
  </g>
{/if}
{#if overlays.has('borders')}{@render hiddenLayers('certain')}{/if}
{#if overlays.has('candidates')}
  <Candidates {grid} {forced} hidden={filled} />
{/if}

<style>
  .open-cells {
    fill: var(--open);
    fill-opacity: 0.14;
  }
</style>
