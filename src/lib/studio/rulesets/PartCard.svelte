<script lang="ts">
  import type { Shape } from '$lib/shapes/shapes.ts';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Shapes from '../grid/Shapes.svelte';

  interface Props {
    label: string;
    /** How its clues look, in a picture `span` cells wide. */
    figure?: { readonly shapes: readonly Shape[]; readonly span: number };
    onremove(): void;
    children: Snippet;
  }

  const { label, figure, onremove, children }: Props = $props();

  function remove({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The focus would otherwise fall back to the top of the dialog.
    currentTarget.closest('section')?.focus({ preventScroll: true });
    onremove();
  }
</script>

<div class="part" role="group" aria-label={label}>
  {#if figure}
    <svg viewBox="-0.03 -0.03 {figure.span + 0.06} 1.06" width={figure.span > 1 ? 56 : 40} aria-hidden="true">
      {#each { length: figure.span }, x}<rect class="cell" {x} width="1" height="1" />{/each}
      <Shapes shapes={figure.shapes} />
    </svg>
  {/if}
  <div class="words">{@render children()}</div>
  <button class="button quiet icon" aria-label="Remove" title="Remove" onclick={remove}>
    <X size={16} />
  </button>
</div>

<style>
  .part {
    display: flex;
    align-items: start;
    gap: 4px 12px;
    padding: 4px 4px 4px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  svg {
    flex: none;
    margin-top: 6px;
  }

  .cell {
    fill: var(--paper);
    stroke: var(--text-soft);
    stroke-width: 0.025;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .words :global(.chips) {
    margin: 2px 0 6px;
  }

  button {
    margin-top: 2px;
    color: var(--text-soft);
  }

  @media (max-width: 480px) {
    .part {
      column-gap: 4px;
    }

    svg {
      display: none;
    }
  }
</style>
