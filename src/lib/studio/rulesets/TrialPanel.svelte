<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { Board } from '$lib/rules/board.ts';
  import { type Design, emptyPuzzleOf, named, spelling } from '$lib/rules/composing/design.ts';
  import { rulesetWarnings } from '$lib/rules/tiling/warnings.ts';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import Picture from '../grid/Picture.svelte';
  import { Trial } from './trial.svelte.ts';

  interface Props {
    design: Design;
    faults: readonly string[];
    /** The open puzzle as it would be under this design. */
    lead?(): Puzzle;
  }

  const { design, faults, lead }: Props = $props();

  const REMARKS_SHOWN = 3;
  const SMALLER = 'A smaller grid, smaller tiles or fewer shapes make it easier.';
  const ANSWERS = {
    faulty: { tone: 'bad', icon: TriangleAlert, words: 'These rules do not fit together', more: '' },
    looking: { tone: '', icon: Hourglass, words: 'Looking for a grid…', more: '' },
    slow: { tone: '', icon: Hourglass, words: 'Still looking…', more: 'None found yet, and none ruled out.' },
    resting: {
      tone: 'warn',
      icon: TriangleAlert,
      words: 'Not known',
      more: `The search stopped without an answer. This combination may be too large to settle. ${SMALLER}`,
    },
    'too-large': {
      tone: 'warn',
      icon: TriangleAlert,
      words: 'The solver gave up',
      more: `This combination may be too large to search. ${SMALLER}`,
    },
    refused: { tone: 'warn', icon: TriangleAlert, words: 'This cannot be searched', more: '' },
    failed: { tone: 'bad', icon: TriangleAlert, words: 'A fault in Omino Studio', more: '' },
    none: {
      tone: 'bad',
      icon: CircleX,
      words: 'No grid satisfies these rules',
      more: 'The search ran to its end. Loosen a rule, or undo the last change.',
    },
    'no-tile': {
      tone: 'bad',
      icon: CircleX,
      words: 'No tile can exist under these rules',
      more: 'Only a grid with every cell uncovered satisfies them. Loosen a rule, or undo the last change.',
    },
    partly: {
      tone: 'warn',
      icon: TriangleAlert,
      words: 'Part of these rules can never be used',
      more: 'The example does without that part.',
    },
    example: { tone: 'good', icon: CircleCheck, words: 'A grid exists', more: '' },
  };

  let seed = $state(1);
  /** A new name is no new question. */
  const question = $derived(faults.length ? undefined : spelling(named(design, '')));
  const puzzle: Puzzle | undefined = $derived(
    question === undefined ? undefined : untrack(() => emptyPuzzleOf(design)),
  );
  const trial = $derived(puzzle && new Trial(puzzle, seed, () => lead?.()));
  $effect(() => trial?.start());

  const finding = $derived(trial?.finding);
  const remarks = $derived(faults.length ? faults : rulesetWarnings(design.ruleset, design.size));
  const {
    tone,
    icon: Icon,
    words,
    more,
  } = $derived(ANSWERS[finding?.is === 'example' && remarks.length ? 'partly' : (finding?.is ?? 'faulty')]);
</script>

<div class="trial">
  <div class={['notice', tone]}>
    <div class="answer" role="status" data-testid="trial">
      <strong><Icon size={17} />{words}</strong>
      {#each remarks.slice(0, REMARKS_SHOWN) as remark (remark)}<p>{remark}</p>{/each}
      {#if remarks.length > REMARKS_SHOWN}<p>And {remarks.length - REMARKS_SHOWN} more.</p>{/if}
      {#if finding && 'message' in finding}<p>{finding.message}</p>{/if}
      {#if more}<p>{more}</p>{/if}
    </div>
    {#if finding?.is === 'example'}
      <button class="button quiet" onclick={() => seed++}><Shuffle size={14} />Another</button>
    {:else if finding?.is === 'slow'}
      <button class="button quiet" onclick={() => trial?.rest()}>Stop</button>
    {:else if finding?.is === 'resting'}
      <button class="button" onclick={() => trial?.goOn()}>Keep looking</button>
    {/if}
  </div>
  {#if finding?.is === 'example'}
    <div class="picture">
      <Picture board={finding.board} solution={finding.solution} label="An example grid" />
    </div>
  {:else if puzzle}
    <div class="picture empty"><Picture board={new Board(puzzle)} /></div>
  {/if}
</div>

<style>
  .trial {
    display: grid;
    gap: 10px;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    min-height: 44px;
  }

  .good {
    background: var(--good-soft);
    color: var(--good);
  }

  .answer {
    display: grid;
    flex: 1 1 170px;
    gap: 4px;
    overflow-wrap: anywhere;
  }

  strong {
    display: flex;
    align-items: center;
    gap: 7px;
    font-weight: 650;
  }

  p,
  .button {
    font-size: 13px;
  }

  .button {
    min-height: 28px;
    padding: 0 8px;
  }

  .picture {
    width: min(100%, 320px);
    margin: 0 auto;
  }

  .empty {
    opacity: 0.4;
  }

  /* In one column the answer follows the rules, and stays in sight while they scroll. */
  @media (max-width: 860px) {
    .trial {
      display: contents;
    }

    .notice {
      position: sticky;
      bottom: 0;
      z-index: 2;
      box-shadow: 0 0 0 6px var(--panel);
    }

    .picture {
      margin-top: 10px;
    }
  }
</style>
