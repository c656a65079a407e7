<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { Grid } from '$lib/puzzle/grid.ts';
  import {
    type Marker,
    type MarkerCount,
    MAX_TILE_SIZE,
    RULESET_LIMITS,
    type Tiling,
  } from '$lib/puzzle/ruleset.ts';
  import { changedMarker, NEW_MARKERS, withNewCount, withNewMarker } from '$lib/rules/composing/parts.ts';
  import { unlessEmpty } from '$lib/rules/composing/tidy.ts';
  import { drawMarker } from '$lib/rules/tiling/figures.ts';
  import { ruleSentence } from '$lib/rules/tiling/sentences.ts';
  import { additionsOf } from './additions.ts';
  import BoundsFields from './BoundsFields.svelte';
  import Choice from './Choice.svelte';
  import NameField from './NameField.svelte';
  import PartCard from './PartCard.svelte';
  import Section from './Section.svelte';

  const { tiling, onchange }: { tiling: Tiling; onchange(tiling: Tiling): void } = $props();
  const { rules, markers = [] } = $derived(tiling);

  const LOOKS = {
    circle: 'a circle',
    square: 'a square',
    diamond: 'a diamond',
    star: 'a star',
    sun: 'a sun',
    label: 'small print',
  };
  const READS = { digit: 'The digit in its cell', printed: 'Its printed value' };
  const GIVES = {
    size: 'the size of its tile',
    sum: 'the sum of its tile',
    shape: 'the shape of its tile',
    number: 'the number of its tile’s shape',
    least: 'the lowest digit in its tile',
    greatest: 'the highest digit in its tile',
    seen: 'how many of its tile’s cells it sees in line',
    block: 'how many of its tile’s cells are in its 3×3 block',
    nothing: 'nothing',
  };

  const additions = $derived({
    ...additionsOf(NEW_MARKERS, markers.length < RULESET_LIMITS.markers, (marker) =>
      onchange(withNewMarker(tiling, marker)),
    ),
    'How many in a tile':
      markers.length && rules.length < RULESET_LIMITS.rules
        ? () => onchange(withNewCount(tiling))
        : undefined,
  });

  const setMarkers = (changed: readonly Marker[]): void =>
    onchange(withField(tiling, 'markers', unlessEmpty(changed)));
  const setCount = (index: number, rule: MarkerCount): void =>
    onchange({ ...tiling, rules: rules.with(index, rule) });

  function toggleCounted(index: number, rule: MarkerCount, kind: string): void {
    const counted = markers
      .map((marker) => marker.kind)
      .filter((each) => rule.markers.includes(each) !== (each === kind));
    if (counted.length) setCount(index, { ...rule, markers: counted });
  }

  function figureOf({ kind, look, reads, gives }: Marker): ReturnType<typeof drawMarker> {
    const text = reads === 'digit' ? undefined : gives === 'shape' ? 'L' : '12';
    return drawMarker(look, { kind, cells: [0], text }, Grid.of(2));
  }
</script>

<Section title="Markers" hint="Clues that stand in a cell and speak of its tile." {additions}>
  {#each markers as marker, index (marker.kind)}
    {const set = (changed: Marker): void => setMarkers(markers.with(index, changed))}
    <PartCard
      label="Marker {marker.name}"
      figure={{ shapes: figureOf(marker), span: 1 }}
      onremove={() => setMarkers(markers.toSpliced(index, 1))}
    >
      <p class="sentence">
        <NameField label="Name" name={marker.name} onchange={(name) => set({ ...marker, name })} />
        is drawn as
        <Choice
          label="Look"
          value={marker.look}
          options={LOOKS}
          onchange={(look) => set(changedMarker(marker, { look }))}
        />
        and stands in
        <Choice
          label="Place"
          value={marker.first ? 'first' : 'any'}
          options={{ any: 'any cell of its tile', first: 'the first cell of its tile' }}
          onchange={(place) => set(withField(marker, 'first', place === 'first' || undefined))}
        />
      </p>
      <p class="sentence">
        <Choice
          label="What is read"
          value={marker.reads}
          options={READS}
          onchange={(reads) => set(changedMarker(marker, { reads }))}
        />
        gives
        <Choice
          label="What it gives"
          value={marker.gives}
          options={GIVES}
          onchange={(gives) => set(changedMarker(marker, { gives }))}
        />
      </p>
    </PartCard>
  {/each}

  {#each rules as rule, index (index)}
    {#if rule.rule === 'marker-count'}
      <PartCard
        label={ruleSentence(rule, tiling)}
        onremove={() => onchange({ ...tiling, rules: rules.toSpliced(index, 1) })}
      >
        <p class="sentence">
          Every tile has
          <BoundsFields
            label="markers in a tile"
            value={rule}
            limit={MAX_TILE_SIZE}
            onchange={(changed) => setCount(index, changed)}
          />
          {markers.length > 1 ? 'of these, taken together:' : `“${markers[0].name}”.`}
        </p>
        {#if markers.length > 1}
          <div class="chips">
            {#each markers as { kind, name } (kind)}
              <button
                class="button chip"
                aria-pressed={rule.markers.includes(kind)}
                onclick={() => toggleCounted(index, rule, kind)}
              >
                {name}
              </button>
            {/each}
          </div>
        {/if}
      </PartCard>
    {/if}
  {/each}
</Section>
