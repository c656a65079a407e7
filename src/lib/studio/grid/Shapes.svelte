<svelte:options namespace="svg" />

<script lang="ts">
  import type { Shape } from '$lib/shapes/shapes.ts';
  import { type SvgElement, svgElements } from '$lib/drawing/svg.ts';

  const { shapes }: { shapes: readonly Shape[] } = $props();

  let previous: ReadonlyMap<string, SvgElement> = new Map();

  /** An element that looks as it did stays the same object, so that an edit touches only what it changes. */
  const elements = $derived.by(() => {
    const copies: Record<string, number> = {};
    const entries = svgElements(shapes, 'screen').map((element) => {
      const content = JSON.stringify(element);
      copies[content] = (copies[content] ?? 0) + 1;
      const key = content + copies[content];
      return [key, previous.get(key) ?? element] as const;
    });
    previous = new Map(entries);
    return [...previous.values()];
  });
</script>

{#each elements as element (element)}
  {#if element.tag === 'text'}
    <text {...element.attributes} style:fill={element.fill}>{element.text}</text>
  {:else if element.tag === 'rect'}
    <rect {...element.attributes} style:fill={element.fill} style:stroke={element.stroke} />
  {:else}
    <path {...element.attributes} style:fill={element.fill} style:stroke={element.stroke} />
  {/if}
{/each}
