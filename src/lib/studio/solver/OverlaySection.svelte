<script lang="ts">
  import { figure } from '$lib/english/words.ts';
  import { LAYER_OVERLAYS } from './layers.ts';
  import type { Overlay } from './overlays.svelte.ts';
  import type { Solver } from './solver.svelte.ts';

  const { solver }: { solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { layers } = $derived(solver.liveCount.board);
  const hasEdges = $derived(layers.some(({ flags }) => flags.some(({ per }) => per === 'edge')));
  const unsettled = $derived(guide.findings.forced?.unsettled);

  const NAMES: readonly (readonly [Overlay, string])[] = [
    ['candidates', 'Candidates'],
    ['borders', 'Borders'],
    ['differences', 'Differences'],
    ['spare', 'Spare'],
  ];
  const progress = $derived.by(() => {
    if (unsettled) return `${figure(unsettled)} not settled yet`;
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
  <div class="guide-row overlays">
    {#each NAMES as [overlay, name] (overlay)}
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
  <details>
    <summary>What the marks mean</summary>
    <dl>
      <dt>4</dt>
      <dd>In some solution. A blank cell can take any digit.</dd>
      <dt class="forced">4</dt>
      <dd>In every solution.</dd>
      <dt class="finishing">4</dt>
      <dd>In just one: as a given it would finish the puzzle.</dd>
      <dt class="unsettled">4 ?</dt>
      <dd>Not settled yet. Impossible digits are left out.</dd>
      {#each layers.flatMap(({ field }) => LAYER_OVERLAYS[field].legend) as { sign, name, means } (name)}
        <dt class="certain" aria-label={name}>{sign}</dt>
        <dd>{means}</dd>
      {/each}
      <dt class="open" aria-label="Dashes or shading">╍</dt>
      <dd>Shaded cells{hasEdges ? ' and dashed edges' : ''} differ between solutions.</dd>
    </dl>
  </details>
</section>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 20px;
  }

  h2 {
    flex: 1;
  }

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
