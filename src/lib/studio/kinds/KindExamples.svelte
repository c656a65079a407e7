<script lang="ts">
  import { type FormulaKind, isRulePlace } from '$lib/puzzle/formula-kind.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { Board } from '$lib/rules/board.ts';
  import { withKind } from '$lib/rules/composing/kinds.ts';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import CellHighlight from '../grid/CellHighlight.svelte';
  import Picture from '../grid/Picture.svelte';
  import type { ExampleSearch } from './example-search.svelte.ts';
  import { failingCells } from './failing-cells.ts';

  interface Props {
    kind: FormulaKind;
    search: ExampleSearch | undefined;
    onothers(): void;
  }

  const { kind, search, onothers }: Props = $props();
  const tried = $derived({ ...kind, kind: search?.kind.kind ?? kind.kind });

  /** In the look that the kind has by now. */
  function boardOf(example: Puzzle): Board {
    const { ruleset } = withKind(new Board(example), tried);
    return new Board({ ...example, ruleset });
  }

  const subject = $derived(isRulePlace(kind.place) ? 'grid' : 'clue');
  const sides = $derived([
    {
      side: 'passes',
      title: 'Passes',
      Icon: CircleCheck,
      none: `No ${subject} was found that passes. The formula may never be true.`,
    },
    {
      side: 'fails',
      title: 'Fails',
      Icon: CircleX,
      none: `No ${subject} was found that fails. The formula may always be true.`,
    },
  ] as const);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section aria-label="Examples" tabindex="0">
  {#if !search || search.fault}
    <p class="hint">Once the rule can be read, an example that passes and one that fails appear here.</p>
  {:else if search.refusal}
    <p class="notice warn" role="status">{search.refusal}</p>
  {:else}
    {#each sides as { side, title, Icon, none } (side)}
      {const example = $derived(search.found[side])}
      <div data-testid="example-{side}">
        <h3 class={side}>
          <Icon size={16} />{title}
          {#if side === 'passes' && search.state === 'resting'}
            <button class="button" onclick={() => search.goOn()}>Keep looking</button>
          {:else if side === 'passes'}
            <button class="button quiet" onclick={onothers}><Shuffle size={14} />Others</button>
          {/if}
        </h3>
        {#if example}
          {const board = $derived(boardOf(example.puzzle))}
          <Picture {board} solution={example.solution} label="An example that {side}">
            {#if side === 'fails'}<CellHighlight
                grid={board.grid}
                cells={failingCells(tried, board, example.solution)}
              />{/if}
          </Picture>
        {:else}
          <p class={['notice', { warn: search.state !== 'looking' }]} role="status">
            {{ looking: 'Looking…', resting: 'None found yet, and none ruled out.', done: none }[
              search.state
            ]}
          </p>
        {/if}
      </div>
    {/each}
  {/if}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 6px 14px;
    padding: 0 0 8px 20px;
    border-left: 1px solid var(--line);
    overflow: auto;
    font-size: 13px;
  }

  div > :global(svg) {
    max-height: max(180px, min(50dvh - 130px, 300px));
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
    font-size: 14px;
    font-weight: 650;
  }

  .passes {
    color: var(--good);
  }

  .fails {
    color: var(--bad);
  }

  .button {
    min-height: 26px;
    margin-left: auto;
    padding: 0 8px;
    font-size: 13px;
  }

  @media (max-width: 860px) {
    section {
      grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
      padding: 8px 0;
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }
</style>
