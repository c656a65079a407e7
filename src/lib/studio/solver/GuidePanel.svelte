<script lang="ts">
  import { isUnique } from '$lib/wording/verdict.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import './guide.css';
  import { keepFocus } from './keep-focus.ts';
  import MutedSection from './MutedSection.svelte';
  import OverlaySection from './OverlaySection.svelte';
  import SolutionSection from './SolutionSection.svelte';
  import type { Solver } from './solver.svelte.ts';
  import SpareSection from './SpareSection.svelte';
  import SuggestSection from './SuggestSection.svelte';
  import TroubleSection from './TroubleSection.svelte';

  const { draft, solver }: { draft: OpenDraft; solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { state, count, assumed } = $derived(solver.verdict);
  const broken = $derived(guide.breaks.length > 0 || guide.findings.basis === 'clash');
  const open = $derived(state !== 'failed' && !broken && !isUnique(count, assumed));
  const listed = $derived(
    guide.findings.basis === 'list' && count.stage === 'final' && draft.puzzle.clues.length > 0,
  );
  const refusal = $derived(guide.findings.refusal ?? guide.advice?.refusal ?? guide.knowledge?.refusal);
</script>

<div class="guide" role="group" aria-label="Guidance" {@attach keepFocus}>
  <OverlaySection {solver} />
  {#if refusal}<p class="notice warn">The guidance stopped short. {refusal}</p>{/if}
  {#if broken}<TroubleSection {draft} {solver} />{/if}
  {#if open || guide.stalls}<SuggestSection {draft} {solver} />{/if}
  {#if open}<SolutionSection {solver} />{/if}
  {#if listed}<SpareSection {draft} {solver} />{/if}
  <MutedSection {draft} {guide} />
</div>

<style>
  .guide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
  }
</style>
