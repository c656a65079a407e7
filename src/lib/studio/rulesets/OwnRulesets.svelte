<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { BLANK_DESIGN, type Design, designFaults, emptyPuzzleOf } from '$lib/rules/composing/design.ts';
  import Trash from '@lucide/svelte/icons/trash-2';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { onMount, type Snippet } from 'svelte';
  import { when } from '../draft/wording.ts';
  import Modal from '../ui/Modal.svelte';
  import OnDemand from '../ui/OnDemand.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { KeptRulesets } from './kept.ts';
  import KeptRuleset from './KeptRuleset.svelte';
  import { RulesetEditor, type UnfinishedItem } from './ruleset-editor.svelte.ts';

  interface Props {
    onstart(puzzle: Puzzle): void;
    /** The editor's section for formula kinds. */
    kinds: Snippet<[RulesetEditor]>;
  }

  const { onstart, kinds }: Props = $props();

  const kept = new KeptRulesets((news) => toasts.show(news));
  const rulesetEditor = new RulesetEditor(
    () => 'home',
    () => BLANK_DESIGN,
  );
  let open = $state(false);
  const unfinished = $derived(rulesetEditor.changed && !kept.holds(rulesetEditor.design));
  const others = $derived(rulesetEditor.unfinished.others.filter(({ value }) => !kept.holds(value)));

  onMount(() => rulesetEditor.watch());
  onMount(() => kept.watch());

  /** What is unfinished stays, on a card of its own. What has been kept need not. */
  function turnTo(design: Design, origin?: UnfinishedItem): void {
    if (!unfinished) rulesetEditor.finish();
    if (origin) rulesetEditor.takeUp(origin);
    else rulesetEditor.begin(design);
    open = true;
  }

  async function discard(item: UnfinishedItem): Promise<void> {
    const putBack = await rulesetEditor.unfinished.remove(item);
    const action = { label: 'Undo', run: () => void putBack() };
    toasts.show({ message: `Discarded the unfinished “${item.value.ruleset.name}”.`, action });
  }

  function start(): void {
    const puzzle = emptyPuzzleOf(rulesetEditor.design);
    rulesetEditor.finish();
    open = false;
    onstart(puzzle);
  }
</script>

<svelte:window onfocus={() => kept.refresh()} />

<div class="own">
  <ul>
    <li class="card invent">
      <span class="emblem"><WandSparkles size={30} /></span>
      <div>
        <button class="card-opener" onclick={() => (open = true)}>Invent a ruleset</button>
        <p class="soft">
          {unfinished
            ? `Go on with “${rulesetEditor.design.ruleset.name}”, which is as you left it.`
            : 'Compose your own rules for tiles or a shading, and see at once whether any grid satisfies them.'}
        </p>
      </div>
    </li>
    {#each others as item (item.key)}
      {const { name } = $derived(item.value.ruleset)}
      <li class="card unfinished">
        <div>
          <button class="card-opener" aria-label="Go on with {name}" onclick={() => turnTo(item.value, item)}>
            {name}
          </button>
          <p class="soft">
            Unfinished, {item.value.size}×{item.value.size}. Last changed {when(item.updated)}.
          </p>
        </div>
        <button
          class="button quiet icon"
          aria-label="Discard the unfinished {name}"
          title="Discard"
          onclick={() => discard(item)}
        >
          <Trash size={15} />
        </button>
      </li>
    {/each}
    {#each kept.items as item (item.key)}
      <li class="card">
        <KeptRuleset
          {item}
          {kept}
          verb="New"
          onchoose={() =>
            designFaults(item.value).length ? turnTo(item.value) : onstart(emptyPuzzleOf(item.value))}
          onedit={() => turnTo(item.value)}
        />
      </li>
    {/each}
  </ul>
</div>

<OnDemand what="The ruleset editor" load={() => import('./Composer.svelte')} bind:wanted={open}>
  {#snippet children(Composer)}
    <Modal bind:open title="Invent a ruleset" width={1160}>
      <Composer {rulesetEditor} {kinds}>
        {#snippet actions()}
          <button class="button primary" disabled={rulesetEditor.faults.length > 0} onclick={start}>
            Start a puzzle
          </button>
        {/snippet}
      </Composer>
    </Modal>
  {/snippet}
</OnDemand>

<style>
  .own {
    margin-top: 12px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: 12px;
  }

  li {
    padding: 12px;
  }

  .invent {
    display: grid;
    grid-template-columns: 76px 1fr;
    align-items: center;
    gap: 14px;
  }

  .unfinished {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    overflow-wrap: anywhere;
  }

  .unfinished .icon {
    position: relative;
    color: var(--text-soft);
  }

  .emblem {
    display: grid;
    place-items: center;
    height: 76px;
    border-radius: 9px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .card-opener {
    font-size: 15px;
  }

  p {
    margin-top: 4px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
</style>
