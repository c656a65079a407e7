<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { Board } from '$lib/rules/board.ts';
  import { changeWords, differenceWords } from '$lib/wording/toward.ts';
  import { MediaQuery } from 'svelte/reactivity';
  import Picture from '../grid/Picture.svelte';
  import ChoiceLayer from './ChoiceLayer.svelte';
  import type { GuideAction } from './guide-action.svelte.ts';

  /** `board` is the draft's. */
  const { action, board }: { action: GuideAction; board: Board } = $props();
  /** The grid is then a screen away, so the list has a picture of its own. A phone on its side keeps the grid in sight. */
  const stacked = new MediaQuery('(max-width: 900px) and ((min-height: 501px) or (orientation: portrait))');
  const held = $derived(action.choices[action.held ?? -1]);
  const reveal = (picture: HTMLElement): void => picture.scrollIntoView({ block: 'nearest' });
  const point = (place?: number): void => void (action.pointed = place);
  const hold = (place: number): void => void (action.held = action.held === place ? undefined : place);
</script>

<ul aria-label="Results">
  {#each action.choices as choice, place (place)}
    <li
      onpointermove={() => point(place)}
      onpointerleave={() => point()}
      onfocusin={({ target }) => (target as Element).matches(':focus-visible') && point(place)}
      onfocusout={() => point()}
    >
      <button
        class="guide-entry"
        title="Keeps it on the grid, to look at."
        aria-pressed={action.held === place}
        onclick={() => hold(place)}
      >
        <span>{plural(choice.clueCount, 'clue')} · grade {choice.grade}</span>
        <small class="soft">
          {[changeWords(choice), differenceWords(choice, action.choices)].filter(Boolean).join('; ')}
        </small>
      </button>
      <button class="button small" aria-label="Use result {place + 1}" onclick={choice.take}>Use</button>
    </li>
  {/each}
</ul>
{#if stacked.current && held}
  <div class="picture" {@attach reveal}>
    <Picture board={new Board(held.puzzle)} label="Result {action.choices.indexOf(held) + 1}">
      <ChoiceLayer {board} choice={held} />
    </Picture>
  </div>
{:else if stacked.current}
  <p class="soft">Press a result to see it.</p>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-inline: 6px;
    border-radius: var(--radius);
    font-size: 13px;
  }

  li:is(:hover, :focus-within, :has([aria-pressed='true'])) {
    background: var(--accent-soft);
  }

  .picture {
    justify-self: center;
    width: min(100%, 360px, 55svh);
    scroll-margin-bottom: 40px;
  }
</style>
