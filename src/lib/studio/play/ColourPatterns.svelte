<script lang="ts" module>
  /** The paint of a player's colour, by its key, for any drawing in cell units on the page. */
  export const paintOf = (colour: number): string => `url(#player-colour-${colour})`;
</script>

<script lang="ts">
  import { COLOURS } from '$lib/play/colours.ts';
</script>

<svg aria-hidden="true">
  {#each COLOURS as { hue, pattern }, index (hue)}
    <pattern
      id="player-colour-{index + 1}"
      width="0.25"
      height="0.25"
      viewBox="0 0 10 10"
      patternUnits="userSpaceOnUse"
    >
      <rect x="-1" y="-1" width="12" height="12" fill={hue} fill-opacity="0.26" />
      <path d={pattern} fill="none" stroke={hue} stroke-opacity="0.36" stroke-width="1.2" />
    </pattern>
  {/each}
</svg>

<style>
  /* Not display: none, which would turn the patterns off. */
  svg {
    position: absolute;
    width: 0;
    height: 0;
  }
</style>
