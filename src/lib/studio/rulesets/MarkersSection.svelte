<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { Grid } from '$lib/puzzle/grid.ts';
  import { type Marker, RULESET_LIMITS, type Tiling } from '$lib/puzzle/ruleset.ts';
  import { changedMarker, NEW_MARKERS, withNewMarker } from '$lib/rules/composing/parts.ts';
  import { unlessEmpty } from '$lib/rules/composing/tidy.ts';
  import { drawMarker } from '$lib/rules/tiling/common/figures.ts';
  import { blankMarkers } from '$lib/rules/tiling/markers/truth.ts';
  import { entryOf, MEANING_NAMES, MEANINGS } from '$lib/rules/tiling/meanings/index.ts';
  import { additionsOf, ruleAdditions } from './additions.ts';
  import Choice from './Choice.svelte';
  import NameField from './NameField.svelte';
  import PartCard from './PartCard.svelte';
  import RuleCards from './RuleCards.svelte';
  import Section from './Section.svelte';

  const { tiling, onchange }: { tiling: Tiling; onchange(tiling: Tiling): void } = $props();
  const { markers = [] } = $derived(tiling);

  const LOOKS = {
    circle: 'a circle',
    square: 'a square',
    diamond: 'a diamond',
    star: 'a star',
    sun: 'a sun',
    'white-dot': 'a white dot',
    'grey-dot': 'a grey dot',
    label: 'small print',
  };
  const READS = { digit: 'The digit in its cell', printed: 'Its printed value' };
  const GIVES = Object.fromEntries(MEANING_NAMES.map((name) => [name, MEANINGS[name].option])) as Record<
    Marker['gives'],
    string
  >;

  const additions = $derived({
    ...additionsOf(NEW_MARKERS, markers.length < RULESET_LIMITS.markers, (marker) =>
      onchange(withNewMarker(tiling, marker)),
    ),
    ...ruleAdditions(tiling, 'markers', onchange),
  });

  const setMarkers = (changed: readonly Marker[]): void =>
    onchange(withField(tiling, 'markers', unlessEmpty(changed)));

  function figureOf(marker: Marker): ReturnType<typeof drawMarker> {
    const grid = Grid.of(2);
    const entry = entryOf(marker, tiling.catalogue);
    const [clue] = blankMarkers(marker, 0, grid);
    return drawMarker(marker.look, { ...clue, text: entry && (entry.field === 'text' ? 'L' : '12') }, grid);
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
          options={MEANINGS[marker.gives].arrows ? { ...LOOKS, label: 'arrows alone' } : LOOKS}
          onchange={(look) => set(changedMarker(marker, { look }))}
        />
        {#if MEANINGS[marker.gives].point}and stands on a cell, an edge or a corner.{:else}
          and stands in
          <Choice
            label="Place"
            value={marker.first ? 'first' : 'any'}
            options={{ any: 'any cell of its tile', first: 'the first cell of its tile' }}
            onchange={(place) => set(withField(marker, 'first', place === 'first' || undefined))}
          />{/if}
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

  <RuleCards {tiling} section="markers" {onchange} />
</Section>
