<script lang="ts">
  import { type Cell, Grid } from '$lib/puzzle/grid.ts';

  interface Props {
    label: string;
    size: number;
    marked: readonly Cell[];
    /** Outlines the usual boxes. */
    boxes?: boolean;
    /** Gets the marked cells in reading order. */
    onchange(marked: Cell[]): void;
  }

  const { label, size, marked, boxes = false, onchange }: Props = $props();

  const STEPS: Readonly<Record<string, [number, number]>> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  const grid = $derived(Grid.of(size));
  let pad: HTMLElement | undefined = $state();
  let cursor: Cell = $state(0);
  /** Whether a mouse drag marks or clears. A finger only taps, so that the page still scrolls under it. */
  let painting: boolean | undefined;

  function set(cell: Cell, on: boolean): void {
    if (marked.includes(cell) === on) return;
    onchange(grid.cells.filter((other) => (other === cell ? on : marked.includes(other))));
  }

  function press(cell: Cell, { pointerType, button }: PointerEvent): void {
    painting = pointerType === 'mouse' && button === 0 ? !marked.includes(cell) : undefined;
    if (painting !== undefined) set(cell, painting);
  }

  function enter(cell: Cell, { buttons }: PointerEvent): void {
    if (!buttons) painting = undefined;
    if (painting !== undefined) set(cell, painting);
  }

  function move(cell: Cell, event: KeyboardEvent): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    pad?.querySelectorAll('button')[grid.step(cell, ...STEPS[event.key]) ?? cell].focus();
  }

  const boxOf = (cell: Cell | undefined): number => grid.boxes.findIndex((box) => box.includes(cell ?? -1));
  const startsBox = (cell: Cell, before: Cell | undefined): boolean =>
    boxes && before !== undefined && boxOf(cell) !== boxOf(before);
</script>

<div bind:this={pad} role="group" aria-label={label} data-repeats style:--size={size}>
  {#each grid.cells as cell (cell)}
    <button
      class={{ top: startsBox(cell, grid.step(cell, -1, 0)), left: startsBox(cell, grid.step(cell, 0, -1)) }}
      aria-label={grid.nameOf(cell)}
      aria-pressed={marked.includes(cell)}
      tabindex={cell === Math.min(cursor, grid.cells.length - 1) ? 0 : -1}
      onfocus={() => (cursor = cell)}
      onpointerdown={(event) => press(cell, event)}
      onpointerenter={(event) => enter(cell, event)}
      onclick={({ detail }) => (painting === undefined || !detail) && set(cell, !marked.includes(cell))}
      onkeydown={(event) => move(cell, event)}
    ></button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--size), 1fr);
    width: min(100%, max(130px, var(--size) * 19px));
    border: 1px solid var(--text-soft);
    user-select: none;
  }

  button {
    aspect-ratio: 1;
    padding: 0;
    border: 0;
    border-top: 1px solid var(--line);
    border-left: 1px solid var(--line);
    background: var(--paper);
    cursor: pointer;
  }

  button:hover {
    background: var(--accent-soft);
  }

  button:focus-visible {
    z-index: 1;
  }

  button[aria-pressed='true'] {
    background: var(--mark, var(--accent));
  }

  .top {
    border-top-color: var(--text-soft);
  }

  .left {
    border-left-color: var(--text-soft);
  }

  @media (pointer: coarse) {
    div {
      width: min(100%, var(--size) * 32px);
    }
  }
</style>
