<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { byTouch } from '../ui/touch.ts';
  import type { Editor } from './editor.svelte.ts';
  import { hintOf, inTouchWords } from './hints.ts';
  import { ruleOf, type Tool } from './toolbox.ts';
  import SymmetryChoice from './SymmetryChoice.svelte';
  import ToolIcon from './ToolIcon.svelte';
  import ToolRow from './ToolRow.svelte';

  interface Props {
    editor: Editor;
    onchoose: (tool: Tool) => void;
    onpalette: () => void;
    /** Opens the formula kind with this id. */
    onedit: (id: string) => void;
  }

  const { editor, onchoose, onpalette, onedit }: Props = $props();
  const board = $derived(editor.draft.board);

  const sectionOf = ({ does, id }: Tool): string => {
    if (does === 'assume') return 'Assumptions';
    if (does === 'lock' || does === 'bar') return 'Design';
    return id === 'given' || does === 'pick' || does === 'regions' ? 'Edit' : 'Clues';
  };
  const sections = $derived(
    ['Edit', 'Clues', 'Assumptions', 'Design']
      .map((title) => ({ title, tools: editor.besideGrid.filter((tool) => sectionOf(tool) === title) }))
      .filter(({ title, tools }) => tools.length || title === 'Clues'),
  );
</script>

<nav aria-label="Tools">
  {#each sections as { title, tools } (title)}
    <div class="section" role="group" aria-label={title}>
      {#if title !== 'Edit'}<h2 class="eyebrow">{title}</h2>{/if}
      {#each tools as tool (tool.id)}
        {const inUse = $derived(editor.tool.id === tool.id)}
        {const isOn = $derived(tool.does === 'switch' && board.cluesOf(tool.id).some(({ muted }) => !muted))}
        <ToolRow
          name={tool.name}
          brief={tool.does === 'switch'
            ? isOn
              ? 'On'
              : 'Off'
            : byTouch.current
              ? inTouchWords(tool.brief)
              : tool.brief}
          key={tool.key}
          {inUse}
          {isOn}
          onedit={board.ruleset.kinds?.some(({ kind }) => kind === tool.id)
            ? () => onedit(tool.id)
            : undefined}
          aria-pressed={inUse || isOn}
          title={`${ruleOf(tool, editor.setup)} ${hintOf(tool, byTouch.current)}`.trim()}
          onclick={() => onchoose(tool)}
        >
          <ToolIcon {tool} board={editor.setup} />
        </ToolRow>
      {/each}
      {#if title === 'Design'}<SymmetryChoice {editor} />{/if}
      {#if title === 'Clues'}
        <div class="all">
          <ToolRow name="All clues…" key="/" aria-haspopup="dialog" onclick={onpalette}>
            <span><Search size={16} /></span>
          </ToolRow>
        </div>
      {/if}
    </div>
  {/each}
</nav>

<style>
  nav {
    height: 100%;
    padding: 10px;
    overflow: auto;
    scrollbar-width: thin;
  }

  h2 {
    padding: 12px 6px 4px;
  }

  .all span {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 1px dashed var(--text-soft);
    border-radius: 7px;
    color: var(--text-soft);
  }

  @media (min-width: 901px) {
    nav {
      scroll-padding-bottom: 44px;
    }

    .all {
      position: sticky;
      bottom: -10px;
      background: var(--panel);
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

    h2 {
      display: none;
    }
  }
</style>
