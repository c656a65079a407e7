<svelte:options namespace="svg" />

<script lang="ts">
  import { packedPlaces, packsCandidates } from '$lib/drawing/candidate-layout.ts';
  import type { Candidate, Forced } from '$lib/guidance/forced.ts';
  import type { Cell, Grid } from '$lib/puzzle/grid.ts';

  const { grid, forced, hidden }: { grid: Grid; forced: Forced; hidden: readonly Cell[] } = $props();

  /** Browsers draw tiny fonts badly, so a cell is 100 units wide here. */
  const CELL = 100;

  interface Mark {
    readonly key: string;
    readonly text: string;
    readonly look: Candidate['is'] | 'certain';
    readonly x: number;
    readonly y: number;
    readonly size: number;
  }

  /** In rows as even as can be, below where a cage writes its sum. The fewer they are, the larger. */
  function arrange(candidates: readonly Candidate[]): Omit<Mark, 'key'>[] {
    const { length } = candidates;
    if (length === 1 && candidates[0].is !== 'unsettled') {
      return [{ text: `${candidates[0].digit}`, look: 'certain', x: 50, y: 52, size: 40 }];
    }
    if (length === grid.size && candidates.every(({ is }) => is !== 'finishing')) {
      const isOpen = candidates.some(({ is }) => is === 'unsettled');
      return isOpen ? [{ text: '?', look: 'unsettled', x: 50, y: 52, size: 20 }] : [];
    }
    if (packsCandidates(grid.size)) {
      return packedPlaces(length).map(({ x, y, size }, index) => {
        const { digit, is } = candidates[index];
        return { text: `${digit}`, look: is, x: CELL * x, y: CELL * y, size: CELL * size };
      });
    }
    const rows = length <= 3 ? 1 : length <= 8 ? 2 : 3;
    const perRow = Math.ceil(length / rows);
    const pitch = Math.min(23, 72 / perRow, 60 / rows);
    const size = Math.min(21, pitch * 1.05);
    return candidates.map(({ digit, is }, index) => {
      const row = Math.floor(index / perRow);
      const inRow = Math.min(perRow, length - row * perRow);
      const x = 50 + pitch * ((index % perRow) - (inRow - 1) / 2);
      return {
        text: `${digit}`,
        look: is,
        x,
        y: 53 + Math.min(22, 60 / rows) * (row - (rows - 1) / 2),
        size,
      };
    });
  }

  const marks = $derived(
    forced.candidates.flatMap((candidates, cell): Mark[] =>
      (hidden.includes(cell) ? [] : arrange(candidates)).map((mark) => ({
        ...mark,
        key: `${cell} ${mark.text}`,
        x: mark.x + CELL * grid.columnOf(cell),
        y: mark.y + CELL * grid.rowOf(cell),
      })),
    ),
  );
  const underlines = $derived(
    marks
      .filter(({ look }) => look === 'finishing')
      .map(({ x, y, size }) => `M${x - 0.3 * size} ${y + 0.53 * size}h${0.6 * size}`)
      .join(''),
  );
</script>

<g transform="scale({1 / CELL})" data-testid="candidates">
  {#each marks as { key, text, look, x, y, size } (key)}
    <text class={look} {x} y={y + 0.36 * size} font-size={size}>{text}</text>
  {/each}
  <path d={underlines} />
</g>

<style>
  text {
    fill: light-dark(#474c5a, #c3c7d2);
    font-weight: 480;
    text-anchor: middle;
    /* A rim of paper keeps a digit legible over a star or a line. */
    paint-order: stroke;
    stroke: var(--paper);
    stroke-linejoin: round;
    stroke-opacity: 0.75;
    stroke-width: 4;
  }

  .certain {
    fill: var(--accent);
    font-weight: 400;
  }

  .finishing {
    fill: var(--good);
    font-weight: 750;
  }

  .unsettled {
    font-style: italic;
    font-weight: 350;
    fill-opacity: 0.55;
  }

  path {
    stroke: var(--good);
    stroke-width: 2;
  }
</style>
