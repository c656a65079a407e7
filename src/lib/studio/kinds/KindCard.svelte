<script lang="ts">
  import type { FormulaKind } from '$lib/puzzle/formula-kind.ts';
  import type { Snippet } from 'svelte';
  import IconFrame from '../tools/IconFrame.svelte';
  import { iconOfLooks } from '../tools/icons.ts';

  interface Props {
    kind: FormulaKind;
    name?: string;
    /** What choosing it does, said before its name. */
    verb: string;
    note?: string;
    onchoose(): void;
    /** Further buttons. */
    children?: Snippet;
  }

  const { kind, name = kind.name, verb, note, onchoose, children }: Props = $props();
</script>

<li title={kind.sentence}>
  <IconFrame icon={iconOfLooks(kind)} />
  <div class="words">
    <button data-choice aria-label="{verb} {name}" onclick={onchoose}>{name}</button>
    {#if note}<span class="soft">{note}</span>{/if}
    <p class="soft">{kind.sentence}</p>
  </div>
  <div class="actions">{@render children?.()}</div>
</li>

<style>
  li {
    --icon: 44px;
    position: relative;
    display: flex;
    align-items: start;
    gap: 10px;
    padding: 7px 8px;
    border-radius: 10px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  li:hover {
    background: var(--sunken);
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  button {
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    font-weight: 550;
    text-align: left;
    cursor: pointer;
  }

  button::after {
    position: absolute;
    inset: 0;
    border-radius: 10px;
    content: '';
  }

  button:focus-visible::after {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .soft {
    font-size: 12px;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .actions {
    position: relative;
    display: flex;
    align-self: center;
    color: var(--text-soft);
  }
</style>
