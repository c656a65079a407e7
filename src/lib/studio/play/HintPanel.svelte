<script lang="ts">
  import { listWords } from '$lib/english/words.ts';
  import X from '@lucide/svelte/icons/x';
  import type { Grid } from '$lib/puzzle/grid.ts';
  import type { Hints } from './hints.svelte.ts';

  const ENDINGS = {
    finished: 'There is nothing left to find.',
    stalled: 'No further step was found. If the puzzle has several solutions, you may have to choose.',
    unsolvable: 'This puzzle has no solution.',
  };

  const { hints, grid }: { hints: Hints; grid: Grid } = $props();
  const { task, hint, step, steps, position, isRevealed } = $derived(hints);
  const place = $derived(
    listWords(
      hints.cells.map((cell) => grid.nameOf(cell)),
      'and',
    ),
  );
  const links = $derived(step?.because?.filter((line) => !step.text.includes(line)) ?? []);
  const words = $derived.by(() => {
    if (task?.refusal) return `No hint could be found. ${task.refusal}`;
    if (!hint) return 'Looking for a hint…';
    if (hint.is === 'steps') return isRevealed ? step?.text : `Look at ${place}.`;
    if (hint.is !== 'mistake') return ENDINGS[hint.is];
    if (isRevealed) return `There is a wrong digit or line at ${place}.`;
    return 'Your grid has a mistake: no solution has all of your digits and lines.';
  });
</script>

<div role="status" data-testid="hint">
  {#if task}
    <div class={['notice', { warn: hint?.is === 'mistake' || task.refusal }]}>
      <div class="row">
        <h2>
          Hint{steps.length > 1 ? `, part ${position + 1} of ${steps.length}` : ''}{step && isRevealed
            ? ` · ${step.technique}`
            : ''}
        </h2>
        <button class="button icon quiet" aria-label="Close the hint" onclick={() => hints.close()}>
          <X size={15} />
        </button>
      </div>
      <p>{words}</p>
      {#if isRevealed && links.length}
        <details>
          <summary>The reasons in full</summary>
          {#each links as line, index (index)}<p>{line}</p>{/each}
        </details>
      {/if}
      {#if hints.hasMore}
        <button class="button" onclick={() => hints.more()}>
          {step ? (isRevealed ? 'Next part' : 'Show the step') : 'Show where'}
        </button>
      {:else if step}
        <button class="button" onclick={() => hints.writeIn()}>Write it in</button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .notice {
    display: grid;
    justify-items: start;
    gap: 4px;
    padding-top: 2px;
    font-size: 13px;
  }

  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: calc(100% + 6px);
  }

  h2 {
    font-size: 13px;
    font-weight: 650;
  }

  summary {
    cursor: pointer;
  }

  details p {
    margin-top: 4px;
    white-space: pre-wrap;
  }
</style>
