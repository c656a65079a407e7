<script lang="ts">
  import { catalogueSvg } from '$lib/drawing/catalogue.ts';
  import { exampleSvg, puzzleSvg } from '$lib/formats/publishing/pictures.ts';
  import type { WorkedExample } from '$lib/guidance/worked-example.ts';
  import type { Solution } from '$lib/puzzle/puzzle.ts';
  import type { Board } from '$lib/rules/board.ts';
  import Printer from '@lucide/svelte/icons/printer';
  import { downloadFile } from '../draft/download.ts';
  import { reportFailure } from '../ui/report.ts';
  import { pngOf, svgAddress } from './png.ts';

  interface Props {
    board: Board;
    solution: Solution | null;
    example: WorkedExample | undefined;
    printsSolution: boolean;
  }

  let { board, solution, example, printsSolution = $bindable() }: Props = $props();
  const pictures = $derived(
    Object.entries({
      Puzzle: puzzleSvg(board.puzzle),
      Solution: solution && puzzleSvg(board.puzzle, solution),
      Shapes: catalogueSvg(board),
      Example: example && exampleSvg(example),
    }),
  );

  async function download(name: string, svg: string, type: string): Promise<void> {
    try {
      const content = type === 'PNG' ? await pngOf(svg) : new Blob([svg], { type: 'image/svg+xml' });
      downloadFile(`${board.puzzle.title || 'Untitled'} (${name}).${type.toLowerCase()}`, content);
    } catch (error) {
      reportFailure('The picture could not be made.', error);
    }
  }
</script>

<ul>
  {#each pictures as [name, svg] (name)}
    {#if svg}
      <li>
        <img src={svgAddress(svg)} alt="" />
        <strong>{name}</strong>
        {#each ['PNG', 'SVG'] as type (type)}
          <button
            class="button"
            aria-label="{name} as {type}"
            onclick={() => download(name.toLowerCase(), svg, type)}
          >
            {type}
          </button>
        {/each}
      </li>
    {/if}
  {/each}
</ul>

<div class="print">
  <button class="button" onclick={() => print()}><Printer size={16} />Print</button>
  {#if solution}
    <label><input type="checkbox" bind:checked={printsSolution} /> with the solution on a second page</label>
  {/if}
</div>

<style>
  ul {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
  }

  li,
  .print {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  img {
    width: 64px;
    height: 64px;
    margin-right: 4px;
    border-radius: 4px;
    background: white;
    object-fit: contain;
  }

  strong {
    flex: 1;
  }
</style>
