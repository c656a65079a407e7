<script lang="ts">
  import { paintOf } from './ColourPatterns.svelte';
  import type { Mode } from './modes.ts';

  const { mode }: { mode: Mode } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  <rect class="cell" x="1.5" y="1.5" width="21" height="21" rx="2" />
  {#if mode === 'digits'}
    <text x="12" y="17.5" font-size="15">5</text>
  {:else if mode === 'corner'}
    <text x="6.5" y="10" font-size="8">1</text>
    <text x="17.5" y="10" font-size="8">2</text>
    <text x="6.5" y="20" font-size="8">3</text>
  {:else if mode === 'centre'}
    <text x="12" y="15" font-size="8.5">123</text>
  {:else if mode === 'colours'}
    <g transform="translate(2 2) scale(20)">
      <!-- Twice over, as a tint this small would be too faint. -->
      {#each [2, 7, 2, 7] as colour, index (index)}
        <rect x={(index % 2) / 2} width="0.5" height="1" fill={paintOf(colour)} />
      {/each}
    </g>
  {:else if mode === 'shaded'}
    <rect x="1.5" y="1.5" width="21" height="21" rx="2" fill="var(--text-soft)" fill-opacity="0.55" />
  {:else if mode === 'unshaded'}
    <circle cx="16.5" cy="7.5" r="3" fill="none" stroke="var(--good)" stroke-width="1.5" />
  {:else}
    <path class="cell" d="M12 2V22M2 12H22" />
    <path class="line" d={mode === 'border' ? 'M12 2.5V12H21.5' : 'M6.5 6.5V17.5H17.5'} />
  {/if}
</svg>

<style>
  svg {
    width: 24px;
    height: 24px;
  }

  text {
    fill: currentColor;
    font-weight: 600;
    text-anchor: middle;
  }

  .cell {
    fill: none;
    stroke: var(--text-soft);
    stroke-opacity: 0.6;
  }

  .line {
    fill: none;
    stroke: var(--good);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
