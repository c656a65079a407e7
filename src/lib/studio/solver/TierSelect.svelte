<script lang="ts">
  import type { Guide } from './guide.svelte.ts';

  const { guide }: { guide: Guide } = $props();
  const { tier } = $derived(guide);
</script>

<label>
  Steps up to
  <select bind:value={tier.value}>
    <option value="rule">plain rules</option>
    <option value="pattern">patterns</option>
    <option value="what-if">what-ifs</option>
    <option value="cases">cases</option>
  </select>
</label>

<style>
  label {
    flex: 1;
    font-size: 13px;
  }
</style>
