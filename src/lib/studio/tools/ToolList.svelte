<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Search from '@lucide/svelte/icons/search';
  import type { Editor } from './editor.svelte.ts';
  import { ruleOf, type Tool } from './toolbox.ts';
  import ToolIcon from './ToolIcon.svelte';

  interface Props {
    editor: Editor;
    onchoose: (tool: Tool) => void;
    onpalette: () => void;
  }

  const { editor, onchoose, onpalette }: Props = $props();
  const board = $derived(editor.draft.board);

  const sectionOf = ({ does, id }: Tool): string => {
    if (does === 'assume') return 'Assumptions';
    return id === 'given' || does === 'pick' || does === 'regions' ? 'Edit' : 'Clues';
  };
  const sections = $derived(
    ['Edit', 'Clues', 'Assumptions']
      .map((title) => ({ title, tools: editor.atHand.filter((tool) => sectionOf(tool) === title) }))
      .filter(({ title, tools }) => tools.length || title === 'Clues'),
  );

  /** A tool taken by its key, or from the palette, may be out of sight. */
  const reveal = (button: HTMLElement): void =>
    button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

<nav aria-label="Tools">
  {#each sections as { title, tools } (title)}
    <div class="section" role="group" aria-label={title}>
      {#if title !== 'Edit'}<h2 class="eyebrow">{title}</h2>{/if}
      {#each tools as tool (tool.id)}
        {const inUse = $derived(editor.tool.id === tool.id)}
        {const isOn = $derived(tool.does === 'switch' && board.cluesOf(tool.id).some(({ muted }) => !muted))}
        <button
          class={{ 'in-use': inUse }}
          aria-label={tool.name}
          aria-pressed={inUse || isOn}
          aria-keyshortcuts={tool.key}
          title={`${ruleOf(tool, board)} ${tool.hint}`.trim()}
          onclick={() => onchoose(tool)}
          {@attach inUse && reveal}
        >
          <ToolIcon {tool} {board} />
          <span class="words">
            <span class="name">{tool.name}</span>
            <span class="brief">{tool.does === 'switch' ? (isOn ? 'On' : 'Off') : tool.brief}</span>
          </span>
          {#if isOn}<Check size={16} />{/if}
          {#if tool.key}<kbd>{tool.key.toUpperCase()}</kbd>{/if}
        </button>
      {/each}
      {#if title === 'Clues'}
        <button
          class="all"
          aria-label="All clues"
          aria-keyshortcuts="/"
          aria-haspopup="dialog"
          onclick={onpalette}
        >
          <span class="more"><Search size={16} /></span>
          <span class="words"><span class="name">All clues…</span></span>
          <kbd>/</kbd>
        </button>
      {/if}
    </div>
  {/each}
</nav>

<style>
  nav {
    height: 100%;
    padding: 10px;
    overflow: auto;
    scroll-padding-bottom: 44px;
    scrollbar-width: thin;
  }

  h2 {
    padding: 12px 6px 4px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 5px 8px 5px 6px;
    border: 0;
    border-radius: 10px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  .all {
    position: sticky;
    bottom: -10px;
    background: var(--panel);
  }

  button:hover {
    background: var(--sunken);
  }

  button.in-use {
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

  .name {
    font-weight: 550;
  }

  .brief {
    color: var(--text-soft);
    font-size: 12px;
  }

  .more {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 1px dashed var(--text-soft);
    border-radius: 7px;
    color: var(--text-soft);
  }

  @media (max-width: 1100px) {
    kbd {
      display: none;
    }
  }

  @media (max-width: 900px) {
    nav,
    .section {
      display: flex;
      flex: none;
      gap: 2px;
    }

    nav {
      padding: 4px 8px;
    }

    .section + .section {
      margin-left: 2px;
      padding-left: 4px;
      border-left: 1px solid var(--line);
    }

    h2,
    .brief {
      display: none;
    }

    button {
      position: relative;
      flex: none;
      flex-direction: column;
      gap: 2px;
      width: auto;
      min-width: 56px;
      padding: 5px 6px 3px;
      font-size: 11px;
    }

    .all {
      bottom: auto;
      background: none;
    }

    button > :global(svg) {
      position: absolute;
      top: 2px;
      right: 2px;
      border-radius: 50%;
      background: var(--accent);
      color: var(--on-accent);
    }
  }
</style>
