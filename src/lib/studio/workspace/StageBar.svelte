<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { isLocked } from '$lib/guidance/design.ts';
  import { reopened } from '$lib/guidance/finish-record.ts';
  import { removeClues } from '$lib/rules/clue-edits.ts';
  import { isAmong } from '$lib/rules/identity.ts';
  import { hasSketchStage } from '$lib/rules/stages.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { finishFrom } from '../solver/finishing.ts';
  import { keepFocus } from '../solver/keep-focus.ts';
  import type { Solver } from '../solver/solver.svelte.ts';
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import PencilLine from '@lucide/svelte/icons/pencil-line';

  const { draft, solver }: { draft: OpenDraft; solver: Solver } = $props();
  const { ruleset, size, stage } = $derived(draft.board);
  const { lockedPieces, design } = $derived(solver.guide);
  const assumed = $derived(draft.work.assumptions.length - lockedPieces.length);
  const record = $derived(solver.guide.records.finish);
  /** What an earlier finish added, and is still on the grid. */
  const added = $derived(
    draft.puzzle.clues
      .filter(isAmong(record?.added ?? [], draft.board))
      .filter((clue) => !isLocked(clue, design, draft.board)),
  );

  /** The first press shows the completion that the second would finish from. */
  function finish(): void {
    const { shown } = solver;
    if (shown) finishFrom(draft, solver, shown);
    else if (solver.current !== undefined) solver.show(solver.current);
  }
</script>

<div class="bar" role="group" aria-label="Stage" {@attach keepFocus}>
  <p class="ruleset"><strong>{ruleset.name}</strong> <span class="soft">{size}×{size}</span></p>
  {#if stage === 'sketch'}
    <p class="stage sketch" data-testid="stage"><PencilLine size={14} />Sketch</p>
    <p class="meaning soft">Blanks are undecided.</p>
    <button
      class={['button', { primary: solver.shown }]}
      disabled={solver.current === undefined}
      onclick={finish}
    >
      {solver.shown ? 'Finish from this solution' : 'Finish…'}
    </button>
    {#if added.length}
      <button
        class="button quiet"
        title="Deletes the clues that finishing added, and leaves those that you chose."
        onclick={() => draft.edit('Clear what finishing added', { puzzle: removeClues(draft.puzzle, added) })}
      >
        Clear {plural(added.length, 'added clue')}
      </button>
    {/if}
  {:else if hasSketchStage(ruleset)}
    <p class="stage" data-testid="stage"><BadgeCheck size={14} />Final</p>
    <p class="meaning soft">A blank means no clue.</p>
    <button class="button quiet" onclick={() => draft.edit('Back to sketch', reopened(draft.work, record))}>
      Back to sketch
    </button>
  {/if}
  {#if assumed}
    <button
      class="button quiet"
      onclick={() => draft.edit('Clear the assumptions', { assumptions: lockedPieces })}
    >
      Clear {assumed === 1 ? '1 assumption' : `${assumed} assumptions`}
    </button>
  {:else if stage === 'sketch' && record?.assumptions.length}
    <button
      class="button quiet"
      title="Paints again what the puzzle was built around when it was finished."
      onclick={() => draft.edit('Bring back the assumptions', reopened(draft.work, record))}
    >
      Bring back {plural(record.assumptions.length, 'assumption')}
    </button>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 8px;
    height: 36px;
    overflow: auto hidden;
    font-size: 13px;
    white-space: nowrap;
    scrollbar-width: none;
  }

  strong {
    font-weight: 600;
  }

  .stage {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 2px 10px 2px 8px;
    border-radius: 12px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }

  .sketch {
    background: var(--warn-soft);
    color: var(--warn);
  }

  .button {
    min-height: 28px;
    padding: 0 10px;
  }

  .button.quiet {
    color: var(--accent);
  }

  @media (max-width: 1300px) {
    .meaning {
      display: none;
    }
  }

  @media (max-width: 600px), (max-height: 500px) {
    .ruleset:has(+ .stage) {
      display: none;
    }

    .bar {
      gap: 4px;
      font-size: 12px;
    }
  }
</style>
