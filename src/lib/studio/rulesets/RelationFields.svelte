<script lang="ts">
  import type { Comparison } from '$lib/puzzle/ruleset.ts';
  import Choice from './Choice.svelte';
  import NumberField from './NumberField.svelte';

  /** `where` tells two sets of fields apart for a screen reader. */
  const {
    relation,
    where,
    onchange,
  }: { relation: Comparison; where: string; onchange(relation: Comparison): void } = $props();
</script>

<Choice
  label="Measure {where}"
  value={relation.of}
  options={{ difference: 'difference', sum: 'sum', ratio: 'ratio' }}
  onchange={(of) => onchange({ ...relation, of })}
/>
is
<Choice
  label="Comparison {where}"
  value={relation.is}
  options={{ exactly: 'exactly', not: 'not', 'at-least': 'at least', 'at-most': 'at most' }}
  onchange={(is) => onchange({ ...relation, is })}
/>
<NumberField
  label="Amount {where}"
  value={relation.value}
  most={32}
  onchange={(value) => onchange({ ...relation, value })}
/>
