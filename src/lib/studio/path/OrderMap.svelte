<script lang="ts">
  import { frameShapes } from '$lib/drawing/scene.ts';
  import { cornerOf } from '$lib/puzzle/points.ts';
  import { boundsOf, viewBox } from '$lib/shapes/bounds.ts';
  import { why } from '$lib/walkthrough/why.ts';
  import Shapes from '../grid/Shapes.svelte';
  import type { PathView } from './path-view.svelte.ts';

  const { view }: { view: PathView } = $props();
  const { board, moments, steps } = $derived(view);
  const { grid } = $derived(board);
  const falls = $derived(grid.cells.map((cell) => why({ cell }, moments, grid).step));
  const label = $derived(
    grid.cells
      .filter((cell) => typeof falls[cell] === 'number')
      .sort((a, b) => Number(falls[a]) - Number(falls[b]))
      .map((cell) => grid.nameOf(cell))
      .join(', '),
  );
</script>

<div>
  <svg
    viewBox={viewBox(boundsOf(board.size, []))}
    class={{ large: board.size > 9 }}
    role="img"
    aria-label="The order in which cells fall: {label}"
  >
    {#each falls as step, cell (cell)}
      {const { x, y } = $derived(cornerOf(grid, cell))}
      {#if typeof step === 'number'}
        <!-- "Why?" on the grid does the same by keyboard. -->
        <g aria-hidden="true" data-shows-path onclick={() => view.ask({ cell })}>
          <rect {x} {y} width="1" height="1" fill-opacity={0.5 - (0.47 * step) / steps.length} />
          <text x={x + 0.5} y={y + 0.64} class={{ here: step === view.position }}>{step + 1}</text>
        </g>
      {:else if step === 'start'}
        <circle cx={x + 0.5} cy={y + 0.5} r="0.07" />
      {/if}
    {/each}
    <g class="frame"><Shapes shapes={frameShapes(board)} /></g>
  </svg>
  <p class="soft">
    The step at which each cell gets its digit. The earliest have the most colour, and a dot is a given.
  </p>
</div>

<style>
  div {
    overflow: auto;
    scrollbar-width: thin;
  }

  svg {
    display: block;
    width: min(100%, 270px);
    margin: 0 auto;
  }

  rect {
    fill: var(--accent);
    cursor: pointer;
  }

  text,
  circle {
    fill: var(--text);
    font-size: 0.4px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  text,
  .frame {
    pointer-events: none;
  }

  .large {
    width: 100%;
  }

  .large text {
    font-size: 0.5px;
  }

  .here {
    font-weight: 800;
  }

  p {
    font-size: 12px;
  }
</style>
