<script lang="ts">
  import { type Player, PLAYERS, publish } from '$lib/formats/write.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import Download from '@lucide/svelte/icons/download';
  import { downloadFile } from '../draft/download.ts';
  import LinkBox from './LinkBox.svelte';
  import type { Standing } from './standing.ts';

  interface Props {
    puzzle: Puzzle;
    player: Player;
    answer: Standing['answer'];
    withAnswer: boolean;
  }

  let { puzzle, player, answer, withAnswer = $bindable() }: Props = $props();
  const { name } = $derived(PLAYERS[player]);
  const { link, losses } = $derived(
    publish(puzzle, player, { solution: withAnswer ? answer?.solution : undefined }),
  );

  function download(): void {
    downloadFile(`${puzzle.title || 'puzzle'} (${name}).txt`, new Blob([link, '\n'], { type: 'text/plain' }));
  }
</script>

<LinkBox {link} label="{name} link">
  <button class="button" onclick={download}><Download size={16} />Download</button>
</LinkBox>

{#if answer}
  <label>
    <input type="checkbox" bind:checked={withAnswer} />
    Include the {answer.proved ? 'solution' : 'answer that came with the imported link'}, for the answer check
  </label>
{:else}
  <p class="soft">The link gets an answer check once the digits are proved unique.</p>
{/if}

{#if losses.length}
  <div>
    <h3>In {name}</h3>
    <ul>
      {#each losses as loss (loss)}<li>{loss}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  h3 {
    font-size: inherit;
  }

  ul {
    margin: 4px 0 0;
    padding-left: 18px;
    color: var(--text-soft);
    overflow-wrap: anywhere;
  }
</style>
