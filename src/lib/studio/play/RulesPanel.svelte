<script lang="ts">
  import { viewBox } from '$lib/shapes/bounds.ts';
  import { catalogueScene } from '$lib/formats/publishing/pictures.ts';
  import type { Publication } from '$lib/formats/publishing/publication.ts';
  import Shapes from '../grid/Shapes.svelte';

  const { publication }: { publication: Publication } = $props();
  const { board, author, rules } = $derived(publication);
  const catalogue = $derived(catalogueScene(board));
</script>

<!-- It scrolls, and holds nothing else that could take the focus. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Rules" tabindex="0">
  <h2 class="eyebrow">Rules</h2>
  {#each rules.split('\n').filter((line) => line.trim()) as paragraph, index (index)}<p>{paragraph}</p>{/each}
  {#if catalogue}
    <svg viewBox={viewBox(catalogue.bounds)} role="img" aria-label="The shapes">
      <Shapes shapes={catalogue.shapes} />
    </svg>
  {/if}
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

  p,
  svg {
    display: block;
    margin-top: 9px;
  }

  svg {
    max-width: 420px;
  }
</style>
