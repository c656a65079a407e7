<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { type DigitRule, MAX_TILE_SIZE, type Tiling } from '$lib/puzzle/ruleset.ts';
  import { unlessEmpty } from '$lib/rules/composing/tidy.ts';
  import Choice from './Choice.svelte';
  import NumberField from './NumberField.svelte';
  import RelationFields from './RelationFields.svelte';
  import ShapePicture from './ShapePicture.svelte';
  import ValueFields from './ValueFields.svelte';

  const { rule, tiling, onchange }: { rule: DigitRule; tiling: Tiling; onchange(rule: DigitRule): void } =
    $props();
  const names = $derived(tiling.catalogue.shapes?.map(({ name }) => name) ?? []);
  const markers = $derived(tiling.markers ?? []);
  const markerWords = $derived<Record<string, string>>({
    '': 'marked or not',
    ...Object.fromEntries(markers.map(({ kind, name }) => [kind, `marked “${name}”`])),
  });

  function toggleShape(name: string): void {
    const chosen = names.filter((each) => (rule.shapes?.includes(each) ?? false) !== (each === name));
    onchange(withField(rule, 'shapes', unlessEmpty(chosen)));
  }
</script>

<p class="sentence">
  In every tile
  {#if names.length}
    <Choice
      label="Shapes it applies to"
      value={rule.shapes ? 'some' : 'all'}
      options={{ all: 'of any shape', some: 'of the shapes below' }}
      onchange={(scope) =>
        onchange(withField(rule, 'shapes', scope === 'all' ? undefined : names.slice(0, 1)))}
    />
  {/if}
  {#if markers.length}
    <Choice
      label="Marker it applies to"
      value={rule.marker ?? ''}
      options={markerWords}
      onchange={(kind) => onchange(withField(rule, 'marker', kind || undefined))}
    />
  {/if}
  {#if rule.rule === 'no-repeats'}
    no digit repeats.
  {:else if rule.rule === 'run'}
    the digits form an unbroken run, in any order.
  {:else if rule.rule === 'sum'}
    the sum
    <Choice
      label="Test of the sum"
      value={rule.is}
      options={{
        equal: 'equals',
        'not-equal': 'does not equal',
        divisible: 'is divisible by',
        'not-divisible': 'is not divisible by',
      }}
      onchange={(is) => onchange({ ...rule, is })}
    />
    <ValueFields
      noun="number"
      first={rule.is.endsWith('equal') ? 10 : 2}
      value={rule.value}
      onchange={(value) => onchange({ ...rule, value })}
    />
  {:else if rule.rule === 'occurs'}
    <ValueFields
      noun="digit"
      first={1}
      value={rule.digit}
      onchange={(digit) => onchange({ ...rule, digit })}
    />
    occurs {typeof rule.digit === 'number' ? '' : 'as a digit'} exactly
    <NumberField
      label="Times"
      value={rule.times}
      most={MAX_TILE_SIZE}
      onchange={(times) => onchange({ ...rule, times })}
    />
    {rule.times === 1 ? 'time' : 'times'}.
  {:else}
    any two neighbours’
    <RelationFields
      where="of neighbours"
      relation={rule.relation}
      onchange={(relation) => onchange({ ...rule, relation })}
    />
  {/if}
</p>
{#if rule.shapes}
  <div class="chips" role="group" aria-label="Shapes">
    {#each tiling.catalogue.shapes ?? [] as { name, picture } (name)}
      <button class="button chip" aria-pressed={rule.shapes.includes(name)} onclick={() => toggleShape(name)}>
        <ShapePicture {picture} side={20} />{name}
      </button>
    {/each}
  </div>
{/if}
