<svelte:options namespace="svg" />

<script lang="ts">
  import { parsePosition } from '$lib/puzzle/grid.ts';
  import { centreOf, cornerOf } from '$lib/puzzle/points.ts';
  import { cluePlace } from '$lib/rules/core/clue-place.ts';
  import { coveredCells } from '$lib/rules/core/covered-cells.ts';
  import type { PlacedClue } from '$lib/rules/core/kind.ts';
  import { isAmong } from '$lib/rules/identity.ts';
  import type { Point } from '$lib/shapes/shapes.ts';
  import type { Editable } from './changes.ts';
  import { unmatched } from './mirroring.ts';

  const { draft }: { draft: Editable } = $props();
  const { board, work } = $derived(draft);
  const { grid } = $derived(board);

  /** Where a clue stands if that is not in cells: outside, on an edge or on a corner. */
  function spotOf(clue: PlacedClue): Point | undefined {
    const from = parsePosition(clue.from ?? '');
    if (from) return { x: from.column + 0.5, y: from.row + 0.5 };
    const place = cluePlace(clue, board);
    return place === 'edge' || place === 'corner' ? centreOf(grid, ...clue.cells) : undefined;
  }

  const hatching = $derived(
    (work.design?.barred ?? [])
      .map((name) => cornerOf(grid, board.cell(name)))
      .map(({ x, y }) => `M${x} ${y + 0.5}l0.5 -0.5M${x} ${y + 1}l1 -1M${x + 0.5} ${y + 1}l0.5 -0.5`)
      .join(''),
  );
  const padlocks = $derived.by(() => {
    const isAssumed = isAmong(work.assumptions, board);
    return (work.design?.locked ?? []).flatMap((named): Point[] => {
      const clue = board.place(named);
      const spot = spotOf(clue);
      if (spot) return [{ x: spot.x + 0.19, y: spot.y + 0.19 }];
      if (!clue.cells.length) return [];
      const { x, y } = cornerOf(grid, clue.cells[0]);
      return [{ x: x + (isAssumed(clue) ? 0.17 : 0.85), y: y + 0.84 }];
    });
  });
  const wanted = $derived(
    unmatched(work.design?.symmetry, board).flatMap(
      (clue) => spotOf(clue) ?? coveredCells(clue, board).map((cell) => centreOf(grid, cell)),
    ),
  );
</script>

<g data-testid="design">
  {#if hatching}<path class="barred" d={hatching} />{/if}
  {#each wanted as { x, y }, index (index)}
    <circle class="wanted" cx={x} cy={y} r={Number.isInteger(x) || Number.isInteger(y) ? 0.16 : 0.38} />
  {/each}
  {#each padlocks as { x, y }, index (index)}
    <g class="padlock" transform="translate({x} {y})">
      <path d="M-0.045 0v-0.05a0.045 0.045 0 0 1 0.09 0v0.05" />
      <rect x="-0.075" y="-0.02" width="0.15" height="0.115" rx="0.02" />
    </g>
  {/each}
</g>

<style>
  path,
  circle {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.025;
  }

  .barred {
    stroke-opacity: 0.2;
  }

  .wanted {
    stroke-opacity: 0.45;
    stroke-dasharray: 0.05 0.07;
  }

  .padlock {
    fill: var(--ink);
    opacity: 0.7;
  }
</style>
