<script lang="ts" generics="Bounded extends Uses">
  import { withField } from '$lib/puzzle/edits.ts';
  import type { Uses } from '$lib/puzzle/ruleset.ts';
  import NumberField from './NumberField.svelte';

  interface Props {
    /** Finishes "Least" and "Most". */
    label: string;
    value: Bounded;
    limit: number;
    /** The bounds that hold where it gives none. */
    usual?: Uses;
    /** Leaves out the words, where there is no room for them. */
    terse?: boolean;
    onchange(value: Bounded): void;
  }

  const { label, value, limit, usual, terse = false, onchange }: Props = $props();
  const set = (bound: keyof Uses, count?: number): void => onchange(withField(value, bound, count));
</script>

{terse ? '' : 'at least'}
<NumberField
  label="Least {label}"
  value={value.least}
  most={limit}
  blank={usual?.least ?? 0}
  onchange={(count) => set('least', count || usual?.least ? count : undefined)}
  onclear={() => set('least')}
/>
{terse ? 'to' : 'and at most'}
<NumberField
  label="Most {label}"
  value={value.most}
  most={limit}
  blank={usual?.most ?? '∞'}
  onchange={(count) => set('most', count)}
  onclear={() => set('most')}
/>
