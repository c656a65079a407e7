<script lang="ts">
  import type { Tiling } from '$lib/puzzle/ruleset.ts';
  import { ruleAdditions } from './additions.ts';
  import RuleCards from './RuleCards.svelte';
  import Section from './Section.svelte';

  const { tiling, onchange }: { tiling: Tiling; onchange(tiling: Tiling): void } = $props();
</script>

<Section
  title="Rules for tiles"
  hint="What the digits in a tile must do, and which tiles may not touch."
  additions={ruleAdditions(tiling, 'rules', onchange)}
>
  <RuleCards {tiling} section="rules" {onchange} />
</Section>
