<script lang="ts">
  import { RULESET_LIMITS, type TileValue } from '$lib/puzzle/ruleset.ts';
  import Choice from './Choice.svelte';
  import NumberField from './NumberField.svelte';

  interface Props {
    /** What a constant is called here, and the one to begin with. */
    noun: string;
    first: number;
    value: TileValue;
    onchange(value: TileValue): void;
  }

  const { noun, first, value, onchange }: Props = $props();
</script>

<Choice
  label="Which {noun}"
  value={typeof value === 'number' ? 'constant' : value}
  options={{ size: 'its number of cells', number: 'its shape’s number', constant: `the ${noun}` }}
  onchange={(source) => onchange(source === 'constant' ? first : source)}
/>
{#if typeof value === 'number'}
  <NumberField label="The {noun}" {value} least={1} most={RULESET_LIMITS.number} {onchange} />
{/if}
