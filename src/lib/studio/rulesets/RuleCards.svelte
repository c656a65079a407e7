<script lang="ts">
  import type { TileRule, Tiling } from '$lib/puzzle/ruleset.ts';
  import { partOf } from '$lib/rules/tiling/tile-rules/index.ts';
  import type { TileRulePart } from '$lib/rules/tiling/tile-rules/part.ts';
  import PartCard from './PartCard.svelte';
  import PartForm from './PartForm.svelte';

  interface Props {
    tiling: Tiling;
    /** Whose rules to show. */
    section: TileRulePart<TileRule>['section'];
    onchange(tiling: Tiling): void;
  }

  const { tiling, section, onchange }: Props = $props();
  const { rules } = $derived(tiling);
  const set = (changed: readonly TileRule[]): void => onchange({ ...tiling, rules: changed });
</script>

{#each rules as rule, index (index)}
  {const part = $derived(partOf(rule))}
  {#if part.section === section}
    <PartCard label={part.sentence(rule, tiling)} onremove={() => set(rules.toSpliced(index, 1))}>
      <PartForm form={part.form(rule, tiling)} onchange={(changed) => set(rules.with(index, changed))} />
    </PartCard>
  {/if}
{/each}
