<script lang="ts">
  import Studio from '$lib/studio/shell/Studio.svelte';
</script>

<Studio />
