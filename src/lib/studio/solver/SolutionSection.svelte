<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Pin from '@lucide/svelte/icons/pin';
  import ActionButton from './ActionButton.svelte';
  import { randomGrid } from './actions.ts';
  import type { Solver } from './solver.svelte.ts';

  const { solver }: { solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { target, records } = $derived(guide);
  const isOnShow = $derived(solver.shown !== null && solver.current === target);
</script>

<section class="guide-section" aria-label="Work from a solution">
  <details>
    <summary>Work from a solution</summary>
    <div class="guide-row">
      <ActionButton
        {guide}
        name="Random solved grid"
        title="Shows a random solution that respects what is placed and painted, and pins it as the target."
        work={randomGrid(solver)}
      />
      <button
        class="button"
        title="Flips between two solutions, and marks where they differ."
        disabled={solver.liveCount.solutions.length < 2}
        onclick={() => solver.flip()}
      >
        <ArrowLeftRight size={15} aria-hidden="true" />Flip two
      </button>
      {#if solver.shown && !isOnShow}
        <button class="button" onclick={() => (records.target = solver.current)}>
          <Pin size={15} aria-hidden="true" />Pin this one as the target
        </button>
      {/if}
    </div>
  </details>
  {#if records.target}
    <div class="guide-row">
      <p class="state">{target ? 'Suggestions keep your target.' : 'Your target no longer fits.'}</p>
      {#if target && !isOnShow}
        <button class="button small" onclick={() => solver.show(target)}>Show it</button>
      {/if}
      <button class="button small" onclick={() => (records.target = undefined)}>Unpin</button>
    </div>
  {/if}
</section>

<style>
  /* It follows the other folded choices. */
  section {
    margin-top: -10px;
  }

  .state {
    flex: 1;
  }
</style>
