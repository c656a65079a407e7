<script lang="ts">
  import { boundsOf, viewBox } from '$lib/shapes/bounds.ts';
  import { clueShapes, frameShapes, inPaintOrder, puzzleScene } from '$lib/drawing/scene.ts';
  import { reviewGroups } from '$lib/formats/recognise/review.ts';
  import type { PlacedClue } from '$lib/rules/core/kind.ts';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import Shapes from '../grid/Shapes.svelte';
  import ClueReading from './ClueReading.svelte';

  const { draft }: { draft: OpenDraft } = $props();
  const { board } = $derived(draft);
  const groups = $derived(reviewGroups(board));
  const scene = $derived(puzzleScene(board));
  /** The group that is unfolded, by its place in the list. */
  let unfolded: number | undefined = $state();
  let pointed: readonly number[] = $state.raw([]);
  const lit = $derived(
    pointed.flatMap((index) => board.clues[index] ?? []).map((clue) => ({ ...clue, invisible: false })),
  );

  function placeOf({ cells, from }: PlacedClue): string {
    return from ?? (cells.length ? board.grid.nameOf(cells[0]) : 'no cell');
  }
</script>

<div class="review">
  <ul onpointerleave={() => (pointed = [])}>
    {#each groups as { name, guessed, invisible, indexes }, place (place)}
      {const Chevron = $derived(unfolded === place ? ChevronDown : ChevronRight)}
      <li onpointerenter={() => (pointed = indexes)} onfocusin={() => (pointed = indexes)}>
        <button
          class="button quiet"
          aria-expanded={unfolded === place}
          onclick={() => (unfolded = unfolded === place ? undefined : place)}
        >
          <Chevron size={14} />
          <span>
            {name}{indexes.length > 1 ? ` ×${indexes.length}` : ''}
            <small class="soft">
              {invisible ? 'counted, but not drawn' : guessed ? 'guessed, and counted' : 'not counted'}
            </small>
          </span>
        </button>
        <ClueReading {draft} index={indexes} subject="every {name}" />
      </li>
      {#each unfolded === place ? indexes : [] as index (index)}
        {const at = $derived(placeOf(board.clues[index]))}
        <li class="single" onpointerenter={() => (pointed = [index])} onfocusin={() => (pointed = [index])}>
          <span>{at}</span>
          <ClueReading {draft} {index} subject="{name} at {at}" />
        </li>
      {/each}
    {:else}
      <li class="soft">Every clue is in the count, and none is a guess.</li>
    {/each}
  </ul>
  <svg viewBox={viewBox(boundsOf(board.size, scene))} aria-hidden="true">
    <rect width={board.size} height={board.size} />
    <g opacity={lit.length ? 0.18 : 1}><Shapes shapes={scene} /></g>
    {#if lit.length}<Shapes shapes={inPaintOrder([...frameShapes(board), ...clueShapes(board, lit)])} />{/if}
  </svg>
</div>

<style>
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 320px;
    align-items: start;
    gap: 20px;
  }

  ul {
    max-height: 340px;
    margin: 0;
    padding: 3px;
    overflow: auto;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 40px;
    padding: 2px 0;
  }

  li > .quiet {
    flex: 1;
    justify-content: start;
    padding: 2px 6px;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .single {
    padding-left: 28px;
  }

  rect {
    fill: var(--paper);
  }

  @media (max-width: 760px) {
    .review {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
