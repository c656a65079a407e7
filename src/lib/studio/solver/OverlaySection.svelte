<script lang="ts">
  import { capitalised, figure, listWords } from '$lib/english/words.ts';
  import type { View } from './guide.svelte.ts';
  import { LAYER_OVERLAYS } from './layers.ts';
  import type { Overlay } from './overlays.svelte.ts';
  import type { Solver } from './solver.svelte.ts';
  import TierSelect from './TierSelect.svelte';

  const { solver }: { solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { board } = $derived(solver.liveCount);
  const { layers } = $derived(board);
  const overlays = $derived(layers.map(({ field }) => LAYER_OVERLAYS[field]));
  const hasEdges = $derived(layers.some(({ flags }) => flags.some(({ per }) => per === 'edge')));
  const unsettled = $derived(guide.findings.forced?.unsettled);

  const VIEWS: readonly (readonly [View, string, string])[] = [
    ['logic', 'What a solver knows', 'What logic reaches from the present clues.'],
    ['true', 'True candidates', 'What holds in some solution, and in every one.'],
  ];
  const ENDINGS = {
    stalled: '',
    solved: 'Reaches the end',
    contradiction: 'A contradiction',
    'cut-short': 'Cut short',
  };
  const ending = $derived(guide.knowledge?.soFar?.ending);
  const names: readonly (readonly [Overlay, string])[] = $derived([
    ['candidates', 'Candidates'],
    [
      'borders',
      capitalised(
        listWords(
          overlays.map(({ name }) => name),
          'and',
        ),
      ),
    ],
    ['differences', 'Differences'],
    ['spare', 'Spare'],
  ]);
  const progress = $derived.by(() => {
    if (unsettled && guide.view === 'true') return `${figure(unsettled)} not settled yet`;
    return guide.stopped ? 'Stopped' : 'Still working';
  });
</script>

<section
  class="guide-section"
  aria-labelledby="overlay-heading"
  data-unsettled={unsettled}
  data-working={guide.working}
>
  <header>
    <h2 id="overlay-heading">On the grid</h2>
    {#if guide.working}
      <p class="soft">{progress}</p>
      <button
        class="button small quiet"
        aria-label={guide.stopped ? 'Resume guidance' : 'Pause guidance'}
        onclick={() => (guide.stopped ? guide.goOn() : guide.stop())}
      >
        {guide.stopped ? 'Resume' : 'Pause'}
      </button>
    {/if}
  </header>
  <div class="guide-row overlays" role="group" aria-label="View">
    {#each VIEWS as [view, name, title] (view)}
      <button
        class="button small"
        {title}
        aria-pressed={guide.view === view}
        onclick={() => (guide.chosenView = view)}
      >
        {name}
      </button>
    {/each}
  </div>
  {#if guide.view === 'logic'}
    <div class="guide-row">
      <TierSelect {guide} />
      <p class="soft">{ending ? ENDINGS[ending] : ''}</p>
    </div>
  {:else}
    <div class="guide-row overlays">
      {#each names as [overlay, name] (overlay)}
        {#if layers.length || overlay !== 'borders'}
          <button
            class="button small"
            aria-pressed={guide.overlays.has(overlay)}
            onclick={() => guide.overlays.toggle(overlay)}
          >
            {name}
          </button>
        {/if}
      {/each}
    </div>
  {/if}
  {#each overlays.flatMap(({ note }) => note?.(board) ?? []) as note (note)}<p class="soft note">
      {note}
    </p>{/each}
  <details>
    <summary>What the marks mean</summary>
    {#if guide.view === 'logic'}
      <p class="soft">
        Large digits are deduced, and small ones are the candidates that logic leaves. A cell with many is
        blank.
        {#if hasEdges}A blue line is a border, a short bar is a join, and a finished tile is coloured.{/if}
      </p>
    {:else}
      <dl>
        <dt>4</dt>
        <dd>In some solution. A blank cell can take any digit.</dd>
        <dt class="forced">4</dt>
        <dd>In every solution.</dd>
        <dt class="finishing">4</dt>
        <dd>In just one: as a given it would finish the puzzle.</dd>
        <dt class="unsettled">4 ?</dt>
        <dd>Not settled yet. Impossible digits are left out.</dd>
        {#each overlays.flatMap(({ legend }) => legend) as { sign, name, means } (name)}
          <dt class="certain" aria-label={name}>{sign}</dt>
          <dd>{means}</dd>
        {/each}
        <dt class="open" aria-label="Dashes or a tint">╍</dt>
        <dd>Tinted cells{hasEdges ? ' and dashed edges' : ''} differ between solutions.</dd>
      </dl>
    {/if}
  </details>
</section>

<style>
  header .button {
    color: var(--accent);
  }

  .overlays {
    gap: 4px;
  }

  .overlays .button {
    flex: auto;
    padding-inline: 6px;
  }

  .overlays [aria-pressed='true'] {
    font-weight: 650;
  }

  .note {
    font-size: 12.5px;
  }

  dl {
    display: grid;
    grid-template-columns: 26px 1fr;
    gap: 3px 6px;
    margin: 0;
    font-size: 12.5px;
  }

  dt {
    text-align: center;
  }

  dd {
    margin: 0;
    color: var(--text-soft);
  }

  .forced {
    color: var(--accent);
    font-size: 17px;
    line-height: 1;
  }

  .finishing {
    color: var(--good);
    font-weight: 750;
    text-decoration: underline;
  }

  .unsettled {
    color: var(--text-soft);
    font-style: italic;
    font-weight: 300;
  }

  .certain {
    color: var(--certain);
  }

  .open {
    color: var(--open);
  }
</style>
