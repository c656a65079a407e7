<script lang="ts">
  import Studio from '$lib/studio/library/Studio.svelte';
</script>

<Studio />
