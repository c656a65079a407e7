<script lang="ts">
  import type { Count } from '$lib/counting/tally.ts';
  import { readAs } from '$lib/formats/recognise/interpret.ts';
  import { confirmGuesses } from '$lib/formats/recognise/review.ts';
  import { rulesetField } from '$lib/rules/composing/design.ts';
  import { carryingKinds } from '$lib/rules/composing/kinds.ts';
  import { resolveRuleset } from '$lib/rules/presets.ts';
  import { BY_KEY_WORDS, readingNotes } from '$lib/formats/recognise/uncounted.ts';
  import { readSentences } from '$lib/formats/recognise/understood.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { reportFailure } from '../ui/report.ts';
  import Modal from '../ui/Modal.svelte';
  import { TILING_PRESETS } from './tiling-presets.ts';
  import Review from './Review.svelte';
  import Sentences from './Sentences.svelte';

  type Preset = (typeof TILING_PRESETS)[number];

  /** `count` is the puzzle's own, with no assumption in it. */
  const { draft, count }: { draft: OpenDraft; count?: Count } = $props();
  const { board, puzzle } = $derived(draft);
  const notes = $derived.by(() => {
    const found = readingNotes(board, count);
    return found.length || !readSentences(board).length ? found : [BY_KEY_WORDS];
  });
  const presets = $derived(
    board.ruleset.tiling ? [] : TILING_PRESETS.filter(({ sizes }) => sizes.includes(board.size)),
  );
  const mentioned = $derived(
    presets.filter(({ name }) =>
      `${puzzle.title} ${puzzle.rules}`.toLowerCase().includes(name.toLowerCase()),
    ),
  );
  let open = $state(false);

  function reread({ id, name }: Preset): void {
    try {
      const preset = { size: board.size, ruleset: resolveRuleset(id, board.size) };
      const inUse = puzzle.clues.map(({ kind }) => kind);
      const ruleset = rulesetField(carryingKinds(board, preset, inUse));
      draft.edit(`Read as ${name}`, { puzzle: readAs(puzzle, ruleset) });
    } catch (error) {
      reportFailure(`This cannot be read as ${name}.`, error);
    }
  }
</script>

{#snippet readButtons(list: readonly Preset[])}
  {#each list as preset (preset.id)}
    <button class="button" onclick={() => reread(preset)}>Read as {preset.name}</button>
  {/each}
{/snippet}

{#if notes.length}
  <section class="notice warn notes" aria-label="What the count leaves out or guesses">
    {#each notes as note (note)}<p>{note}</p>{/each}
    <div class="actions">
      <button class="button" onclick={() => (open = true)}>Review</button>
      {@render readButtons(mentioned)}
    </div>
  </section>
{/if}

<Modal bind:open title="What was understood" width={760}>
  <Sentences {draft} />
  <Review {draft} />
  {#if puzzle.imported || puzzle.clues.some(({ guessed }) => guessed)}
    <div class="actions">
      <button
        class="button"
        onclick={() => draft.edit('Confirm all guesses', { puzzle: confirmGuesses(puzzle) })}
      >
        Confirm all guesses
      </button>
      {#if puzzle.imported}<span class="soft">
          This also ends the notes on the rules text and the answer.
        </span>{/if}
    </div>
  {/if}
  {#if presets.length}
    <p class="soft tiling">
      Is there a hidden tiling? Its drawn stars, circles, squares and dots can become clues.
    </p>
    <div class="actions">{@render readButtons(presets)}</div>
  {/if}
</Modal>

<style>
  .notes {
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  .notes p + p {
    margin-top: 4px;
  }

  /* Long notes scroll, and the way to deal with them stays in sight. */
  .notes .actions {
    position: sticky;
    bottom: -14px;
    margin-block: 0 -6px;
    padding-block: 6px;
    background: inherit;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    margin-top: 6px;
  }

  .tiling {
    margin-top: 12px;
  }
</style>
