<script lang="ts">
  import { inSentence } from '$lib/english/words.ts';
  import { needsWalls, suggestibleKinds } from '$lib/guidance/kinds.ts';
  import { clueWords } from '$lib/wording/clue.ts';
  import { remainderWords } from '$lib/wording/guidance.ts';
  import type { Clue } from '$lib/puzzle/puzzle.ts';
  import { addClues } from '$lib/rules/clue-edits.ts';
  import { clueKey } from '$lib/rules/identity.ts';
  import { hasSketchStage } from '$lib/rules/stages.ts';
  import { unlockWords } from '$lib/wording/toward.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { makeUnique, withinDesign } from './actions.ts';
  import { finishUniquely, tryNearby } from './finishing.ts';
  import type { Solver } from './solver.svelte.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import ActionButton from './ActionButton.svelte';
  import ClueRow from './ClueRow.svelte';
  import GoalSelect from './GoalSelect.svelte';
  import TierSelect from './TierSelect.svelte';

  const SHOWN_AT_FIRST = 3;

  const { draft, solver }: { draft: OpenDraft; solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { board, solutions, complete } = $derived(solver.liveCount);
  const { advice, kinds, ranking, stalls, goal } = $derived(guide);
  const byPath = $derived(stalls || ranking.value === 'path');
  let showsAll = $state(false);
  const suggestions = $derived(advice?.suggestions);
  const available = $derived(suggestibleKinds(board));
  const chosenNames = $derived(
    available.flatMap(({ id, name }) => (kinds.includes(id) ? [inSentence(name)] : [])),
  );
  const isSketch = $derived(board.stage === 'sketch');

  const absence = $derived.by(() => {
    if (complete && solutions.length === 1 && !stalls)
      return `There is just one ${isSketch ? 'completion' : 'solution with your assumptions'}.`;
    if (!suggestions && guide.stopped) return 'Stopped.';
    if (!suggestions)
      return advice || solutions.length > 1 ? 'Weighing clues…' : 'Looking for solutions to tell apart…';
    if (!kinds.length) return 'Choose the kinds of clue to suggest.';
    if (byPath) return `No clue of these kinds carries the path on${withinDesign(guide)}.`;
    return `No clue of these kinds tells ${guide.target ? 'your target from the others' : 'the solutions apart'}${withinDesign(guide)}.`;
  });

  const beside = $derived(suggestions?.flatMap(({ clue, images = [] }) => [clue, ...images]));

  /** Such as "Given digit 5 r1c1, 3 r9c9". */
  const wordsOf = ([clue, ...images]: readonly Clue[]): string =>
    [
      clueWords(clue, board, { beside }),
      ...images.map((image) => clueWords(image, board, { name: '', beside })),
    ].join(', ');

  const keyOf = ({ clue, images = [] }: { clue: Clue; images?: readonly Clue[] }): string =>
    String([clue, ...images].map((each) => clueKey(each, board)));

  function place(orbit: readonly Clue[]): void {
    draft.edit(`Add ${inSentence(wordsOf(orbit))}`, { puzzle: addClues(draft.puzzle, orbit) });
  }
</script>

<section class="guide-section" aria-labelledby="suggest-heading">
  <header>
    <h2 id="suggest-heading">{stalls ? 'Where logic stalls' : 'What to add'}</h2>
    {#if !stalls}
      <select aria-label="Rank suggestions" bind:value={ranking.value}>
        <option value="path">By path</option>
        <option value="count">By count</option>
      </select>
    {/if}
  </header>
  <div class="list">
    {#if suggestions?.length}
      <ul aria-label="Suggestions">
        {#each suggestions.slice(0, showsAll || !byPath ? undefined : SHOWN_AT_FIRST) as suggestion (keyOf(suggestion))}
          {const { clue, images = [] } = $derived(suggestion)}
          {const unlocks = $derived('unlocks' in suggestion ? suggestion.unlocks : undefined)}
          <ClueRow {guide} spotlight={{ clue, images, preview: true, unlocks: unlocks?.facts }}>
            <button class="guide-entry" data-refocus onclick={() => place([clue, ...images])}>
              <span class="suggestion">
                <Plus size={14} aria-hidden="true" />
                <span class="words">{wordsOf([clue, ...images])}</span>
                {#if 'leaves' in suggestion}
                  {const { leaves, removes } = $derived(suggestion)}
                  <span
                    class={leaves.exact && leaves.solutions === 1 ? 'last' : 'soft'}
                    title="Removes {Math.floor(100 * removes)}% of the {complete ? '' : 'sampled '}solutions"
                  >
                    {remainderWords(leaves)}
                  </span>
                {/if}
              </span>
              {#if unlocks}<small class={unlocks.solves ? 'last' : 'soft'}>{unlockWords(unlocks)}</small>{/if}
              {#if 'movesOpeningTo' in suggestion}<small class="moves">
                  The path would begin at {suggestion.movesOpeningTo}, not at your locks
                </small>{/if}
            </button>
          </ClueRow>
        {/each}
      </ul>
      {#if byPath && suggestions.length > SHOWN_AT_FIRST}
        <button class="button small quiet more" onclick={() => (showsAll = !showsAll)}>
          {showsAll ? 'Fewer' : `${suggestions.length - SHOWN_AT_FIRST} more`}
        </button>
      {/if}
    {:else}
      <p class="soft">{absence}</p>
    {/if}
  </div>
  <div class="guide-row">
    {#if isSketch}
      <ActionButton
        {guide}
        primary
        name="Finish as a unique puzzle"
        title={needsWalls(board.ruleset)
          ? 'Adds the missing markers, and clues of the chosen kinds until the puzzle is unique.'
          : 'Searches the completions for one whose markers and dots make a unique puzzle.'}
        disabled={!solutions.length}
        offersChoices={goal !== 'unique'}
        work={finishUniquely(draft, solver, goal)}
      />
      <GoalSelect {guide} />
    {:else}
      <ActionButton
        {guide}
        primary
        name={stalls ? 'Make it solvable' : 'Make it unique'}
        title="Finds a few small sets of clues of the chosen kinds, to choose from."
        disabled={!solutions.length}
        offersChoices={goal !== 'unique'}
        work={makeUnique(draft, solver, stalls && goal === 'unique' ? 'path' : goal)}
      />
      <GoalSelect {guide} />
      {#if hasSketchStage(board.ruleset) && !needsWalls(board.ruleset)}
        <ActionButton
          {guide}
          name="Try nearby solutions"
          title="Moves to a similar solution whose own markers and dots make a unique puzzle, and keeps what you chose."
          disabled={!solutions.length}
          offersChoices={goal !== 'unique'}
          work={tryNearby(draft, solver, goal)}
        />
      {/if}
    {/if}
  </div>
  <details>
    <summary>Kinds: {chosenNames.join(', ') || 'none'}</summary>
    {#if byPath && guide.view === 'true'}<p class="tier"><TierSelect {guide} /></p>{/if}
    <div class="guide-row" role="group" aria-label="Kinds of clue to suggest">
      {#each available as { id, name } (id)}
        <label>
          <input
            type="checkbox"
            checked={kinds.includes(id)}
            onchange={({ currentTarget }) => guide.choose(id, currentTarget.checked)}
          />
          {name}
        </label>
      {/each}
    </div>
  </details>
</section>

<style>
  /* Room for a full list, so that the buttons below stay where they are from edit to edit. */
  .list {
    min-height: 150px;
  }

  .suggestion {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    white-space: nowrap;
  }

  small {
    padding-left: 20px;
  }

  .moves {
    color: var(--warn);
  }

  .more {
    margin-left: 11px;
    color: var(--accent);
  }

  .tier {
    margin-bottom: 6px;
  }

  .suggestion :global(svg) {
    flex: none;
    color: var(--accent);
  }

  /* Cut short, two suggestions might read the same. */
  .words {
    flex: 1;
    white-space: normal;
  }

  summary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .last {
    color: var(--good);
    font-weight: 650;
  }

  label {
    display: flex;
    align-items: center;
    gap: 4px;
    width: calc(50% - 3px);
    min-height: 24px;
    font-size: 13px;
  }
</style>
