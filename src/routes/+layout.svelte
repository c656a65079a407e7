<script lang="ts">
  import '$lib/studio/ui/theme.css';
  import { guardDoubleClicks } from '$lib/studio/ui/double-click.ts';
  import { theme } from '$lib/studio/ui/theme.svelte.ts';
  import Toasts from '$lib/studio/ui/Toasts.svelte';
  import { onMount, type Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
  theme.restore();
  onMount(guardDoubleClicks);
</script>

{@render children()}
<Toasts />
