<script lang="ts">
  import { kindIn } from '$lib/rules/composing/kinds.ts';
  import Costs from '../rulesets/Costs.svelte';
  import '../rulesets/rulesets.css';
  import Modal from '../ui/Modal.svelte';
  import type { KindEditor } from './kind-editor.svelte.ts';
  import KindForm from './KindForm.svelte';
  import KindList from './KindList.svelte';

  const props: { kindEditor: KindEditor; refocus?: () => void } = $props();
  const kindEditor = $derived(props.kindEditor);
  const { writing, judged, asking, drawings } = $derived(kindEditor);
  const costs = $derived(asking && kindEditor.outcome);
  const deleted = $derived(asking?.deletes ? kindIn(kindEditor.design, asking.deletes) : undefined);

  const title = $derived.by(() => {
    if (costs) return deleted ? `Delete “${deleted.name}”?` : 'Before the rule changes';
    if (!writing) return drawings ? 'What rule do these drawings stand for?' : 'More clues and rules';
    return writing.changes ? 'Change a clue or rule' : 'A new clue or rule';
  });

  function setOpen(open: boolean): void {
    kindEditor.open = open;
    kindEditor.asking = undefined;
  }
</script>

<Modal
  bind:open={() => kindEditor.open, setOpen}
  {title}
  width={costs ? 560 : writing ? 1120 : 880}
  refocus={props.refocus}
>
  {#if costs}
    <Costs
      application={costs}
      board={kindEditor.board}
      heading={deleted
        ? 'Its clues go with it:'
        : 'The changed rule cannot hold these, so they will be removed:'}
      back="Back"
      confirm={deleted ? 'Delete it and its clues' : 'Remove them and save'}
      onapply={() => (deleted ? kindEditor.delete(deleted.kind) : kindEditor.save())}
      onback={() => (kindEditor.asking = undefined)}
    />
  {:else if writing && judged}
    <KindForm {kindEditor} {writing} {judged} />
  {:else}
    <KindList {kindEditor} />
  {/if}
</Modal>
