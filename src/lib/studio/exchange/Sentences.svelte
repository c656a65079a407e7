<script lang="ts">
  import { listWords } from '$lib/english/words.ts';
  import {
    isOpen,
    readSentences,
    type SentenceReading,
    withSettled,
  } from '$lib/formats/recognise/understood.ts';
  import Check from '@lucide/svelte/icons/check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Minus from '@lucide/svelte/icons/minus';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { getKindEditor } from '../kinds/context.ts';

  /** An imported rules text, sentence by sentence, with the rule that each was taken for. */
  const { draft }: { draft: OpenDraft } = $props();
  const sentences = $derived(readSentences(draft.board));
  const kindEditor = getKindEditor();

  function verdictOn({ status, rules }: SentenceReading): string {
    const names = listWords(rules, 'and');
    return {
      understood: names ? `Taken as ${names}` : 'Understood',
      partly: `Names ${names}, but seems to say more, which is not counted`,
      unread: 'Not understood, and not counted',
      remark: 'Taken as a remark, not a rule',
      settled: 'Dismissed',
    }[status];
  }

  function settle({ text, status }: SentenceReading): void {
    const isSettled = status !== 'settled';
    const puzzle = withSettled(draft.puzzle, text, isSettled);
    draft.edit(isSettled ? 'Dismiss a sentence' : 'Bring back a sentence', { puzzle });
  }
</script>

{#if sentences.length}
  <h3 id="rules-text">The rules text</h3>
  <ul aria-labelledby="rules-text">
    {#each sentences as sentence (sentence.text)}
      {const open = $derived(isOpen(sentence))}
      {const Sign = $derived(open ? CircleQuestionMark : sentence.status === 'understood' ? Check : Minus)}
      <li class={[sentence.status, { open }]}>
        <Sign size={16} aria-hidden="true" />
        <p>{sentence.text} <small class={{ soft: !open }}>{verdictOn(sentence)}</small></p>
        <div class="actions">
          {#if open}
            <button class="button" onclick={() => kindEditor.write({ sentence: sentence.text })}>
              Give it a kind
            </button>
          {/if}
          {#if open || sentence.status === 'settled'}
            <button class="button quiet" onclick={() => settle(sentence)}>
              {open ? 'Dismiss' : 'Bring back'}
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  <h3>The grid</h3>
{/if}

<style>
  h3 {
    margin: 0 0 4px;
    font-size: 14px;
  }

  ul {
    margin: 0 0 14px;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr) auto;
    align-items: start;
    gap: 2px 8px;
    padding: 5px 0;
    overflow-wrap: anywhere;
  }

  li > :global(svg) {
    margin-top: 2px;
  }

  .understood > :global(svg) {
    color: var(--good);
  }

  .open > :global(svg),
  .open small {
    color: var(--warn);
  }

  small {
    display: block;
  }

  .actions {
    display: flex;
    gap: 4px;
  }

  @media (max-width: 600px) {
    .actions {
      grid-column: 2 / -1;
    }
  }
</style>
