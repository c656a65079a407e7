<script lang="ts">
  import type { Publication } from '$lib/formats/publishing/publication.ts';

  const { publication }: { publication: Publication } = $props();
  const { author, rules } = $derived(publication);
</script>

<!-- It scrolls, and holds nothing else that could take the focus. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Rules" tabindex="0">
  <h2 class="eyebrow">Rules</h2>
  {#each rules.split('\n').filter((line) => line.trim()) as paragraph, index (index)}<p>{paragraph}</p>{/each}
  {#if author}<p class="soft">Set by {author}</p>{/if}
</section>

<style>
  section {
    height: 100%;
    padding: 16px;
    overflow: auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  p {
    margin-top: 9px;
  }
</style>
