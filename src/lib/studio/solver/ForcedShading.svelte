<svelte:options namespace="svg" />

<script lang="ts">
  import type { Cell } from '$lib/puzzle/grid.ts';
  import type { ColourState } from '$lib/rules/shading/certain.ts';
  import { givenColours } from '$lib/rules/shading/given.ts';
  import { SHADE_FILL, spotOf } from '$lib/rules/shading/picture.ts';
  import { themed } from '$lib/shapes/colours.ts';
  import type { Point } from '$lib/shapes/shapes.ts';
  import type { ForcedProps } from './forced-props.ts';
  import { aroundCells, ring } from './marks.ts';

  const { board, forced, overlay }: ForcedProps = $props();
  const given = $derived(givenColours(board));
  const cellsThatAre = (state: ColourState): Cell[] =>
    board.grid.cells.filter((cell) => forced.colours[cell] === state);
  const square = ({ x, y }: Point, reach: number): string =>
    `M${x - reach} ${y - reach}h${2 * reach}v${2 * reach}h${-2 * reach}Z`;
  /** A given colour has a mark of its own there. */
  const spots = (state: ColourState, figure = ring): string =>
    cellsThatAre(state)
      .filter((cell) => given[cell] === undefined)
      .map((cell) => figure(spotOf(cell, board.grid), 0.07))
      .join('');
</script>

{#if overlay === 'differences'}
  <path class="open" d={spots('open')} />
  <path class="open unsettled" d={spots('unsettled')} />
{:else}
  <g data-testid="forced-colours">
    <path
      d={cellsThatAre('shaded')
        .map((cell) => aroundCells(board.grid, [cell], 0))
        .join('')}
      style:fill={themed(SHADE_FILL)}
    />
    <path class="certain shaded" d={spots('shaded', square)} />
    <path class="certain" d={spots('unshaded')} />
  </g>
{/if}

<style>
  path {
    fill: none;
    stroke-width: 0.03;
  }

  .certain {
    stroke: var(--certain);
  }

  .shaded {
    fill: var(--certain);
  }

  .open {
    stroke: var(--open);
    stroke-dasharray: 0.065 0.045;
  }

  .unsettled {
    stroke: var(--text-soft);
    stroke-dasharray: 0 0.055;
    stroke-linecap: round;
  }
</style>
