<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import type { Tiling } from '$lib/puzzle/ruleset.ts';
  import { Board } from '$lib/rules/board.ts';
  import { emptyPuzzleOf } from '$lib/rules/composing/design.ts';
  import { bareRulesText } from '$lib/rules/text.ts';
  import { markerSentence, pairSentence } from '$lib/rules/tiling/sentences.ts';
  import { onMount, type Snippet } from 'svelte';
  import { commandOf } from '../tools/shortcuts.ts';
  import BoardSection from './BoardSection.svelte';
  import CatalogueSection from './CatalogueSection.svelte';
  import { KeptRulesets } from './kept.ts';
  import MarkersSection from './MarkersSection.svelte';
  import PairsSection from './PairsSection.svelte';
  import Remark from './Remark.svelte';
  import './rulesets.css';
  import RulesSection from './RulesSection.svelte';
  import ShadingSection from './ShadingSection.svelte';
  import StartingPoints from './StartingPoints.svelte';
  import Toolbar from './Toolbar.svelte';
  import TrialPanel from './TrialPanel.svelte';
  import type { RulesetEditor } from './ruleset-editor.svelte.ts';

  interface Props {
    rulesetEditor: RulesetEditor;
    /** The open puzzle as it would be under the design. */
    lead?(): Puzzle;
    /** What ends the work, at the foot of the dialog. */
    actions: Snippet;
    /** The section for formula kinds. */
    kinds: Snippet<[RulesetEditor]>;
  }

  const { rulesetEditor, lead, actions, kinds }: Props = $props();
  const { design, faults, remark } = $derived(rulesetEditor);
  const { tiling } = $derived(design.ruleset);
  const onchange = (changed: Tiling): void => rulesetEditor.changeTiling(changed);

  const kept = new KeptRulesets((news) => (rulesetEditor.remark = news));
  onMount(() => kept.watch());
  let choosing = $state(false);
  let parts: HTMLElement | undefined = $state();

  /** A puzzle's rules explain only the clues that it uses. Here there is room for all. */
  const paragraphs = $derived(
    faults.length
      ? []
      : [
          ...bareRulesText(new Board(emptyPuzzleOf(design))).split('\n'),
          ...(tiling?.markers ?? []).map(markerSentence),
          ...(tiling?.pairs ?? []).map(pairSentence),
          ...(design.ruleset.kinds ?? []).map(({ sentence }) => sentence),
        ].filter((paragraph, index, all) => all.indexOf(paragraph) === index),
  );

  function onkeydown(event: KeyboardEvent): void {
    const inField = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const isUnderAnother = document.querySelectorAll('[role=dialog]').length > 1;
    const command = inField || isUnderAnother ? undefined : commandOf(event, 'editor', false);
    if (command !== 'undo' && command !== 'redo') return;
    event.preventDefault();
    rulesetEditor.travel(command === 'undo' ? -1 : 1);
  }
</script>

<svelte:window {onkeydown} />

<div class="composer">
  <Toolbar {rulesetEditor} {kept} bind:choosing />
  <div class="columns">
    <div class="parts" bind:this={parts} tabindex="-1">
      {#if choosing}
        <StartingPoints
          size={design.size}
          {kept}
          onchoose={(start) => {
            rulesetEditor.startFrom(start);
            choosing = false;
            parts?.focus();
            for (const scroller of [parts, parts?.parentElement]) scroller?.scrollTo(0, 0);
          }}
        />
      {:else}
        <BoardSection {rulesetEditor} />
        <ShadingSection {rulesetEditor} />
        {#if tiling}
          <CatalogueSection {tiling} size={design.size} {onchange} />
          <RulesSection {tiling} {onchange} />
          <MarkersSection {tiling} {onchange} />
          <PairsSection {tiling} {onchange} />
        {/if}
        {@render kinds(rulesetEditor)}
      {/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <section class="outcome" aria-label="Does any grid satisfy this?" tabindex="0">
      <TrialPanel {design} {faults} {lead} />
      {#if paragraphs.length}
        <section class="text" aria-label="The rules in words">
          <h3 class="eyebrow">The rules in words</h3>
          {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
        </section>
      {/if}
    </section>
  </div>
  <footer>
    <Remark {remark} />
    {#if rulesetEditor.changed}
      <button class="button quiet" onclick={() => rulesetEditor.discard()}>Discard changes</button>
    {/if}
    {@render actions()}
  </footer>
</div>

<style>
  .composer {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: clamp(360px, 100dvh - 110px, 900px);
    margin-bottom: -8px;
  }

  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 350px;
  }

  .parts {
    margin-left: -4px;
    padding: 0 20px 0 4px;
    outline: 0;
    overflow: auto;
  }

  .outcome {
    padding: 14px 0 14px 20px;
    border-left: 1px solid var(--line);
    overflow: auto;
  }

  .text {
    display: grid;
    gap: 6px;
    margin-top: 14px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  @media (max-width: 860px) {
    .columns {
      display: block;
      overflow: auto;
    }

    .parts {
      margin: 0;
      padding: 0 2px;
      overflow: visible;
    }

    .outcome {
      display: contents;
    }

    .text {
      padding-bottom: 14px;
    }
  }
</style>
