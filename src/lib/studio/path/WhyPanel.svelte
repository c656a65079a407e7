<script lang="ts">
  import { type Subject, subjectWords, why } from '$lib/walkthrough/why.ts';
  import X from '@lucide/svelte/icons/x';
  import type { PathView } from './path-view.svelte.ts';
  import ShapesLeft from './ShapesLeft.svelte';
  import { answerWords } from './wording.ts';

  const { view, subject }: { view: PathView; subject: Subject } = $props();
  const { board, moments } = $derived(view);
  const { grid } = $derived(board);
  const cell = $derived('cell' in subject ? subject.cell : undefined);
  const SIDES = [
    ['Top', -1, 0],
    ['Right', 0, 1],
    ['Bottom', 1, 0],
    ['Left', 0, -1],
  ] as const;
</script>

{#snippet question(about: Subject, label: string)}
  {const answer = $derived(why(about, moments, grid))}
  <button
    class="button"
    title={answerWords(answer)}
    aria-label="Why? {'edge' in about ? `${label} edge, ` : ''}{subjectWords(about, grid)}"
    aria-pressed={JSON.stringify(about) === JSON.stringify(subject)}
    onclick={() => view.ask(about)}
  >
    {label}
  </button>
{/snippet}

<section class="notice" aria-label="Why?" data-testid="why">
  <div class="row">
    <p>{answerWords(why(subject, moments, grid))}</p>
    <button class="button icon quiet" aria-label="Close" onclick={() => (view.subject = undefined)}>
      <X size={15} />
    </button>
  </div>
  {#if cell !== undefined}
    <div class="row" data-repeats>
      {@render question({ cell }, 'Why?')}
      {#each { length: board.size }, index}{@render question(
          { cell, digit: index + 1 },
          `${index + 1}`,
        )}{/each}
      {#if board.ruleset.shading}{@render question({ cell, colour: true }, 'Colour')}{/if}
    </div>
    {#if board.ruleset.tiling}
      <div class="row" data-repeats>
        {#each SIDES as [name, down, right] (name)}
          {const other = $derived(grid.step(cell, down, right))}
          {#if other !== undefined}{@render question({ edge: grid.edgeBetween(cell, other) }, name)}{/if}
        {/each}
      </div>
      <ShapesLeft {view} {cell} />
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 4px;
    padding-top: 4px;
    font-size: 12.5px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }

  p {
    flex: 1;
    font-weight: 600;
  }

  .row .button {
    min-width: 24px;
    min-height: 26px;
    padding: 0 5px;
  }
</style>
