<svelte:options namespace="svg" />

<script lang="ts">
  import type { Suspect } from '$lib/guidance/clash.ts';
  import { differences } from '$lib/counting/differences.ts';
  import { unpack } from '$lib/counting/packed.ts';
  import { clueShapes } from '$lib/drawing/scene.ts';
  import type { Clue } from '$lib/puzzle/puzzle.ts';
  import { withClues } from '$lib/guidance/kinds.ts';
  import { factsOfSteps } from '$lib/path/core/step.ts';
  import Shapes from '../grid/Shapes.svelte';
  import ForcedLayer from './ForcedLayer.svelte';
  import './guide.css';
  import KnowledgeLayer from './KnowledgeLayer.svelte';
  import { alongEdges, aroundCells, aroundClue, dottedEdges } from './marks.ts';
  import { worthShowing } from './mending.ts';
  import type { Solver } from './solver.svelte.ts';

  const MOST_OUTLINED = 12;

  const { solver }: { solver: Solver } = $props();
  const { guide, shown, flipped } = $derived(solver);
  const { board } = $derived(solver.liveCount);
  const { forced, clash, spares } = $derived(guide.findings);

  const around = (clues: readonly Clue[]): string =>
    clues.map((clue) => aroundClue(board, board.place(clue))).join('');
  const drawn = (clues: readonly Clue[]): ReturnType<typeof clueShapes> =>
    clueShapes(
      board,
      clues.map((clue) => board.place(clue)),
    );

  const lit = $derived(guide.spotlight ? [guide.spotlight.clue, ...(guide.spotlight.images ?? [])] : []);
  const unlocks = $derived(guide.spotlight?.unlocks);
  const soFar = $derived(guide.knowledge?.soFar);

  const suspects = $derived(clash ? worthShowing(clash) : []);
  const suspected = (test: (suspect: Suspect) => boolean): Clue[] =>
    suspects.filter(test).map(({ clue }) => clue);
  /** In a large clash only the clues that would mend it are outlined, or the grid would drown in red. */
  const standsOut = ({ needed, mends }: Suspect): boolean =>
    mends || (needed && suspects.length <= MOST_OUTLINED);
  const changes = $derived(shown && flipped ? differences(board, shown, unpack(flipped, board)) : undefined);
</script>

<g data-testid="guide">
  {#if !shown}
    {#if unlocks}
      <KnowledgeLayer
        board={withClues(
          board,
          lit.map((clue) => board.place(clue)),
        )}
        facts={factsOfSteps([soFar?.facts ?? {}, unlocks])}
      />
      <path
        class="unlocked"
        data-testid="unlocked"
        d={(unlocks.places ?? []).map(({ cell }) => aroundCells(board.grid, [board.cell(cell)], 0)).join('')}
      />
    {:else if guide.view === 'true'}
      {#if forced}<ForcedLayer {board} {forced} {guide} />{/if}
    {:else if soFar && soFar.ending !== 'contradiction'}
      <KnowledgeLayer {board} facts={soFar.facts} growing={!soFar.ending} />
    {/if}
  {/if}
  {#if changes}
    <g data-testid="changes">
      <path
        class="changed-cells"
        d={changes.cells.map((cell) => aroundCells(board.grid, [cell], 0.15)).join('')}
      />
      <path class="changed" d={alongEdges(board.grid, changes.edges, dottedEdges(board), 0.36)} />
    </g>
  {/if}
  {#if spares && guide.view === 'true' && guide.overlays.has('spare')}<path
      class="spare"
      d={around(spares.spare)}
    />{/if}
  {#if suspects.length}
    <g data-testid="clash">
      <path class="shade" d={around(suspected((suspect) => suspect.needed && !standsOut(suspect)))} />
      <path class="trouble" d={around(suspected(standsOut))} />
      <path class="trouble doubtful" d={around(suspected(({ needed }) => !needed))} />
      <Shapes shapes={drawn(suspected(({ implied }) => implied))} />
    </g>
  {/if}
  {#if guide.breaks.length}
    <path
      class="trouble"
      data-testid="breaks"
      d={[...new Set(guide.breaks.flatMap(({ cells }) => cells))]
        .map((cell) => aroundCells(board.grid, [cell], 0.06))
        .join('')}
    />
  {/if}
  {#if guide.spotlight}
    <g data-testid="spotlight">
      {#if guide.spotlight.preview}<g opacity="0.75">
          <Shapes shapes={drawn(lit)} />
        </g>{/if}
      <path class="lit" d={around(lit)} />
    </g>
  {/if}
</g>

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.045;
  }

  .changed-cells {
    fill: var(--open);
    fill-opacity: 0.16;
    stroke: var(--open);
    stroke-width: 0.02;
  }

  .changed {
    stroke: var(--open);
    stroke-dasharray: 0.08 0.133;
    stroke-width: 0.055;
  }

  .spare {
    stroke: var(--text-soft);
    stroke-dasharray: 0 0.11;
  }

  .trouble {
    fill: var(--bad);
    fill-opacity: 0.12;
    stroke: var(--bad);
  }

  .shade {
    fill: var(--bad);
    fill-opacity: 0.13;
    stroke: var(--bad);
    stroke-opacity: 0.55;
    stroke-width: 0.012;
  }

  .doubtful {
    fill-opacity: 0.04;
    stroke-dasharray: 0.06 0.09;
    stroke-width: 0.02;
  }

  .unlocked {
    fill: var(--accent);
    fill-opacity: 0.13;
  }

  .lit {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: var(--accent);
    stroke-width: 0.07;
  }
</style>
