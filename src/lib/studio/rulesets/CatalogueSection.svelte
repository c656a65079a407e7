<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import {
    type Catalogue,
    isRectangular,
    MAX_TILE_SIZE,
    RULESET_LIMITS,
    type Tiling,
  } from '$lib/puzzle/ruleset.ts';
  import { withFamily, withShapeChanged } from '$lib/rules/composing/shapes.ts';
  import { unlessEmpty } from '$lib/rules/composing/tidy.ts';
  import Shapes from '@lucide/svelte/icons/shapes';
  import BoundsFields from './BoundsFields.svelte';
  import Choice from './Choice.svelte';
  import Section from './Section.svelte';
  import ShapeCard from './ShapeCard.svelte';
  import ShapePicker from './ShapePicker.svelte';

  const { tiling, size, onchange }: { tiling: Tiling; size: number; onchange(tiling: Tiling): void } =
    $props();
  const { catalogue } = $derived(tiling);
  const { family, sizes, shapes = [], sameUnder } = $derived(catalogue);
  const listed = $derived(family === 'listed');

  const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);
  const offered = $derived(
    family === 'squares' ? upTo(size).map((side) => side * side) : upTo(MAX_TILE_SIZE),
  );
  /** Every size up to the whole grid, which only rectangles and squares may have. */
  const anySize = $derived(family === 'squares' ? offered : upTo(size * size));
  const larger = $derived(family === 'rectangles' ? anySize.slice(MAX_TILE_SIZE) : []);
  const hasAll = (some: readonly number[]): boolean => some.every((cells) => sizes?.includes(cells));
  let picking = $state(false);

  const set = (changed: Catalogue): void => onchange({ ...tiling, catalogue: changed });

  function toggleSizes(some: readonly number[]): void {
    const others = sizes?.filter((cells) => !some.includes(cells)) ?? [];
    const chosen = hasAll(some) ? others : [...others, ...some].sort((a, b) => a - b);
    set(withField(catalogue, 'sizes', unlessEmpty(chosen)));
  }

  function chooseFamily(chosen: Catalogue['family']): void {
    const changed = withFamily(catalogue, chosen, size);
    picking = chosen === 'listed' && !changed.shapes;
    set(changed);
  }
</script>

<Section title="Shapes">
  <p class="sentence">
    A tile is
    <Choice
      label="Family of shapes"
      value={family}
      options={{
        any: 'any shape',
        rectangles: 'a rectangle',
        squares: 'a square',
        symmetric: 'a symmetric shape',
        listed: 'one of the shapes I pick',
      }}
      onchange={chooseFamily}
    />
    {#if family === 'symmetric'}
      that looks the same
      <Choice
        label="Symmetry"
        value={catalogue.symmetry ?? 'either'}
        options={{
          either: 'after a half turn or in a mirror',
          'half-turn': 'after a half turn',
          mirror: 'in a mirror',
        }}
        onchange={(kept) => set(withField(catalogue, 'symmetry', kept === 'either' ? undefined : kept))}
      />
    {/if}
    {#if !listed}with this many cells:{/if}
  </p>
  {#if !listed}
    <div class="chips" role="group" aria-label="Tile sizes">
      <button
        class="button chip"
        aria-pressed={!sizes}
        onclick={() => set(withField(catalogue, 'sizes', undefined))}
      >
        1 to {size}
      </button>
      {#if isRectangular(catalogue)}
        <button class="button chip" aria-pressed={hasAll(anySize)} onclick={() => toggleSizes(anySize)}>
          Any number
        </button>
      {/if}
      {#each offered as cells (cells)}
        <button
          class="button chip size"
          aria-label="{cells} {cells > 1 ? 'cells' : 'cell'}"
          aria-pressed={sizes?.includes(cells) ?? false}
          onclick={() => toggleSizes([cells])}
        >
          {cells}
        </button>
      {/each}
      {#if larger.length}
        <button class="button chip" aria-pressed={hasAll(larger)} onclick={() => toggleSizes(larger)}>
          {larger[0]} to {size * size}
        </button>
      {/if}
    </div>
  {/if}

  <div class="chips">
    <button class="button chip" aria-expanded={picking} onclick={() => (picking = !picking)}>
      <Shapes size={15} />{picking ? 'Done picking' : listed ? 'Pick or draw shapes' : 'Name some shapes'}
    </button>
    {#if !listed}<span class="hint">A named shape can have its own number, uses and rules.</span>{/if}
  </div>
  {#if picking}<ShapePicker {catalogue} {size} onchange={set} />{/if}
  {#if shapes.length}
    <div class="cards">
      {#each shapes as shape, index (index)}
        <ShapeCard
          {shape}
          {catalogue}
          onchange={(changed) => onchange(withShapeChanged(tiling, shape, changed))}
          onremove={() => set(withField(catalogue, 'shapes', unlessEmpty(shapes.toSpliced(index, 1))))}
        />
      {/each}
    </div>
  {/if}

  <div>
    <p class="sentence">
      Each shape is used
      <BoundsFields
        label="uses of each shape"
        value={catalogue}
        limit={RULESET_LIMITS.number}
        onchange={set}
      />
      times.
    </p>
    <p class="sentence">
      A shape stays the same when it is
      <Choice
        label="Same shape"
        value={sameUnder ?? 'rotation-and-reflection'}
        options={{
          'rotation-and-reflection': 'turned or mirrored',
          rotation: 'turned, but not mirrored',
          translation: 'only moved, not turned',
        }}
        onchange={(moves) =>
          set(withField(catalogue, 'sameUnder', moves === 'rotation-and-reflection' ? undefined : moves))}
      />
    </p>
    {#if listed && sameUnder && sameUnder !== 'rotation-and-reflection'}
      <p class="hint">
        {sameUnder === 'rotation' ? 'A mirror image' : 'A turned or mirrored shape'} is then allowed only if you
        pick it too.
      </p>
    {/if}
  </div>
</Section>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(215px, 100%), 1fr));
    gap: 6px;
  }

  .chips .size {
    padding: 0;
  }
</style>
