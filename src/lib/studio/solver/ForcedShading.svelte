<svelte:options namespace="svg" />

<script lang="ts">
  import type { ForcedProps } from './forced-props.ts';
  import { aroundCells } from './marks.ts';

  const { board, forced, overlay }: ForcedProps = $props();
  const shaded = $derived(board.grid.cells.filter((cell) => forced.colours[cell] === 'shaded'));
</script>

{#if overlay === 'certain'}
  <path d={shaded.map((cell) => aroundCells(board.grid, [cell], 0)).join('')} />
{/if}

<style>
  path {
    fill: currentColor;
    fill-opacity: 0.2;
  }
</style>
