<script lang="ts">
  import { type Application, applyDesign } from '$lib/rules/composing/apply.ts';
  import { designOf, sameDesign } from '$lib/rules/composing/design.ts';
  import { onDestroy, onMount, type Snippet, untrack } from 'svelte';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { when } from '../draft/wording.ts';
  import Modal from '../ui/Modal.svelte';
  import OnDemand from '../ui/OnDemand.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import Costs from './Costs.svelte';
  import { RulesetEditor } from './ruleset-editor.svelte.ts';

  interface Props {
    draft: OpenDraft;
    open: boolean;
    /** The editor's section for formula kinds. */
    kinds: Snippet<[RulesetEditor]>;
  }

  let { draft, open = $bindable(), kinds }: Props = $props();

  const rulesetEditor = new RulesetEditor(
    () => draft.id,
    () => designOf(draft.puzzle),
    () => draft.puzzle.clues.map(({ kind }) => kind),
  );
  onMount(() => rulesetEditor.watch());

  let followed = untrack(() => designOf(draft.puzzle));
  $effect(() => {
    const [before, after] = [followed, designOf(draft.puzzle)];
    followed = after;
    if (before.ruleset.kinds !== after.ruleset.kinds) untrack(() => rulesetEditor.follow(before, after));
  });

  /** Left by another tab, or brought by a backup. */
  const others = $derived(
    rulesetEditor.unfinished.others.filter(
      ({ value }) => !sameDesign(value, rulesetEditor.design) && !sameDesign(value, designOf(draft.puzzle)),
    ),
  );

  const reminder = {
    message: 'Your changes to the ruleset are not applied. They wait in the ruleset editor.',
    action: { label: 'Reopen', run: () => (open = true) },
  };
  $effect(() => {
    if (open) untrack(() => toasts.dismiss(reminder));
  });

  onDestroy(() => toasts.dismiss(reminder));

  let confirming = $state(false);
  /** Derived, so that what is named is what goes even if another tab edits the draft meanwhile. */
  const pending = $derived(confirming ? applyDesign(draft.work, rulesetEditor.design) : undefined);

  function apply({ work }: Application): void {
    draft.edit(`Set the ruleset to “${rulesetEditor.design.ruleset.name}”`, work);
    rulesetEditor.finish();
    setOpen(false);
  }

  function ask(): void {
    const application = applyDesign(draft.work, rulesetEditor.design);
    const { lostClues, losses, notes } = application;
    if (lostClues.length || losses.length || notes.length) confirming = true;
    else apply(application);
  }

  function setOpen(next: boolean): void {
    open = next;
    confirming = false;
    if (!next && rulesetEditor.changed) toasts.show(reminder);
  }
</script>

<OnDemand what="The ruleset editor" load={() => import('./Composer.svelte')} bind:wanted={open}>
  {#snippet children(Composer)}
    <Modal
      bind:open={() => open, setOpen}
      title={pending ? 'Before the rules change' : 'Ruleset'}
      width={pending ? 560 : 1160}
    >
      {#if pending}
        <Costs
          application={pending}
          board={draft.board}
          onapply={() => apply(pending)}
          onback={() => (confirming = false)}
        />
      {:else}
        <Composer
          {rulesetEditor}
          {kinds}
          lead={() => applyDesign(draft.work, rulesetEditor.design).work.puzzle}
        >
          {#snippet actions()}
            {#each others as item (item.key)}
              <button
                class="button"
                title="The changes on show are kept too"
                onclick={() => rulesetEditor.takeUp(item)}
              >
                Other changes, from {when(item.updated)}
              </button>
            {/each}
            <button
              class="button primary"
              disabled={!rulesetEditor.changed || rulesetEditor.faults.length > 0}
              onclick={ask}
            >
              Apply to this puzzle
            </button>
          {/snippet}
        </Composer>
      {/if}
    </Modal>
  {/snippet}
</OnDemand>
