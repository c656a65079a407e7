<script lang="ts">
  import { inSentence, plural } from '$lib/english/words.ts';
  import { isLocked } from '$lib/guidance/design.ts';
  import { removableClues } from '$lib/guidance/spare.ts';
  import type { Clue } from '$lib/puzzle/puzzle.ts';
  import { removeClues, setMuted } from '$lib/rules/clue-edits.ts';
  import { clueKey } from '$lib/rules/identity.ts';
  import { clueWords } from '$lib/wording/clue.ts';
  import { sparesSummary, spareWords } from '$lib/wording/toward.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { minimise } from './actions.ts';
  import type { Solver } from './solver.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import ClueRow from './ClueRow.svelte';
  import GoalSelect from './GoalSelect.svelte';

  const { draft, solver }: { draft: OpenDraft; solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { board, assumed, solutions } = $derived(solver.liveCount);
  const { spare, tested } = $derived(guide.findings.spares ?? { spare: [], tested: 0 });
  const total = $derived(removableClues(board).length);

  const isUnique = $derived(solutions.length === 1);
  const grades = $derived(guide.spareGrades?.found);

  const free = $derived(spare.filter((clue) => !isLocked(clue, guide.design, board)).length);

  /** What a clue does for the path. Those that take long to test come in out of turn. */
  function remarkOn(clue: Clue): string {
    const key = clueKey(clue, board);
    const tested = grades?.spares.find((each) => clueKey(each.clue, board) === key);
    return tested && grades?.grade ? spareWords(tested, grades.grade) : 'Not needed to be unique';
  }

  const summary = $derived.by(() => {
    if (assumed) return 'Leave the assumptions out of the count to see which clues can go.';
    if (!total) return 'No clue can go.';
    if (tested < total) return `${tested} of ${plural(total, 'clue')} tested…`;
    return sparesSummary(free, spare.length - free);
  });

  const labelOf = (verb: string, clue: Clue): string => `${verb} ${inSentence(clueWords(clue, board))}`;
</script>

<section class="guide-section" aria-labelledby="spare-heading">
  <h2 id="spare-heading">What is spare</h2>
  <p>{summary}</p>
  {#if free}
    <div class="guide-row">
      <ActionButton
        {guide}
        name="Minimise"
        title={isUnique && guide.goal !== 'unique'
          ? 'Finds a few ways to delete spare clues that keep a solving path, to choose from.'
          : 'Deletes spare clues until every clue is needed, as one edit.'}
        offersChoices={isUnique && guide.goal !== 'unique'}
        work={minimise(draft, solver, guide.goal)}
      />
      {#if isUnique && !guide.stalls}<GoalSelect {guide} />{/if}
    </div>
  {/if}
  {#if spare.length}
    <ul aria-label="Spare clues">
      {#each spare as clue (clueKey(clue, board))}
        <ClueRow {guide} spotlight={{ clue }}>
          <span class="guide-entry">
            <span>{clueWords(clue, board)}</span>{#if isUnique}<small class="soft">
                {remarkOn(clue)}
              </small>{/if}
          </span>
          {#if isLocked(clue, guide.design, board)}<span class="soft">Locked</span>{:else}
            <button
              class="button small quiet"
              aria-label={labelOf('Mute', clue)}
              onclick={() =>
                draft.edit(labelOf('Mute', clue), { puzzle: setMuted(draft.puzzle, [clue], true) })}
            >
              Mute
            </button>
            <button
              class="button small quiet"
              aria-label={labelOf('Delete', clue)}
              onclick={() =>
                draft.edit(labelOf('Delete', clue), { puzzle: removeClues(draft.puzzle, [clue]) })}
            >
              Delete
            </button>{/if}
        </ClueRow>
      {/each}
    </ul>
  {/if}
</section>

<style>
  ul {
    max-height: 270px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
</style>
