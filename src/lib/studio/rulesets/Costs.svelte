<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import type { Board } from '$lib/rules/board.ts';
  import type { Application } from '$lib/rules/composing/apply.ts';
  import { clueWords } from '$lib/wording/clue.ts';

  interface Props {
    application: Application;
    /** The board as it is, which still knows the names of all its clues. */
    board: Board;
    /** Stands in for the sentence over the list. */
    heading?: string;
    /** The words of the two buttons. */
    back?: string;
    confirm?: string;
    onapply(): void;
    onback(): void;
  }

  const { application, board, heading, back, confirm, onapply, onback }: Props = $props();
  const { lostClues, losses, notes } = $derived(application);
  const loses = $derived(lostClues.length + losses.length > 0);
</script>

<div class="costs">
  {#if loses}
    <p>{heading ?? 'The new ruleset cannot hold these, so they will be removed:'}</p>
    <ul>
      {#each lostClues as { reason, clues, assumed }, index (index)}
        <li class="notice warn">
          <strong>{plural(clues.length, assumed ? 'assumption' : 'clue')}. {reason}</strong>
          <p>{clues.map((clue) => clueWords(clue, board)).join(', ')}</p>
        </li>
      {/each}
      {#each losses as loss (loss)}<li class="notice warn"><strong>{loss}</strong></li>{/each}
    </ul>
  {/if}
  {#each notes as note, index (index)}<p>{note}</p>{/each}
  <p class="soft">One Undo brings back the puzzle as it is now.</p>
  <footer>
    <button class="button" onclick={onback} {@attach (button) => button.focus({ preventScroll: true })}>
      {back ?? 'Back to the rules'}
    </button>
    <button class="button primary" onclick={onapply}>
      {confirm ?? (loses ? 'Remove them and apply' : 'Apply')}
    </button>
  </footer>
</div>

<style>
  .costs,
  ul {
    display: grid;
    gap: 10px;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 620;
  }

  li p {
    font-size: 13px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
  }
</style>
