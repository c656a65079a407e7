<script lang="ts">
  import '$lib/studio/ui/theme.css';
  import Toasts from '$lib/studio/ui/Toasts.svelte';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

{@render children()}
<Toasts />
