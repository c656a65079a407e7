<script lang="ts" module>
  export const TABS = ['Guide', 'Path', 'Details', 'History'];
</script>

<script lang="ts">
  import { logicWords } from '$lib/wording/path.ts';
  import { Tabs } from 'bits-ui';
  import HistoryPanel from '../draft/HistoryPanel.svelte';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import ImportNotes from '../exchange/ImportNotes.svelte';
  import Grounds from '../path/Grounds.svelte';
  import type { PathView } from '../path/path-view.svelte.ts';
  import PathPanel from '../path/PathPanel.svelte';
  import GuidePanel from '../solver/GuidePanel.svelte';
  import type { Solver } from '../solver/solver.svelte.ts';
  import VerdictPanel from '../solver/VerdictPanel.svelte';
  import DetailsPanel from './DetailsPanel.svelte';

  interface Props {
    draft: OpenDraft;
    solver: Solver;
    pathView: PathView;
    tab: string;
  }

  let { draft, solver, pathView, tab = $bindable() }: Props = $props();
  const { live } = $derived(pathView);
  const logic = $derived(live.graded && { words: logicWords(live.graded), complete: live.graded.complete });

  function showStep(step: number): void {
    tab = 'Path';
    pathView.goTo(step);
  }
</script>

<aside aria-label="Solver and details">
  <div class="verdict">
    <VerdictPanel {draft} {solver} {logic}>
      {#if live.isUnique}<Grounds {live} onshow={showStep} />{/if}
    </VerdictPanel>
    <ImportNotes {draft} count={solver.verdict.assumed ? undefined : solver.verdict.count} />
  </div>
  <Tabs.Root bind:value={tab} class="side-tabs">
    <Tabs.List aria-label="Panels">
      {#each TABS as name (name)}<Tabs.Trigger value={name}>{name}</Tabs.Trigger>{/each}
    </Tabs.List>
    <Tabs.Content value="Guide"><GuidePanel {draft} {solver} /></Tabs.Content>
    <!-- These are built only while in sight, so that they cost an edit nothing. -->
    <Tabs.Content value="Path">
      {#if tab === 'Path'}<PathPanel
          view={pathView}
          hasAssumptions={draft.work.assumptions.length > 0}
        />{/if}
    </Tabs.Content>
    <Tabs.Content value="Details">
      {#if tab === 'Details'}<DetailsPanel {draft} />{/if}
    </Tabs.Content>
    <Tabs.Content value="History">
      {#if tab === 'History'}<HistoryPanel {draft} />{/if}
    </Tabs.Content>
  </Tabs.Root>
</aside>

<style>
  aside,
  aside :global(.side-tabs) {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }

  .verdict {
    display: grid;
    flex: none;
    gap: 8px;
    max-height: 55%;
    padding: 14px;
    overflow: auto;
  }

  aside :global(.side-tabs > [role='tablist']) {
    display: flex;
    padding: 0 6px;
    border-bottom: 1px solid var(--line);
  }

  aside :global(.side-tabs > * > [role='tab']) {
    margin-bottom: -1px;
    padding: 8px 10px;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--text-soft);
    font-weight: 550;
    cursor: pointer;
  }

  aside :global(.side-tabs > * > [aria-selected='true']) {
    border-color: var(--accent);
    color: var(--text);
  }

  aside :global(.side-tabs > [role='tabpanel']) {
    position: relative;
    flex: 1;
    padding: 14px;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  @media (max-width: 900px) {
    .verdict {
      max-height: none;
      padding-block: 10px;
    }
  }
</style>
