<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    name: string;
    brief?: string;
    key?: string;
    inUse?: boolean;
    /** For a switch. */
    isOn?: boolean;
    /** For a kind whose rule the setter can change. */
    onedit?: () => void;
    /** The icon. */
    children: Snippet;
  }

  const { name, brief, key, inUse, isOn, onedit, children, ...attributes }: Props = $props();
  const id = $props.id();

  /** A tool taken by its key, or from the palette, may be out of sight. */
  const reveal = (row: HTMLElement): void => row.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<div class={['row', { 'in-use': inUse }]} {@attach inUse && reveal}>
  {@render children()}
  <div class="words">
    <button aria-keyshortcuts={key} aria-describedby={brief && id} {...attributes}>{name}</button>
    {#if brief}<span {id}>{brief}</span>{/if}
  </div>
  {#if onedit}
    <button class="edit" aria-label="Change the rule of {name}" title="Change the rule" onclick={onedit}>
      <Pencil size={14} />
    </button>
  {/if}
  {#if isOn}<span class="on"><Check size={12} strokeWidth={3} /></span>{/if}
  {#if key}<kbd aria-hidden="true">{key.replace('Shift+', '⇧')}</kbd>{/if}
</div>

<style>
  .row {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 8px 5px 6px;
    border-radius: 10px;
  }

  @media (hover: hover) {
    .row:hover:not(.in-use) {
      background: var(--sunken);
    }
  }

  .in-use {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .words button {
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    font-weight: 550;
    text-align: inherit;
    cursor: pointer;
  }

  /* The button holds only the name, which is what a screen reader should say, but the whole row presses it. */
  .words button::after {
    position: absolute;
    inset: 0;
    border-radius: 10px;
    content: '';
  }

  .words button:focus-visible::after {
    outline: 2px solid var(--accent);
  }

  .words span {
    color: var(--text-soft);
    font-size: 12px;
  }

  .edit {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    margin-inline: -6px;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    color: var(--text-soft);
    cursor: pointer;
  }

  .edit:hover {
    background: var(--line);
  }

  .on {
    display: flex;
    padding: 3px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (max-width: 1100px), (pointer: coarse) {
    kbd {
      display: none;
    }
  }

  @media (max-width: 900px) {
    .row {
      flex: none;
      flex-direction: column;
      gap: 2px;
      min-width: 56px;
      padding: 5px 6px 3px;
      font-size: 11px;
    }

    .words {
      max-width: 120px;
    }

    .words span,
    .edit {
      display: none;
    }

    .on {
      position: absolute;
      top: 0;
      right: calc(50% - 24px);
      pointer-events: none;
    }
  }
</style>
