<script lang="ts">
  import { Grid } from '$lib/puzzle/grid.ts';
  import { emblemOf } from './emblems.ts';

  /** A preset's id. */
  const { id }: { id: string } = $props();

  const grid = Grid.of(4);
  const emblem = $derived(emblemOf(id));
  const tiles = $derived(emblem.tiles.replaceAll(' ', ''));
  const writing = $derived(emblem.writing.replaceAll(' ', ''));
  const borders = $derived(
    grid.edges
      .filter(([a, b]) => tiles[a] !== tiles[b])
      .map(([a, b]) => `M${grid.columnOf(b)} ${grid.rowOf(b)}${b === a + 1 ? 'v' : 'h'}1`)
      .join(''),
  );
</script>

<svg viewBox="0 0 4 4" aria-hidden="true">
  {#each grid.cells as cell (cell)}
    <g transform="translate({grid.columnOf(cell) + 0.5} {grid.rowOf(cell) + 0.5})">
      <rect class="cell tint-{tiles[cell]}" x="-0.5" y="-0.5" width="1" height="1" />
      {#if emblem.circles?.includes(cell)}<circle class="mark" r="0.34" />{/if}
      {#if emblem.squares?.includes(cell)}<rect
          class="mark"
          x="-0.3"
          y="-0.3"
          width="0.6"
          height="0.6"
        />{/if}
      {#if writing[cell] === '*'}
        <path d="M0-.33.09-.09.34-.09.14.07.21.31 0 .17-.21.31-.14.07-.34-.09-.09-.09Z" />
      {:else if writing[cell] !== '.'}
        <text y="5.4" transform="scale(0.036)">{writing[cell]}</text>
      {/if}
    </g>
  {/each}
  <path class="borders" d={borders} />
  {#each emblem.dots ?? [] as dot (dot)}
    <circle class={['mark', dot.black ? 'black' : 'white']} cx={dot.x} cy={dot.y} r="0.13" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 9px;
    fill: var(--ink);
  }

  .cell {
    stroke: light-dark(#ffffff70, #00000030);
    stroke-width: 0.03;
  }

  .tint-0 {
    fill: light-dark(#c5cdfb, #3d4687);
  }

  .tint-1 {
    fill: light-dark(#fbdc9c, #6f5623);
  }

  .tint-2 {
    fill: light-dark(#b4e5cd, #245c47);
  }

  .tint-3 {
    fill: light-dark(#f9c4c0, #793c43);
  }

  .tint-4 {
    fill: light-dark(#bce1f5, #27566f);
  }

  .tint-5 {
    fill: light-dark(#e8eafc, #2b3157);
  }

  .tint-6 {
    fill: light-dark(#8f97b8, #69729c);
  }

  .tint-7 {
    fill: none;
  }

  .borders {
    fill: none;
    stroke: var(--panel);
    stroke-width: 0.12;
    stroke-linecap: round;
  }

  .mark {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 0.05;
  }

  .white {
    fill: #fff;
  }

  .black {
    fill: #000;
  }

  text {
    font-size: 15px;
    font-weight: 650;
    text-anchor: middle;
  }
</style>
