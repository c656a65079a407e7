<script lang="ts">
  import { viewBox } from '$lib/shapes/bounds.ts';
  import { catalogueScene } from '$lib/drawing/catalogue.ts';
  import { publicationOf } from '$lib/formats/publishing/publication.ts';
  import type { Puzzle, Solution } from '$lib/puzzle/puzzle.ts';
  import { Portal } from 'bits-ui';
  import { flushSync } from 'svelte';
  import Picture from '../grid/Picture.svelte';
  import Shapes from '../grid/Shapes.svelte';

  const { puzzle, solution }: { puzzle: Puzzle; solution: Solution | null } = $props();
  const { board, title, author, rules } = $derived(publicationOf(puzzle));
  const catalogue = $derived(catalogueScene(board));
  let printing = $state(false);
</script>

<!-- The browser lays out the page as soon as this handler returns. -->
<svelte:window
  onbeforeprint={() => flushSync(() => (printing = true))}
  onafterprint={() => (printing = false)}
/>

{#if printing}
  <Portal>
    <div class="print-sheet">
      <h1>{title || board.ruleset.name}</h1>
      {#if author}<p class="author">by {author}</p>{/if}
      <div class="grid"><Picture {board} forPlayers label="The puzzle" /></div>
      {#if catalogue}
        <svg viewBox={viewBox(catalogue.bounds)} role="img" aria-label="The shapes">
          <Shapes shapes={catalogue.shapes} />
        </svg>
      {/if}
      <p class="rules">{rules}</p>
      {#if solution}
        <h2>Solution</h2>
        <div class="grid"><Picture {board} {solution} label="The solution" /></div>
      {/if}
    </div>
  </Portal>
{/if}

<style>
  .print-sheet {
    display: none;
    color: black;
    color-scheme: light;
    font-size: 10pt;
    text-align: center;
  }

  @media print {
    :global(html:has(.print-sheet)) {
      color-scheme: light !important;
    }

    :global(body:has(> .print-sheet)) {
      overflow: visible !important;
      background: white;
    }

    :global(body:has(> .print-sheet) > :not(.print-sheet)) {
      display: none !important;
    }

    .print-sheet {
      display: block;
    }
  }

  @page {
    margin: 14mm;
  }

  h1,
  h2 {
    font-size: 18pt;
  }

  h2 {
    break-before: page;
  }

  .grid {
    width: 135mm;
    margin: 4mm auto;
    break-inside: avoid;
  }

  svg {
    max-width: 135mm;
    height: 36mm;
  }

  .rules {
    text-align: left;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
