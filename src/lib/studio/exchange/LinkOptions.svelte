<script lang="ts">
  import { listWords } from '$lib/english/words.ts';
  import type { Player } from '$lib/formats/write.ts';
  import type { Board } from '$lib/rules/board.ts';
  import type { LinkChoices, Standing } from './standing.ts';

  interface Props {
    board: Board;
    players: readonly Player[];
    standing: Standing;
    choices: LinkChoices;
  }

  let { board, players, standing, choices = $bindable() }: Props = $props();
  const { answer, unique } = $derived(standing);
  const layers = $derived(
    listWords(
      board.layers.map(({ noun }) => `the ${noun}`),
      'and',
    ),
  );
</script>

{#if answer}
  <label>
    <input type="checkbox" bind:checked={choices.answer} />
    Include the {answer.proved ? 'solution' : 'answer that came with the imported link'}, for the answer check
  </label>
{:else}
  <p class="soft">The link gets an answer check once the digits are proved unique.</p>
{/if}
{#if layers && unique && players.includes('penpa')}
  <label>
    <input type="checkbox" bind:checked={choices.layers} disabled={!choices.answer} />
    Have Penpa+ check {layers} too
  </label>
{/if}
{#if board.ruleset.tiling?.catalogue.shapes?.length && players.some((player) => player !== 'f-puzzles')}
  <label><input type="checkbox" bind:checked={choices.shapes} /> Draw the shapes beside the grid</label>
{/if}
