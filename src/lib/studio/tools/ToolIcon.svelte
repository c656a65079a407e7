<script lang="ts">
  import { viewBox } from '$lib/shapes/bounds.ts';
  import type { Board } from '$lib/rules/board.ts';
  import Toggle from '@lucide/svelte/icons/toggle-right';
  import LayoutDashboard from '@lucide/svelte/icons/layout-dashboard';
  import Ban from '@lucide/svelte/icons/ban';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Lock from '@lucide/svelte/icons/lock';
  import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Shapes from '../grid/Shapes.svelte';
  import { iconOf } from './icons.ts';
  import type { Tool } from './toolbox.ts';

  const { tool, board }: { tool: Tool; board: Board } = $props();
  const icon = $derived(iconOf(tool, board));
  const PLAIN: Partial<Record<Tool['does'], typeof Toggle>> = {
    pick: MousePointer,
    regions: LayoutDashboard,
    fog: CloudFog,
    lock: Lock,
    bar: Ban,
  };
  const Plain = $derived(PLAIN[tool.does] ?? Toggle);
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
