<script lang="ts" generics="Part">
  import type { Field } from '$lib/rules/tiling/common/form.ts';
  import BoundsFields from './BoundsFields.svelte';
  import Choice from './Choice.svelte';
  import NumberField from './NumberField.svelte';
  import ShapePicture from '../grid/ShapePicture.svelte';

  const { field, onchange }: { field: Field<Part>; onchange(part: Part): void } = $props();
</script>

{#if field.type === 'choice'}
  <Choice
    label={field.label}
    value={field.value}
    options={field.options}
    onchange={(value) => onchange(field.set(value))}
  />
{:else if field.type === 'number'}
  <NumberField
    label={field.label}
    value={field.value}
    least={field.least}
    most={field.most}
    onchange={(value) => onchange(field.set(value))}
  />
{:else if field.type === 'bounds'}
  <BoundsFields
    label={field.label}
    value={field.value}
    limit={field.limit}
    onchange={(value) => onchange(field.set(value))}
  />
{:else}
  {const toggled = (chip: string): Part =>
    field.set(
      field.options
        .map(({ value }) => value)
        .filter((each) => field.value.includes(each) !== (each === chip)),
    )}
  <div class="chips" role="group" aria-label={field.label}>
    {#each field.options as { value, words, picture } (value)}
      <button
        class="button chip"
        aria-pressed={field.value.includes(value)}
        onclick={() => onchange(toggled(value))}
      >
        {#if picture}<ShapePicture {picture} side={20} />{/if}{words}
      </button>
    {/each}
  </div>
{/if}
