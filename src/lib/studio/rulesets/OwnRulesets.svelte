<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { BLANK_DESIGN, type Design, designFaults, emptyPuzzleOf } from '$lib/rules/composing/design.ts';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import { onMount } from 'svelte';
  import Modal from '../ui/Modal.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import Composer from './Composer.svelte';
  import { KeptRulesets } from './kept.svelte.ts';
  import KeptRuleset from './KeptRuleset.svelte';
  import { Workshop } from './workshop.svelte.ts';

  const { onstart }: { onstart(puzzle: Puzzle): void } = $props();

  const kept = new KeptRulesets((news) => toasts.show(news));
  const workshop = new Workshop(
    () => 'home',
    () => BLANK_DESIGN,
  );
  let open = $state(false);
  const unfinished = $derived(workshop.changed && !kept.holds(workshop.design));

  onMount(() => void workshop.resume());
  // The dialog may have kept, renamed or deleted some.
  $effect(() => void (open || kept.refresh()));

  function edit(design: Design): void {
    workshop.startFrom(design);
    open = true;
  }

  function start(): void {
    const puzzle = emptyPuzzleOf(workshop.design);
    workshop.finish();
    open = false;
    onstart(puzzle);
  }
</script>

<svelte:window onfocus={() => kept.refresh()} />

<div class="own">
  <ul>
    <li class="card invent">
      <span class="emblem"><WandSparkles size={30} /></span>
      <div>
        <button class="card-opener" onclick={() => (open = true)}>Invent a ruleset</button>
        <p class="soft">
          {unfinished
            ? `Go on with “${workshop.design.ruleset.name}”, which is as you left it.`
            : 'Compose your own tiling rules, and see at once whether any grid satisfies them.'}
        </p>
      </div>
    </li>
    {#each kept.items as item (item.key)}
      <li class="card">
        <KeptRuleset
          {item}
          {kept}
          verb="New"
          onchoose={() =>
            designFaults(item.value).length ? edit(item.value) : onstart(emptyPuzzleOf(item.value))}
          onedit={() => edit(item.value)}
        />
      </li>
    {/each}
  </ul>
</div>

<Modal bind:open title="Invent a ruleset" width={1160}>
  <Composer {workshop}>
    {#snippet actions()}
      <button class="button primary" disabled={workshop.faults.length > 0} onclick={start}>
        Start a puzzle
      </button>
    {/snippet}
  </Composer>
</Modal>

<style>
  .own {
    margin-top: 12px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
    gap: 12px;
  }

  li {
    padding: 12px;
  }

  .invent {
    display: grid;
    grid-template-columns: 76px 1fr;
    align-items: center;
    gap: 14px;
  }

  .emblem {
    display: grid;
    place-items: center;
    height: 76px;
    border-radius: 9px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .card-opener {
    font-size: 15px;
  }

  p {
    margin-top: 4px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
</style>
