<svelte:options namespace="svg" />

<script lang="ts">
  import { outlines } from '$lib/shapes/outline.ts';
  import { cornerOf } from '$lib/puzzle/points.ts';
  import { pathData } from '$lib/drawing/svg.ts';
  import type { Cell, Grid } from '$lib/puzzle/grid.ts';

  const { grid, cells }: { grid: Grid; cells: readonly Cell[] } = $props();
  const corners = $derived(cells.map((cell) => cornerOf(grid, cell)));
</script>

<path d={pathData(...outlines(corners, 0.012))} />

<style>
  path {
    fill: var(--accent);
    fill-opacity: 0.11;
    stroke: var(--accent);
    stroke-width: 0.046;
    stroke-linejoin: round;
  }
</style>
