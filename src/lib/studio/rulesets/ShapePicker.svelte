<script lang="ts">
  import { type Cell, Grid } from '$lib/puzzle/grid.ts';
  import { type Catalogue, RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
  import {
    cellCountOf,
    drawingFault,
    entryFinder,
    LARGEST_PICTURED,
    nameFor,
    picturesOf,
    withoutShapes,
    withShapes,
  } from '$lib/rules/composing/shapes.ts';
  import { formOfCells, pictureOf } from '$lib/tiles/shape.ts';
  import CellPad from './CellPad.svelte';
  import ShapePicture from '../grid/ShapePicture.svelte';

  const {
    catalogue,
    size,
    onchange,
  }: { catalogue: Catalogue; size: number; onchange(catalogue: Catalogue): void } = $props();

  const USUAL_CELLS = 4;
  const pages = $derived(
    Array.from({ length: LARGEST_PICTURED }, (_, index) => index + 1).filter(
      (cells) => catalogue.family === 'listed' || (catalogue.sizes?.includes(cells) ?? cells <= size),
    ),
  );
  let chosen: number | 'draw' | undefined = $state();
  const page = $derived.by(() => {
    const first = catalogue.shapes?.[0];
    const wishes = [chosen, first && cellCountOf(first.picture), USUAL_CELLS, pages[0]];
    return wishes.find((wish) => wish === 'draw' || pages.includes(wish ?? 0)) ?? 'draw';
  });
  const pictures = $derived(page === 'draw' ? [] : picturesOf(page, catalogue, size));
  const entryOf = $derived(entryFinder(catalogue));
  const full = $derived((catalogue.shapes?.length ?? 0) >= RULESET_LIMITS.shapes);

  /** A drawing belongs to its size of grid. */
  let drawing: { size: number; cells: readonly Cell[] } | undefined = $state.raw();
  const cells = $derived(drawing?.size === size ? drawing.cells : []);
  const drawn = $derived(formOfCells(cells, Grid.of(size)));
  const fault = $derived(cells.length ? drawingFault(drawn, catalogue, size) : undefined);

  function set(edit: typeof withShapes, edited: readonly string[]): void {
    chosen = page;
    onchange(edit(catalogue, edited));
  }

  function addDrawn(): void {
    set(withShapes, [pictureOf(drawn)]);
    drawing = undefined;
  }
</script>

<div class="picker" role="group" aria-label="Shape picker">
  <div class="chips">
    {#each pages as count (count)}
      <button class="button chip" aria-pressed={page === count} onclick={() => (chosen = count)}>
        {count}
        {count > 1 ? 'cells' : 'cell'}
      </button>
    {/each}
    <button class="button chip" aria-pressed={page === 'draw'} onclick={() => (chosen = 'draw')}>Draw</button>
  </div>

  {#if page === 'draw'}
    <div class="drawing">
      <CellPad
        label="Cells of a new shape"
        {size}
        marked={cells}
        onchange={(marked) => (drawing = { size, cells: marked })}
      />
      <div>
        <p class="hint" role="status">{fault ?? 'Click or drag over the cells of one tile.'}</p>
        <button class="button" disabled={!cells.length || !!fault || full} onclick={addDrawn}>
          Add this shape
        </button>
      </div>
    </div>
  {:else}
    <div class="chips">
      {#each pictures as picture, index (picture)}
        {const entry = $derived(entryOf(picture))}
        {const name = $derived(
          entry?.name ?? (page < LARGEST_PICTURED ? nameFor(picture, catalogue) : index + 1),
        )}
        <button
          class="button chip shape"
          aria-label="Shape {name}"
          aria-pressed={!!entry}
          disabled={full && !entry}
          onclick={() => set(entry ? withoutShapes : withShapes, [picture])}
        >
          <ShapePicture {picture} side={36} />
        </button>
      {:else}
        <p class="hint">No shape of this many cells is allowed.</p>
      {/each}
    </div>
    {#if pictures.length > 1}
      <div class="chips">
        <button class="button quiet chip" onclick={() => set(withShapes, pictures)}>
          Pick all {pictures.length}
        </button>
        <button class="button quiet chip" onclick={() => set(withoutShapes, pictures)}>Pick none</button>
      </div>
    {/if}
  {/if}
  {#if full}<p class="hint">A ruleset can name at most {RULESET_LIMITS.shapes} shapes.</p>{/if}
</div>

<style>
  .picker {
    display: grid;
    gap: 10px;
    padding: 10px;
    border-radius: 10px;
    background: var(--sunken);
  }

  .chips .shape {
    padding: 6px;
    color: var(--text-soft);
  }

  .chips .shape[aria-pressed='true'],
  .quiet {
    color: var(--accent);
  }

  .drawing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 16px;
  }

  .drawing p {
    margin-bottom: 8px;
  }
</style>
