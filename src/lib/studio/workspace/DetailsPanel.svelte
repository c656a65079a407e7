<script lang="ts">
  import { setText } from '$lib/puzzle/edits.ts';
  import { rulesText } from '$lib/rules/text.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';

  const { draft }: { draft: OpenDraft } = $props();
  const { author, rules, notes } = $derived(draft.puzzle);
  const generated = $derived(rulesText(draft.board));

  function write(field: 'author' | 'rules' | 'notes', text: string | undefined): void {
    draft.edit(`Change the ${field}`, { puzzle: setText(draft.puzzle, field, text) }, { mergeKey: field });
  }

  const resetRules = (): void =>
    draft.edit('Reset the rules text', { puzzle: setText(draft.puzzle, 'rules', undefined) });
</script>

<div class="details">
  <label for="author">Author</label>
  <input
    id="author"
    value={author ?? ''}
    oninput={(event) => write('author', event.currentTarget.value || undefined)}
  />

  <div class="heading">
    <label for="rules">Rules</label>
    {#if rules !== undefined}<button class="button quiet" onclick={resetRules}>
        Reset the rules text
      </button>{/if}
  </div>
  <textarea
    id="rules"
    rows="9"
    aria-describedby="rules-source"
    value={rules ?? generated}
    oninput={({ currentTarget: { value } }) => write('rules', value === generated ? undefined : value)}
  ></textarea>
  <p id="rules-source" class="soft">
    {rules === undefined
      ? 'Written from the clues in use, until you change it.'
      : 'Your own wording. It does not follow changes to the clues.'}
  </p>

  <label for="notes">Notes</label>
  <textarea
    id="notes"
    rows="3"
    placeholder="For you alone: never published."
    value={notes ?? ''}
    oninput={(event) => write('notes', event.currentTarget.value || undefined)}></textarea>
</div>

<style>
  .details {
    display: grid;
    gap: 4px;
  }

  label {
    font-size: 13px;
    font-weight: 600;
  }

  .heading {
    display: flex;
    align-items: end;
    justify-content: space-between;
    height: 28px;
  }

  .button.quiet {
    min-height: 24px;
    padding: 0 6px;
    color: var(--accent);
    font-size: 12px;
  }

  textarea {
    resize: vertical;
  }

  p {
    margin-bottom: 8px;
    font-size: 12px;
  }
</style>
