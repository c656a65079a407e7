<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { Grid } from '$lib/puzzle/grid.ts';
  import { GREATEST_SIZE, LEAST_SIZE } from '$lib/puzzle/puzzle.ts';
  import { BLANK_DESIGN, resized } from '$lib/rules/composing/design.ts';
  import { unlessEmpty } from '$lib/rules/composing/tidy.ts';
  import CellPad from './CellPad.svelte';
  import Choice from './Choice.svelte';
  import Section from './Section.svelte';
  import type { RulesetEditor } from './ruleset-editor.svelte.ts';

  const { rulesetEditor }: { rulesetEditor: RulesetEditor } = $props();
  const { size, ruleset } = $derived(rulesetEditor.design);
  const { tiling } = $derived(ruleset);
  /** The shading then says what the tiles cover. */
  const areGroups = $derived(ruleset.shading?.tiles !== undefined);
  const grid = $derived(Grid.of(size));
  const holes = $derived(tiling?.holes?.flatMap((name) => grid.find(name) ?? []) ?? []);

  const SIZES: Record<string, string> = {};
  for (let side = LEAST_SIZE; side <= GREATEST_SIZE; side++) SIZES[side] = `${side}×${side}`;

  function cover(coverage: 'whole' | 'partial' | 'none'): void {
    const tiles = tiling ?? BLANK_DESIGN.ruleset.tiling;
    if (coverage === 'none' || !tiles)
      rulesetEditor.change({ size, ruleset: withField(ruleset, 'tiling', undefined) });
    else rulesetEditor.changeTiling(withField(tiles, 'partial', coverage === 'partial' || undefined));
  }
</script>

<Section title="Board">
  <div class="board">
    <div class="words">
      <p class="sentence">
        The grid is
        <Choice
          label="Grid size"
          value={String(size)}
          options={SIZES}
          onchange={(side) => rulesetEditor.change(resized(rulesetEditor.design, Number(side)))}
        />
        and holds 1 to {size} once in every
        {#if grid.boxes.length}
          <Choice
            label="Boxes"
            value={ruleset.boxes ? 'boxes' : 'none'}
            options={{ boxes: 'row, column and box', none: 'row and column' }}
            onchange={(choice) =>
              rulesetEditor.change({ size, ruleset: { ...ruleset, boxes: choice === 'boxes' } })}
          />
        {:else}
          row and column. <span class="hint">This size has no boxes.</span>
        {/if}
      </p>
      {#if !areGroups}
        <p class="sentence">
          Hidden tiles
          <Choice
            label="Coverage"
            value={!tiling ? 'none' : tiling.partial ? 'partial' : 'whole'}
            options={{
              whole: holes.length ? 'cover every cell not left out' : 'cover every cell',
              partial: 'may leave cells uncovered',
              none: 'are not used',
            }}
            onchange={cover}
          />
        </p>
      {/if}
      {#if tiling && !areGroups}
        <p class="hint">
          Click cells of the small grid to leave them out. Such a cell is grey and takes a digit, but is in no
          tile. That leaves
          {grid.cells.length - holes.length} cells for tiles.
        </p>
      {/if}
    </div>
    {#if tiling && !areGroups}
      <CellPad
        label="Cells left out"
        {size}
        marked={holes}
        boxes={ruleset.boxes}
        onchange={(cells) =>
          rulesetEditor.changeTiling(
            withField(tiling, 'holes', unlessEmpty(cells.map((cell) => grid.nameOf(cell)))),
          )}
      />
    {/if}
  </div>
</Section>

<style>
  .board {
    --mark: #8b8f99;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 10px 20px;
  }

  .words {
    flex: 1 1 300px;
  }

  p.hint {
    margin-top: 4px;
  }
</style>
