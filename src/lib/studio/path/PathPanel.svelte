<script lang="ts">
  import { legendOf } from '$lib/walkthrough/step-shapes.ts';
  import Download from '@lucide/svelte/icons/download';
  import Info from '@lucide/svelte/icons/info';
  import { walkthroughOf } from '$lib/walkthrough/document.ts';
  import { downloadFile } from '../draft/download.ts';
  import { titleOf } from '../draft/wording.ts';
  import ClueList from './ClueList.svelte';
  import OrderMap from './OrderMap.svelte';
  import { LISTS, type PathView } from './path-view.svelte.ts';
  import PathChart from './PathChart.svelte';
  import StepList from './StepList.svelte';
  import WhyPanel from './WhyPanel.svelte';

  const { view, hasAssumptions }: { view: PathView; hasAssumptions: boolean } = $props();
  const { live, board, steps, subject } = $derived(view);
  let explains = $state(false);

  function download(): void {
    if (!live.path) return;
    const page = new Blob([walkthroughOf(live.path, board)], { type: 'text/html' });
    downloadFile(`${titleOf(board.puzzle)} walkthrough.html`, page);
  }
</script>

<div class="path" role="group" aria-label="Solving path" aria-busy={live.isWorking} data-path-keys>
  {#if hasAssumptions}<p class="soft">The path leaves out your assumptions.</p>{/if}
  {#if !steps.length || !live.path?.complete}<p class={live.failure ? 'notice warn' : 'soft'}>
      {view.endWords}
    </p>{/if}
  {#if live.failure}<button class="button" onclick={() => live.retry()}>Try again</button>{/if}
  {#if steps.length}
    <PathChart {view} />
    <div class="row">
      {#each LISTS as list (list)}
        <button class="button quiet" aria-pressed={view.list === list} onclick={() => (view.list = list)}>
          {list}
        </button>
      {/each}
      <button
        class="button icon quiet last"
        title="What the marks mean"
        aria-label="What the marks mean"
        aria-pressed={explains}
        onclick={() => (explains = !explains)}
      >
        <Info size={16} />
      </button>
      <button
        class="button icon quiet"
        title="Download a walkthrough"
        aria-label="Download a walkthrough"
        disabled={live.isWorking}
        onclick={download}
      >
        <Download size={16} />
      </button>
    </div>
    {#if explains}<p class="notice">
        {legendOf(view.board)} Click a cell or an edge to ask why, and choose a tool to go back to editing.
      </p>{/if}
    {#if subject}<WhyPanel {view} {subject} />{/if}
    <div class="list">
      {#if view.list === 'Steps'}<StepList {view} />
      {:else if view.list === 'Order'}<OrderMap {view} />
      {:else}<ClueList {view} />{/if}
    </div>
  {/if}
</div>

<style>
  .path {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: calc(100% + 20px);
    margin-block: -6px -14px;
  }

  p {
    font-size: 12.5px;
  }

  .row {
    display: flex;
    gap: 2px;
    font-size: 13px;
  }

  .last {
    margin-left: auto;
  }

  .list {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 120px;
  }

  .path :global(.tier-rule) {
    --tier: light-dark(#b4b7c1, #5a6070);
  }

  .path :global(.tier-pattern) {
    --tier: light-dark(#7683e6, #8290ee);
  }

  .path :global(:is(.tier-what-if, .tier-cases)) {
    --tier: light-dark(#d98a00, #f0b040);
  }

  .path :global(.tier-search) {
    --tier: var(--bad);
  }

  @media (max-width: 900px) {
    .list {
      flex: none;
      height: 340px;
    }
  }
</style>
