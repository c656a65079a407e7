<script lang="ts">
  import type { Board } from '$lib/rules/board.ts';
  import LayoutDashboard from '@lucide/svelte/icons/layout-dashboard';
  import Ban from '@lucide/svelte/icons/ban';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Lock from '@lucide/svelte/icons/lock';
  import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
  import IconFrame from './IconFrame.svelte';
  import { iconOf } from './icons.ts';
  import type { Tool } from './toolbox.ts';

  const { tool, board }: { tool: Tool; board: Board } = $props();
  const PLAIN: Partial<Record<Tool['does'], typeof Lock>> = {
    pick: MousePointer,
    regions: LayoutDashboard,
    fog: CloudFog,
    lock: Lock,
    bar: Ban,
  };
</script>

<IconFrame icon={iconOf(tool, board)} plain={PLAIN[tool.does]} />
