<script lang="ts">
  import type { Solution } from '$lib/puzzle/puzzle.ts';
  import { backToSketch, finishSketch, hasSketchStage } from '$lib/rules/tiling/stages.ts';
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';

  /** `solution` is the one shown on the grid. */
  const { draft, solution }: { draft: OpenDraft; solution: Solution | null } = $props();
  const { ruleset, size, stage } = $derived(draft.board);
  const assumed = $derived(draft.work.assumptions.length);

  function finish(): void {
    if (!solution) return;
    draft.edit('Finish from a solution', { puzzle: finishSketch(draft.puzzle, solution), assumptions: [] });
  }
</script>

<div class="bar">
  <p class="ruleset"><strong>{ruleset.name}</strong> <span class="soft">{size}×{size}</span></p>
  {#if stage === 'sketch'}
    <p class="stage sketch" data-testid="stage" title="Blank cells and edges are undecided.">
      <PencilLine size={14} />Sketch
    </p>
    <button
      class={['button', { primary: solution }]}
      disabled={!solution}
      title={solution ? 'Adds every missing marker and dot.' : 'Show a completion first.'}
      onclick={finish}
    >
      Finish from this solution
    </button>
  {:else if hasSketchStage(ruleset)}
    <p class="stage" data-testid="stage" title="The real rules: a blank means that there is no clue.">
      <BadgeCheck size={14} />Final
    </p>
    <button
      class="button quiet"
      onclick={() => draft.edit('Back to sketch', { puzzle: backToSketch(draft.puzzle) })}
    >
      Back to sketch
    </button>
  {/if}
  {#if assumed}
    <button class="button quiet" onclick={() => draft.edit('Clear the assumptions', { assumptions: [] })}>
      Clear {assumed === 1 ? '1 assumption' : `${assumed} assumptions`}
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

  @media (max-width: 600px) {
    .ruleset:has(+ .stage) {
      display: none;
    }

    .bar {
      gap: 4px;
      font-size: 12px;
    }
  }
</style>
