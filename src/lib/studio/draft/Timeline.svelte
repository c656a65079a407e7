<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import type { OpenDraft } from './open-draft.svelte.ts';
  import { when } from './wording.ts';

  const { draft }: { draft: OpenDraft } = $props();

  /** A history can be thousands of steps long, so only a stretch around the present one is drawn. */
  const STRETCH = 40;
  let earlier = $state(STRETCH);
  let later = $state(STRETCH / 4);
  /** The step last clicked. The stretch holds still around a click, so that the list does not slip under it. */
  let clicked: { position: number; centre: number } | undefined = $state.raw();

  const centre = $derived(clicked?.position === draft.position ? clicked.centre : draft.position);
  const first = $derived(Math.max(0, centre - earlier));
  const last = $derived(Math.min(draft.steps.length - 1, centre + later));
  const positions = $derived(Array.from({ length: last - first + 1 }, (_, index) => last - index));
  const hiddenLater = $derived(draft.steps.length - 1 - last);

  function goTo(position: number): void {
    clicked = { position, centre };
    draft.goTo(position);
  }
</script>

{#if hiddenLater}
  <button class="button quiet soft" onclick={() => (later *= 4)}>{plural(hiddenLater, 'later edit')}…</button>
{/if}
<ol>
  {#each positions as position (position)}
    {const { label, time, verdict } = $derived(draft.steps[position])}
    {const undone = $derived(position > draft.position)}
    <li>
      <button
        class={{ undone }}
        aria-current={position === draft.position ? 'step' : undefined}
        onclick={() => goTo(position)}
      >
        <span class="label">
          {label}{#if undone}<span class="visually-hidden">(undone)</span>{/if}
        </span>
        <span class="time soft">{when(time)}</span>
        {#if verdict}<span class="verdict soft">{verdict}</span>{/if}
      </button>
    </li>
  {/each}
</ol>
{#if first}
  <button class="button quiet soft" onclick={() => (earlier *= 4)}>{plural(first, 'earlier step')}…</button>
{/if}

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: 8px;
    width: 100%;
    padding: 5px 8px 5px 28px;
    border: 0;
    border-radius: var(--radius);
    background: linear-gradient(var(--line), var(--line)) 13px 0 / 2px 100% no-repeat;
    font-size: 13px;
    text-align: left;
    cursor: pointer;
  }

  li button::before {
    position: absolute;
    top: 10px;
    left: 9px;
    box-sizing: border-box;
    width: 10px;
    height: 10px;
    border: 2px solid var(--text-soft);
    border-radius: 50%;
    background: var(--text-soft);
    content: '';
  }

  li button:hover {
    background-color: var(--sunken);
  }

  li [aria-current],
  li [aria-current]:hover {
    background-color: var(--accent-soft);
  }

  li [aria-current]::before {
    border-color: var(--accent);
    background: var(--accent);
    scale: 1.25;
  }

  [aria-current] .label {
    font-weight: 650;
  }

  li .undone {
    color: var(--text-soft);
    font-style: italic;
  }

  li .undone::before {
    background: var(--panel);
  }

  .label {
    overflow-wrap: anywhere;
  }

  .time,
  .verdict {
    font-size: 12px;
  }

  .verdict {
    grid-column: 1 / -1;
  }
</style>
