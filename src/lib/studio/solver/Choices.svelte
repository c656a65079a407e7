<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { changeWords } from '$lib/wording/toward.ts';
  import type { GuideAction } from './guide-action.svelte.ts';

  const { action }: { action: GuideAction } = $props();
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
        <small class="soft">{changeWords(choice)}</small>
      </button>
      <button class="button small" aria-label="Use result {place + 1}" onclick={choice.take}>Use</button>
    </li>
  {/each}
</ul>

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
</style>
