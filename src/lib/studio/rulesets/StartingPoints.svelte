<script lang="ts">
  import { BLANK_DESIGN, type Design, presetDesign } from '$lib/rules/composing/design.ts';
  import { PRESETS } from '$lib/rules/presets.ts';
  import Emblem from '../grid/Emblem.svelte';
  import type { KeptRulesets } from './kept.ts';
  import KeptRuleset from './KeptRuleset.svelte';

  const { size, kept, onchoose }: { size: number; kept: KeptRulesets; onchoose(design: Design): void } =
    $props();
</script>

<div class="points">
  <h3 class="eyebrow">Presets</h3>
  <ul>
    {#each PRESETS as preset (preset.id)}
      {const design = $derived(presetDesign(preset, size))}
      <li class="preset">
        <Emblem id={preset.id} />
        <div>
          <button
            class="card-opener"
            aria-label="Start from {design.ruleset.name}"
            onclick={() => onchoose(design)}
          >
            {design.ruleset.name}
          </button>
          <p class="hint">{preset.summary}</p>
        </div>
      </li>
    {/each}
    <li>
      <button
        class="card-opener"
        aria-label="Start from nothing"
        onclick={() => onchoose({ ...BLANK_DESIGN, size })}
      >
        Nothing
      </button>
      <p class="hint">Tiles of any shape, and no rules for them yet.</p>
    </li>
  </ul>
  <h3 class="eyebrow">Kept by you</h3>
  {#if kept.items.length}
    <ul>
      {#each kept.items as item (item.key)}
        <li><KeptRuleset {item} {kept} verb="Start from" onchoose={() => onchoose(item.value)} /></li>
      {/each}
    </ul>
  {:else}
    <p class="hint">Rulesets that you keep appear here and on the home page.</p>
  {/if}
</div>

<style>
  .points {
    display: grid;
    gap: 8px;
    padding: 14px 0;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
    gap: 8px;
  }

  ul + h3 {
    margin-top: 10px;
  }

  li {
    position: relative;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }

  li:hover {
    border-color: var(--accent);
  }

  .preset {
    display: grid;
    grid-template-columns: 56px 1fr;
    align-items: center;
    gap: 12px;
  }

  li :global(.card-opener) {
    padding: 0;
    border: 0;
    background: none;
    font-weight: 620;
    text-align: left;
    cursor: pointer;
  }

  li :global(.card-opener::after) {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
