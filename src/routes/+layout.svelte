<script lang="ts">
  import '$lib/studio/ui/theme.css';
  import { theme } from '$lib/studio/ui/theme.svelte.ts';
  import Toasts from '$lib/studio/ui/Toasts.svelte';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
  theme.restore();
</script>

{@render children()}
<Toasts />
