<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { isMisread, MISREAD } from '$lib/formats/recognise/uncounted.ts';
  import type { SolvingPath } from '$lib/path/path.ts';
  import { logicWords } from '$lib/wording/path.ts';
  import { headline, isUnique, proviso } from '$lib/wording/verdict.ts';
  import type { Solver } from '../solver/solver.svelte.ts';

  /** The count in one line, for a screen on which the verdict lies below the fold. */
  const { solver, muted, graded }: { solver: Solver; muted: number; graded?: SolvingPath } = $props();
  const { state, count, assumed } = $derived(solver.verdict);
  const isKnown = $derived(state !== 'failed' && (count.exact || count.solutions > 0));
  const misread = $derived(!assumed && isMisread(solver.liveCount.board, count));
  const title = $derived(
    misread ? MISREAD : isKnown ? headline(count, assumed) : state === 'counting' ? 'searching…' : 'no count',
  );
  const scope = $derived(
    [
      graded && `· ${logicWords(graded)}`,
      proviso(count, assumed),
      muted && `${plural(muted, 'clue')} muted`,
    ].filter(Boolean),
  );
</script>

<!-- The verdict itself speaks to a screen reader. -->
<p
  class={{
    good: isKnown && isUnique(count, assumed),
    warn: misread || graded?.complete === false,
    bad: isKnown && !count.solutions && !misread,
  }}
  aria-hidden="true"
  data-testid="count-strip"
>
  <strong>{title}</strong>
  {scope.join(' · ')}
</p>

<style>
  p {
    padding: 0 10px;
    overflow: hidden;
    background: var(--sunken);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 26px;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p::first-letter {
    text-transform: uppercase;
  }

  strong {
    font-weight: 650;
  }

  .good {
    background: var(--good-soft);
    color: var(--good);
  }

  .warn {
    background: var(--warn-soft);
    color: var(--warn);
  }

  .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
