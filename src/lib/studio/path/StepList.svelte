<script lang="ts">
  import { landmarkWords } from '$lib/walkthrough/landmarks.ts';
  import { TIER_NAMES } from '$lib/wording/path.ts';
  import { tick } from 'svelte';
  import type { PathView } from './path-view.svelte.ts';

  const { view }: { view: PathView } = $props();
  const { steps, position, frames, frameIndex } = $derived(view);
  let list: HTMLElement;

  // Only the list scrolls. On a narrow screen the page would carry the grid out of sight.
  $effect(() => {
    void [position, frameIndex, view.subject];
    void tick().then(() => {
      const row = [...(list?.querySelectorAll<HTMLElement>('[aria-current=true]') ?? [])].at(-1);
      if (!row) return;
      const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest + 40));
      if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
    });
  });
</script>

<ol bind:this={list} aria-label="Steps">
  {#each steps as { tier, technique, text, chains, because }, index (index)}
    {const isOn = $derived(index === position)}
    <li>
      <button
        class="step tier-{tier}"
        aria-current={isOn}
        tabindex={index === Math.min(position, steps.length - 1) ? 0 : -1}
        onclick={() => view.goTo(index)}
      >
        <span class="number">{index + 1}</span>
        <span class="name" title={TIER_NAMES[tier]}>
          {[technique, ...landmarkWords(view.landmarks, index)].join(' · ')}
        </span>
        <span class="text">{text}</span>
      </button>
      {#if isOn && chains}
        <ol aria-label="Its chains">
          {#each frames.slice(1) as { text, depth }, link (link)}
            <li style:padding-left="{12 * (depth - 1)}px">
              <button
                class="link"
                aria-current={link + 1 === frameIndex}
                tabindex="-1"
                onclick={() => view.showFrame(link + 1)}
              >
                {text}
              </button>
            </li>
          {/each}
        </ol>
      {:else if isOn && because}
        <ol aria-label="Its reasons">
          {#each because as line, at (at)}<li class="link">{line}</li>{/each}
        </ol>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    margin: 0 -8px;
    padding: 0;
    overflow: auto;
    list-style: none;
    scrollbar-width: thin;
  }

  ol ol {
    position: static;
    margin: 2px 0 6px 38px;
    border-left: 2px dotted var(--line);
  }

  button {
    width: 100%;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current='true'] {
    background: var(--accent-soft);
  }

  .step {
    display: grid;
    gap: 0 8px;
    grid-template-columns: 28px minmax(0, 1fr);
    padding: 5px 8px 5px 2px;
    font-size: 12.5px;
  }

  .number {
    grid-row: span 2;
    padding-right: 5px;
    border-right: 3px solid var(--tier);
    color: var(--text-soft);
    font-size: 11.5px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .name {
    font-weight: 600;
  }

  .text {
    overflow: hidden;
    color: var(--text-soft);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [aria-current='true'] > .text {
    color: var(--text);
    white-space: normal;
  }

  .link {
    padding: 3px 8px;
    font-size: 12.5px;
  }
</style>
