<svelte:options namespace="svg" />

<script lang="ts">
  import type { Shape } from '$lib/drawing/shapes.ts';
  import { svgElements } from '$lib/drawing/svg.ts';

  const { shapes }: { shapes: readonly Shape[] } = $props();

  /** Keyed by content, so that an edit touches only the elements it changes. */
  const elements = $derived.by(() => {
    const copies: Record<string, number> = {};
    return svgElements(shapes, 'screen').map((element) => {
      const content = JSON.stringify(element);
      copies[content] = (copies[content] ?? 0) + 1;
      return { key: content + copies[content], element };
    });
  });
</script>

{#each elements as { key, element: { tag, attributes, fill, stroke, text } } (key)}
  {#if tag === 'text'}
    <text {...attributes} style:fill>{text}</text>
  {:else if tag === 'rect'}
    <rect {...attributes} style:fill style:stroke />
  {:else}
    <path {...attributes} style:fill style:stroke />
  {/if}
{/each}
