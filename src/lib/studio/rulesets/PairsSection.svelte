<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { Grid } from '$lib/puzzle/grid.ts';
  import { type PairClue, RULESET_LIMITS, type Tiling } from '$lib/puzzle/ruleset.ts';
  import { CONSECUTIVE, NEW_PAIRS, withNewPair, withPairLook } from '$lib/rules/composing/parts.ts';
  import { unlessEmpty } from '$lib/rules/composing/tidy.ts';
  import { comparisonForm } from '$lib/rules/tiling/common/comparison.ts';
  import { drawPair } from '$lib/rules/tiling/common/figures.ts';
  import { choice, type Form } from '$lib/rules/tiling/common/form.ts';
  import { additionsOf } from './additions.ts';
  import Choice from './Choice.svelte';
  import NameField from './NameField.svelte';
  import PartCard from './PartCard.svelte';
  import PartForm from './PartForm.svelte';
  import Section from './Section.svelte';

  const { tiling, onchange }: { tiling: Tiling; onchange(tiling: Tiling): void } = $props();
  const { pairs = [] } = $derived(tiling);

  const LOOKS = {
    'white-dot': 'a white dot',
    'black-dot': 'a black dot',
    'grey-dot': 'a grey dot',
    diamond: 'a small diamond',
    bar: 'a bar',
  };
  const SIDES = [
    { field: 'inside', where: 'inside a tile', opening: 'Inside a tile,' },
    { field: 'across', where: 'between tiles', opening: 'Between tiles,' },
  ] as const;

  const setPairs = (changed: readonly PairClue[]): void =>
    onchange(withField(tiling, 'pairs', unlessEmpty(changed)));

  function sideForm(pair: PairClue, { field, where, opening }: (typeof SIDES)[number]): Form<PairClue> {
    const asked = pair[field];
    const asking = (changed: typeof asked): PairClue => ({ ...pair, [field]: changed });
    return [
      opening,
      choice(
        `What it asks ${where}`,
        typeof asked === 'string' ? asked : 'relation',
        { relation: 'its two digits’', any: 'any digits will do', never: 'it never stands' },
        (chosen) => asking(chosen === 'relation' ? CONSECUTIVE : chosen),
      ),
      ...(typeof asked === 'string' ? [] : comparisonForm(where, asked, asking)),
    ];
  }
</script>

<Section
  title="Pair clues"
  hint="Clues between two cells. Walls, given tiles and same-tile groups are always among the tools."
  additions={additionsOf(NEW_PAIRS, pairs.length < RULESET_LIMITS.pairs, (pair) =>
    onchange(withNewPair(tiling, pair)),
  )}
>
  {#each pairs as pair, index (pair.kind)}
    {const set = (changed: PairClue): void => setPairs(pairs.with(index, changed))}
    <PartCard
      label="Pair clue {pair.name}"
      figure={{ shapes: drawPair(pair.look, [0, 1], Grid.of(2)), span: 2 }}
      onremove={() => setPairs(pairs.toSpliced(index, 1))}
    >
      <p class="sentence">
        <NameField label="Name" name={pair.name} onchange={(name) => set({ ...pair, name })} />
        is drawn as
        <Choice
          label="Look"
          value={pair.look}
          options={LOOKS}
          onchange={(look) => set(withPairLook(pair, look))}
        />
      </p>
      {#each SIDES as side (side.field)}<PartForm form={sideForm(pair, side)} onchange={set} />{/each}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={
            () => pair.allGiven ?? false, (on) => set(withField(pair, 'allGiven', on || undefined))
          }
        />
        All are given: an edge without one fails the test
      </label>
    </PartCard>
  {/each}
</Section>
