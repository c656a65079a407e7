<script lang="ts">
  import { RULESET_LIMITS, type TileRule, type Tiling } from '$lib/puzzle/ruleset.ts';
  import { NEW_RULES } from '$lib/rules/composing/parts.ts';
  import { ruleSentence } from '$lib/rules/tiling/sentences.ts';
  import { additionsOf } from './additions.ts';
  import Choice from './Choice.svelte';
  import DigitRuleWords from './DigitRuleWords.svelte';
  import PartCard from './PartCard.svelte';
  import Section from './Section.svelte';

  const { tiling, onchange }: { tiling: Tiling; onchange(tiling: Tiling): void } = $props();
  const { rules } = $derived(tiling);
  const set = (changed: readonly TileRule[]): void => onchange({ ...tiling, rules: changed });
</script>

<Section
  title="Rules for tiles"
  hint="What the digits in a tile must do, and which tiles may not touch."
  additions={additionsOf(NEW_RULES, rules.length < RULESET_LIMITS.rules, (rule) => set([...rules, rule]))}
>
  {#each rules as rule, index (index)}
    {#if rule.rule !== 'marker-count'}
      <PartCard label={ruleSentence(rule, tiling)} onremove={() => set(rules.toSpliced(index, 1))}>
        {#if rule.rule === 'no-touching'}
          <p class="sentence">
            Two tiles of the same
            <Choice
              label="What they share"
              value={rule.same}
              options={{ shape: 'shape', size: 'size' }}
              onchange={(same) => set(rules.with(index, { ...rule, same }))}
            />
            never share an edge.
          </p>
        {:else}
          <DigitRuleWords {rule} {tiling} onchange={(changed) => set(rules.with(index, changed))} />
        {/if}
      </PartCard>
    {/if}
  {/each}
</Section>
