<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import BookmarkCheck from '@lucide/svelte/icons/bookmark-check';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { KeptRulesets } from './kept.ts';
  import NameField from './NameField.svelte';
  import type { RulesetEditor } from './ruleset-editor.svelte.ts';

  interface Props {
    rulesetEditor: RulesetEditor;
    kept: KeptRulesets;
    /** The starting points are on show. */
    choosing: boolean;
  }

  let { rulesetEditor, kept, choosing = $bindable() }: Props = $props();
  const { design } = $derived(rulesetEditor);
  const isKept = $derived(kept.holds(design));
  const hasNamesake = $derived(!isKept && kept.withName(design.ruleset.name) !== undefined);

  /** Never in place of another, since two ideas may well share a name that nobody chose. */
  function keep(): void {
    if (hasNamesake) rulesetEditor.rename(kept.numbered(design.ruleset.name));
    if (!isKept) void kept.keep(design);
  }
</script>

<div class="toolbar">
  <div class="name">
    <NameField
      label="Name of the ruleset"
      name={design.ruleset.name}
      onchange={(name) => rulesetEditor.rename(name)}
    />
  </div>
  <button class="button" aria-pressed={choosing} data-autofocus onclick={() => (choosing = !choosing)}>
    <LayoutGrid size={15} />Start from…
  </button>
  <button class="button" title="Keep it in this browser, for other puzzles" onclick={keep}>
    {#if isKept}
      <BookmarkCheck size={15} />Kept
    {:else}
      <Bookmark size={15} />{hasNamesake ? 'Keep as new' : 'Keep'}
    {/if}
  </button>
  {#if hasNamesake}<button class="button" onclick={() => kept.keep(design)}>Replace the kept one</button>{/if}
  <span class="travel">
    <button
      class="button quiet icon"
      aria-label="Undo a change of rules"
      data-repeats
      title="Undo"
      disabled={!rulesetEditor.canUndo}
      onclick={() => rulesetEditor.travel(-1)}
    >
      <Undo size={18} />
    </button>
    <button
      class="button quiet icon"
      aria-label="Redo a change of rules"
      data-repeats
      title="Redo"
      disabled={!rulesetEditor.canRedo}
      onclick={() => rulesetEditor.travel(1)}
    >
      <Redo size={18} />
    </button>
  </span>
</div>

<style>
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding-bottom: 10px;
    border-bottom: 1px solid var(--line);
  }

  .name {
    display: grid;
    flex: 0 1 340px;
    font-weight: 620;
  }

  .name :global(input) {
    width: 100%;
  }

  .travel {
    display: flex;
    margin-left: auto;
  }
</style>
