<script lang="ts">
  import { figure, plural } from '$lib/english/words.ts';
  import { isMisread, MISREAD } from '$lib/formats/recognise/uncounted.ts';
  import { switchedOff } from '$lib/rules/composing/kinds.ts';
  import { coloursSwap } from '$lib/rules/shading/swap.ts';
  import { estimateWords } from '$lib/wording/guidance.ts';
  import { breakdown, breakdownSoFar, headline, isUnique, proviso } from '$lib/wording/verdict.ts';
  import type { Snippet } from 'svelte';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { keepFocus } from './keep-focus.ts';
  import type { Solver } from './solver.svelte.ts';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Eye from '@lucide/svelte/icons/eye';
  import Layers from '@lucide/svelte/icons/layers';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  interface Props {
    draft: OpenDraft;
    solver: Solver;
    /** What the solving path says of a unique puzzle. */
    logic?: { readonly words: string; readonly complete: boolean };
    /** Goes last on the card. */
    children?: Snippet;
  }

  const { draft, solver, logic, children }: Props = $props();

  const { state, count, assumed, error } = $derived(solver.verdict);
  const solutions = $derived(solver.liveCount.solutions);
  const place = $derived(solver.showing ? solutions.indexOf(solver.current ?? '') : -1);
  const stepping = $derived(solver.shown !== null && solutions.length > 1);
  const counting = $derived(state === 'counting');
  const mutedCount = $derived(solver.liveCount.board.clues.filter(({ muted }) => muted).length);
  const estimate = $derived(count.exact ? undefined : solver.guide.findings.estimate);
  const noun = $derived(count.stage === 'sketch' ? 'completion' : 'solution');

  const misread = $derived(!assumed && isMisread(draft.board, count));

  const STATE_WORDS = { counting: 'still counting', limit: 'paused here', stopped: 'stopped' };
  const title = $derived.by(() => {
    if (state === 'failed') return 'no count';
    if (misread) return MISREAD;
    if (count.solutions || count.exact) return headline(count, assumed);
    return state === 'stopped' ? 'stopped' : 'searching…';
  });
  const details = $derived.by(() => {
    if (state === 'failed') return [error];
    const progress = state === 'finished' ? undefined : STATE_WORDS[state];
    const hasAssumptions = draft.work.assumptions.length > 0;
    const scope = count.solutions
      ? proviso(count, assumed)
      : proviso(count, assumed)?.replace('of this', 'for this');
    return [
      scope,
      hasAssumptions && !solver.includeAssumptions && 'assumptions left out',
      mutedCount > 0 && `${plural(mutedCount, 'clue')} muted`,
      ...switchedOff(solver.liveCount.board).map((name) => `“${name}” is off`),
      count.exact ? breakdown(count, assumed) : count.solutions ? progress : 'none found yet',
      count.solutions > 0 && coloursSwap(solver.liveCount.board) && 'swapped colours count as one',
      isUnique(count, assumed) && 'proved by a full search',
    ].filter(Boolean);
  });
  const { tone, Icon } = $derived.by(() => {
    if (state === 'failed' || misread) return { tone: 'warn', Icon: TriangleAlert };
    if (state === 'counting') return { tone: 'busy', Icon: LoaderCircle };
    if (state === 'stopped') return { tone: 'plain', Icon: CirclePause };
    if (isUnique(count, assumed))
      return { tone: logic?.complete === false ? 'warn' : 'good', Icon: CircleCheck };
    return count.solutions ? { tone: 'plain', Icon: Layers } : { tone: 'bad', Icon: CircleX };
  });
</script>

<section aria-label="Verdict" {@attach keepFocus}>
  <div class="card {tone}">
    <span class="sign"><Icon size={22} aria-hidden="true" /></span>
    <div>
      <div role="status" aria-busy={counting} data-testid="verdict" data-state={state}>
        <div class="heading">
          <p class="title">{title}</p>
          {#if logic}<p class="logic">· {logic.words}</p>{/if}
        </div>
        <p class="details">{details.join(' · ')}</p>
      </div>
      {#if breakdownSoFar(count)}<p class="details">{breakdownSoFar(count)}</p>{/if}
      {#if estimate}
        <p
          class="details"
          data-testid="estimate"
          title="From {figure(estimate.walks)} random probes of the search tree"
        >
          Estimate: about {estimateWords(estimate)}
        </p>
      {/if}
      {@render children?.()}
    </div>
  </div>

  <div class="actions">
    <button
      class="button"
      aria-pressed={solver.showing}
      disabled={!solver.showing && solver.current === undefined}
      onclick={() => (solver.showing = !solver.showing)}
    >
      <Eye size={16} aria-hidden="true" />
      <span class={{ 'visually-hidden': stepping }}>Show {noun}</span>
    </button>
    {#if stepping}
      <button
        class="button icon quiet"
        aria-label="Previous {noun}"
        data-repeats
        onclick={() => solver.step(-1)}
      >
        <ChevronLeft size={18} />
      </button>
      <span class="place" aria-live="polite">
        {place < 0 ? 'one' : figure(place + 1)} of {figure(solutions.length)}{solver.liveCount.complete
          ? ''
          : '+'}
      </span>
      <button class="button icon quiet" aria-label="Next {noun}" data-repeats onclick={() => solver.step(1)}>
        <ChevronRight size={18} />
      </button>
    {/if}
    {#if state === 'failed'}
      <button class="button last" onclick={() => solver.retry()}>Try again</button>
    {:else if state !== 'finished'}
      <button
        class={['button last', { late: counting }]}
        onclick={() => (counting ? solver.stop() : solver.goOn())}
      >
        {counting ? 'Stop' : 'Go on'}
      </button>
    {/if}
  </div>

  {#if draft.work.assumptions.length}
    <label>
      <input type="checkbox" bind:checked={solver.includeAssumptions} />
      Include assumptions in the count
    </label>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }

  .card {
    display: flex;
    gap: 10px;
    /* Room for three lines, so that what is below keeps still from edit to edit. */
    min-height: 86px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .good {
    background: var(--good-soft);
    color: var(--good);
  }

  .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }

  .warn {
    background: var(--warn-soft);
    color: var(--warn);
  }

  .sign {
    display: flex;
    align-self: start;
    margin-top: 3px;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 11px;
    overflow-x: clip;
  }

  /* Its dot hangs in the gap, and so is cut off where it starts a line. */
  .logic {
    margin-left: -7px;
    font-size: 13px;
    font-weight: 600;
  }

  .title {
    font-size: 19px;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.01em;
  }

  .title::first-letter {
    text-transform: uppercase;
  }

  .details {
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  :is(.plain, .busy) :is(.details, .sign) {
    color: var(--text-soft);
  }

  .actions,
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .place {
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .last {
    margin-left: auto;
  }

  @media (prefers-reduced-motion: no-preference) {
    .busy .sign {
      animation: turn 1.2s linear infinite;
    }
  }

  /* Most searches end within a moment, and a button that flashed up on every edit would distract. */
  .late {
    animation: appear 0.3s step-end;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
