<script lang="ts">
  import { writePost } from '$lib/formats/post.ts';
  import { puzzleSvg } from '$lib/formats/publishing/pictures.ts';
  import {
    type CodeChoice,
    codeLines,
    solutionCode,
    usualCode,
  } from '$lib/formats/publishing/solution-code.ts';
  import type { Player } from '$lib/formats/write.ts';
  import type { Board } from '$lib/rules/board.ts';
  import Download from '@lucide/svelte/icons/download';
  import { strToU8, zipSync } from 'fflate';
  import { downloadFile } from '../draft/download.ts';
  import { reportFailure } from '../ui/report.ts';
  import CodeChooser from './CodeChooser.svelte';
  import CopyField from './CopyField.svelte';
  import type { LiveExample } from './example-task.svelte.ts';
  import LinkOptions from './LinkOptions.svelte';
  import { pngOf, svgAddress } from './png.ts';
  import { type LinkChoices, type Standing, writeOptionsOf } from './standing.ts';

  interface Props {
    board: Board;
    standing: Standing;
    live: LiveExample;
    choices: LinkChoices;
    /** The setter's choice of solution code, once they have made one. */
    chosen: CodeChoice | undefined;
    withExample: boolean;
  }

  let {
    board,
    standing,
    live,
    choices = $bindable(),
    chosen = $bindable(),
    withExample = $bindable(),
  }: Props = $props();
  const { puzzle } = $derived(board);
  const solution = $derived(standing.answer?.proved ? standing.answer.solution : undefined);
  const example = $derived(withExample ? live.example : undefined);
  const post = $derived(
    writePost(puzzle, { ...writeOptionsOf(standing, choices), example, pictureType: 'png' }),
  );
  const exampleSvg = $derived(post.pictures.find(({ name }) => name === 'Example')?.svg);
  const choice = $derived.by(() => {
    if (!solution) return undefined;
    // The grid may have shrunk since.
    const fits = chosen?.lines.every((line) => codeLines(board.grid).some(({ id }) => id === line));
    const { lines, layers } = chosen && fits ? chosen : usualCode(board, solution);
    return { lines, layers: layers && standing.unique };
  });
  const code = $derived(solution && choice && solutionCode(board, solution, choice));

  async function download(): Promise<void> {
    const pictures = [
      ...post.pictures,
      ...(solution ? [{ file: 'solution.png', svg: puzzleSvg(puzzle, solution) }] : []),
    ];
    const files: Record<string, Uint8Array> = {
      'post.html': strToU8(post.html),
      ...(code && { 'solution-code.txt': strToU8(`${code.description}\n${code.code}\n`) }),
    };
    try {
      for (const { file, svg } of pictures)
        files[file] = new Uint8Array(await (await pngOf(svg)).arrayBuffer());
      const archive = new Blob([new Uint8Array(zipSync(files))], { type: 'application/zip' });
      downloadFile(`${puzzle.title || 'Untitled'} (post).zip`, archive);
    } catch (error) {
      reportFailure('The pictures could not be made.', error);
    }
  }
</script>

<section>
  <h3>The post, as HTML for Logic Masters Deutschland</h3>
  <CopyField label="The post" text={post.html} rows={4} />
  <div class="example">
    <label><input type="checkbox" bind:checked={withExample} /> With a worked example</label>
    {#if exampleSvg}
      <img src={svgAddress(exampleSvg)} alt="The worked example" />
    {:else if withExample}
      <span class="soft" role="status">{live.status}</span>
    {/if}
    {#if withExample}<button class="button" onclick={() => live.another()}>Another</button>{/if}
  </div>
  <LinkOptions {board} players={Object.keys(post.links) as Player[]} {standing} bind:choices />
  {#if post.losses.length}
    <details>
      <summary>What the links cannot do</summary>
      <ul>
        {#each post.losses as loss (loss)}<li>{loss}</li>{/each}
      </ul>
    </details>
  {/if}
</section>

<section>
  <h3>Solution code</h3>
  {#if choice && code}
    <CodeChooser {board} {choice} {code} isWhole={standing.unique} onchoose={(made) => (chosen = made)} />
  {:else}
    <p class="soft">There is a solution code once the digits are proved unique.</p>
  {/if}
</section>

<div>
  <button class="button primary" disabled={withExample && live.isWorking} onclick={download}>
    <Download size={16} />Download the post and its pictures
  </button>
</div>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }

  h3 {
    font-size: 13px;
  }

  .example {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px;
  }

  .example:has(button) {
    min-height: 96px;
  }

  img {
    width: 96px;
    height: 96px;
    border-radius: 4px;
    background: white;
    object-fit: contain;
  }
</style>
