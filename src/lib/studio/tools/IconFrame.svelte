<script lang="ts">
  import { viewBox } from '$lib/shapes/bounds.ts';
  import Toggle from '@lucide/svelte/icons/toggle-right';
  import Shapes from '../grid/Shapes.svelte';
  import type { Icon } from './icons.ts';

  /** `plain` stands in for what draws nothing. */
  const { icon, plain: Plain = Toggle }: { icon: Icon | undefined; plain?: typeof Toggle } = $props();
</script>

<span aria-hidden="true">
  {#if icon}
    <svg viewBox={viewBox(icon.bounds)}><Shapes shapes={icon.shapes} /></svg>
  {:else}
    <Plain size={17} strokeWidth={1.75} />
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--icon, 32px);
    height: var(--icon, 32px);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--paper);
    color: var(--ink);
  }

  svg {
    width: 100%;
    height: 100%;
  }
</style>
