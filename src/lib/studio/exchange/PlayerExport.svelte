<script lang="ts">
  import { type Player, PLAYERS, publish } from '$lib/formats/write.ts';
  import type { Board } from '$lib/rules/board.ts';
  import Download from '@lucide/svelte/icons/download';
  import { downloadFile } from '../draft/download.ts';
  import LinkBox from './LinkBox.svelte';
  import LinkOptions from './LinkOptions.svelte';
  import { type LinkChoices, type Standing, writeOptionsOf } from './standing.ts';

  interface Props {
    board: Board;
    player: Player;
    standing: Standing;
    choices: LinkChoices;
  }

  let { board, player, standing, choices = $bindable() }: Props = $props();
  const { puzzle } = $derived(board);
  const { name } = $derived(PLAYERS[player]);
  const { link, losses } = $derived(publish(puzzle, player, writeOptionsOf(standing, choices)));

  function download(): void {
    downloadFile(`${puzzle.title || 'puzzle'} (${name}).txt`, new Blob([link, '\n'], { type: 'text/plain' }));
  }
</script>

<LinkBox {link} label="{name} link">
  <button class="button" onclick={download}><Download size={16} />Download</button>
</LinkBox>

<LinkOptions {board} players={[player]} {standing} bind:choices />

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
