<script lang="ts">
  import { caveats, clockFace, mutedWords, outcomeWords, placeWords } from '$lib/play/wording.ts';
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import HintPanel from './HintPanel.svelte';
  import type { Hints } from './hints.svelte.ts';
  import type { Player } from './player.svelte.ts';

  const FAULTS_LISTED = 4;

  const { player, hints }: { player: Player; hints: Hints } = $props();
  const attempt = $derived(player.attempt);
  const { outcome, solved, handout } = $derived(attempt);
  const faults = $derived(outcome?.is === 'wrong' ? outcome.faults : []);
  const Icon = $derived(solved ? BadgeCheck : faults.length ? TriangleAlert : Info);
</script>

<div class="row">
  <button class="button primary" title="Check (K)" onclick={() => attempt.check()}>Check</button>
  <button class="button" title="Hint (H)" onclick={() => hints.more()}>Hint</button>
  <label>
    <input
      type="checkbox"
      bind:checked={() => attempt.showsConflicts, (shows) => attempt.showConflicts(shows)}
    />Show conflicts
  </label>
</div>

<HintPanel {hints} grid={player.grid} />
<div role="status" data-testid="outcome">
  {#if outcome}
    {const { headline, detail } = $derived(outcomeWords(outcome))}
    <div class={['notice', { solved, bad: faults.length }]}>
      <h2><Icon size={18} />{headline}{solved ? ` in ${clockFace(attempt.clock.shown)}` : ''}</h2>
      <p>{detail}</p>
      {#each faults.slice(0, FAULTS_LISTED) as { message, cells }, index (index)}
        <button class="fault" disabled={!cells.length} onclick={() => player.selection.select(cells)}>
          {message}
          <u>{placeWords(cells, player.grid)}</u>
        </button>
      {/each}
      {#if faults.length > FAULTS_LISTED}
        <p>{faults.length - FAULTS_LISTED} more, flagged on the grid.</p>
      {/if}
    </div>
  {/if}
</div>
{#each [...caveats(handout.board), ...mutedWords(handout)] as caveat (caveat)}<p class="notice warn">
    {caveat}
  </p>{/each}
{#if attempt.refusal}
  <p class="notice bad" role="alert">Your progress is not saved. {attempt.refusal}</p>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .primary {
    min-width: 112px;
  }

  label,
  h2 {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  label {
    min-height: 32px;
    margin-left: auto;
  }

  label,
  .notice {
    font-size: 13px;
  }

  h2 {
    font-size: 15px;
    font-weight: 650;
  }

  .solved {
    background: var(--good-soft);
    color: var(--good);
  }

  .fault {
    display: block;
    padding: 3px 0;
    border: 0;
    background: none;
    text-align: left;
    cursor: pointer;
  }
</style>
