<script lang="ts">
  import { designOf, emptyPuzzleOf } from '$lib/rules/composing/design.ts';
  import { kindsIn, withoutKind } from '$lib/rules/composing/kinds.ts';
  import PartCard from '../rulesets/PartCard.svelte';
  import type { RulesetEditor } from '../rulesets/ruleset-editor.svelte.ts';
  import Section from '../rulesets/Section.svelte';
  import IconFrame from '../tools/IconFrame.svelte';
  import { iconOfLooks } from '../tools/icons.ts';
  import { KindEditor } from './kind-editor.svelte.ts';
  import KindButtons from './KindButtons.svelte';
  import KindHost from './KindHost.svelte';
  import { readingFault } from './outcome.ts';

  const { rulesetEditor }: { rulesetEditor: RulesetEditor } = $props();
  const { design } = $derived(rulesetEditor);
  const work = $derived({ puzzle: emptyPuzzleOf(design), assumptions: [] });

  const kindEditor = new KindEditor({
    title: 'this ruleset',
    get place() {
      return rulesetEditor.place();
    },
    get work() {
      return work;
    },
    edit: (_, { puzzle }) => rulesetEditor.change(designOf(puzzle)),
  });
</script>

<Section title="Other clues and rules" hint="Ready-made, or written as a formula.">
  {#each kindsIn(design) as kind (kind.kind)}
    {const fault = $derived(readingFault(kind, design))}
    <PartCard label={kind.name} onremove={() => rulesetEditor.change(withoutKind(design, kind.kind))}>
      <div class="kind">
        <IconFrame icon={iconOfLooks(kind)} />
        <p><strong>{kind.name}</strong> <span class="hint">{kind.sentence}</span></p>
        <button class="button" aria-label="Change {kind.name}" onclick={() => kindEditor.change(kind.kind)}>
          Change
        </button>
      </div>
      {#if fault}
        <p class="notice bad">
          Its formula does not fit these rules. {fault.message} Change it, or remove it.
        </p>
      {/if}
    </PartCard>
  {/each}
  <div class="chips"><KindButtons {kindEditor} /></div>
</Section>
<KindHost {kindEditor} />

<style>
  .kind {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 2px 0;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  .notice {
    margin: 4px 0;
    font-size: 13px;
  }
</style>
