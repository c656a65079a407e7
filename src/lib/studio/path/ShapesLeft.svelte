<script lang="ts">
  import { pathData } from '$lib/drawing/svg.ts';
  import { plural } from '$lib/english/words.ts';
  import { groupBy } from '$lib/formats/shapes/grouping.ts';
  import type { Cell } from '$lib/puzzle/grid.ts';
  import { cornerOf } from '$lib/puzzle/points.ts';
  import { outlines } from '$lib/shapes/outline.ts';
  import { factsOfSteps } from '$lib/path/core/step.ts';
  import { untrack } from 'svelte';
  import { explain } from '../solver/solver.svelte.ts';
  import type { PathView } from './path-view.svelte.ts';
  import { TilesLeft } from './tiles-left.svelte.ts';

  const MOST_DRAWN = 24;

  const { view, cell }: { view: PathView; cell: Cell } = $props();
  const { board, steps, position } = $derived(view);
  const { grid } = $derived(board);
  const task = $derived(
    new TilesLeft(board.puzzle, factsOfSteps(steps.slice(0, position)), grid.nameOf(cell)),
  );
  $effect(() => {
    const started = task;
    const stop = untrack(() => started.start((error) => (started.refusal = explain(error))));
    return () => {
      stop();
      view.spotlight = undefined;
    };
  });

  const names = $derived(
    [...groupBy(task.tiles ?? [], ({ shape, cells }) => shape ?? plural(cells.length, 'cell'))]
      .map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name))
      .sort(),
  );

  function pictureOf(cells: readonly string[]): { box: string; outline: string } {
    const corners = cells.map((name) => cornerOf(grid, board.cell(name)));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const side = Math.max(4, ...[xs, ys].map((all) => Math.max(...all) - Math.min(...all) + 1)) + 0.6;
    const [x, y] = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all) + 1 - side) / 2);
    return { box: `${x} ${y} ${side} ${side}`, outline: pathData(...outlines(corners)) };
  }
</script>

<div data-testid="shapes-left">
  <p class="soft">
    {#if task.refusal}{task.refusal}
    {:else if task.tiles === undefined}Looking for the shapes that fit…
    {:else if task.tiles === null}Too many tiles still fit here to list.
    {:else if !task.tiles.length}No tile fits here.
    {:else}Still fitting here: {names.join(', ')}.{/if}
  </p>
  {#if task.tiles && task.tiles.length <= MOST_DRAWN}
    {#each task.tiles as { cells, shape = 'A tile' } (`${cells}`)}
      {const { box, outline } = $derived(pictureOf(cells))}
      {const { x, y } = $derived(cornerOf(grid, cell))}
      <button
        class="button icon quiet"
        aria-label="{shape} on {cells.join(', ')}"
        onpointerenter={() => (view.spotlight = cells)}
        onpointerleave={() => (view.spotlight = undefined)}
        onfocus={() => (view.spotlight = cells)}
        onclick={() => (view.spotlight = cells)}
        onblur={() => (view.spotlight = undefined)}
      >
        <svg viewBox={box}><path d={outline} /><circle cx={x + 0.5} cy={y + 0.5} r="0.25" /></svg>
      </button>
    {/each}
  {/if}
</div>

<style>
  svg {
    width: 30px;
    fill: var(--accent);
  }

  path {
    fill-opacity: 0.15;
    stroke: var(--accent);
    stroke-width: 0.14;
  }
</style>
