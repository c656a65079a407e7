<script lang="ts">
  import { parsePicture } from '$lib/tiles/shape.ts';

  /** `side` is in pixels. Small shapes share one scale, so that their sizes can be compared. */
  const { picture, side }: { picture: string; side: number } = $props();
  const { offsets, height, width } = $derived(parsePicture(picture));
  const span = $derived(Math.max(4, height, width));
</script>

<svg
  viewBox="{(width - span) / 2} {(height - span) / 2} {span} {span}"
  width={side}
  height={side}
  aria-hidden="true"
>
  {#each offsets as { row, column }, index (index)}
    <rect x={column + 0.05} y={row + 0.05} width="0.9" height="0.9" rx="0.12" />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    fill: currentColor;
  }
</style>
