<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Guide, Spotlight } from './guide.svelte.ts';

  const { guide, spotlight, children }: { guide: Guide; spotlight: Spotlight; children: Snippet } = $props();
  const light = (): void => guide.light(spotlight);
  const darken = (): void => guide.light(undefined);
</script>

<!-- A line of a list that picks out its clue on the grid while the pointer or the focus is on it. -->
<li onpointermove={light} onpointerleave={darken} onfocusin={light} onfocusout={darken}>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 30px;
    padding-inline: 6px;
    border-radius: var(--radius);
    font-size: 13px;
  }

  li:is(:hover, :focus-within) {
    background: var(--accent-soft);
  }

  li > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }
</style>
