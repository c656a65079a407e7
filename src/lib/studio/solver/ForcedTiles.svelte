<svelte:options namespace="svg" />

<script lang="ts">
  import type { EdgeState } from '$lib/rules/core/layer.ts';
  import { holesOf } from '$lib/rules/tiling/common/coverage.ts';
  import type { ForcedProps } from './forced-props.ts';
  import { acrossEdges, alongEdges, aroundCells, dottedEdges, exceptDots } from './marks.ts';

  const { board, forced, overlay }: ForcedProps = $props();
  const clip = $props.id();
  const { grid } = $derived(board);

  const dotted = $derived(dottedEdges(board));
  const holes = $derived(holesOf(board));
  /** The edges of holes and of certain tiles need no marks of their own. */
  const spokenFor = $derived(new Set([...holes, ...forced.tiles.flat()]));
  const edgesThatAre = (state: EdgeState): number[] =>
    forced.edges.flatMap((other, edge) =>
      other === state && !grid.edges[edge].some((cell) => spokenFor.has(cell)) ? [edge] : [],
    );
</script>

{#if overlay === 'differences'}
  <path class="open" d={alongEdges(grid, edgesThatAre('open'), dotted, 0.36)} />
  <path class="open unsettled" d={alongEdges(grid, edgesThatAre('unsettled'), dotted, 0.36)} />
{:else}
  <g class="certain" data-testid="borders">
    <clipPath id={clip}><path d={exceptDots(grid, dotted)} clip-rule="evenodd" /></clipPath>
    <path
      class="tiles"
      clip-path="url(#{clip})"
      d={forced.tiles.map((cells) => aroundCells(grid, cells, 0.065)).join('')}
    />
    <path class="borders" d={alongEdges(grid, edgesThatAre('border'), dotted, 0.5)} />
    <path d={acrossEdges(grid, edgesThatAre('join'), dotted)} />
    <path
      class="uncovered"
      d={aroundCells(
        grid,
        forced.uncovered.filter((cell) => !holes.includes(cell)),
        0,
      )}
    />
  </g>
{/if}

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .certain {
    stroke: var(--certain);
    stroke-width: 0.028;
  }

  .tiles {
    fill: var(--certain);
    fill-opacity: 0.07;
    fill-rule: evenodd;
  }

  .borders {
    stroke-width: 0.06;
  }

  .uncovered {
    fill: var(--text);
    fill-opacity: 0.08;
    stroke: none;
  }

  .open {
    stroke: var(--open);
    stroke-dasharray: 0.08 0.133;
    stroke-width: 0.055;
  }

  .unsettled {
    stroke: var(--text-soft);
    stroke-dasharray: 0 0.12;
    stroke-width: 0.04;
  }
</style>
