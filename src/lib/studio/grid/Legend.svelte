<script lang="ts">
  import type { Ruleset } from '$lib/puzzle/ruleset.ts';
  import ShapePicture from './ShapePicture.svelte';

  const { ruleset }: { ruleset: Ruleset } = $props();
  /** A solver looks a shape up by its key digit, so that gives the order. */
  const shapes = $derived(
    (ruleset.tiling?.catalogue.shapes ?? []).toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0)),
  );
</script>

{#if shapes.length}
  <!-- It scrolls if there are many shapes, and holds nothing else that could take the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="legend" aria-label="Shapes" tabindex="0">
    {#each shapes as { name, number, picture }, index (index)}
      <li>
        <ShapePicture {picture} side={24} />
        <span>
          {name}
          {#if number !== undefined}<strong>{number}</strong>{/if}
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    justify-content: safe center;
    gap: 14px;
    margin: 0;
    padding: 4px 2px;
    overflow: auto hidden;
    color: var(--text-soft);
    font-size: 12px;
    line-height: 1.2;
    list-style: none;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  li {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
    white-space: nowrap;
  }

  strong {
    color: var(--text);
    font-weight: 650;
  }

  @media (max-width: 600px) {
    ul {
      gap: 9px;
      padding: 2px;
      font-size: 11px;
    }

    li :global(svg) {
      width: 18px;
      height: 18px;
    }
  }
</style>
