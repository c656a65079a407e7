<script lang="ts">
  import type { KindGroup } from '$lib/rules/core/kind.ts';
  import Modal from '../ui/Modal.svelte';
  import { byTouch } from '../ui/touch.ts';
  import type { Editor } from './editor.svelte.ts';
  import { hintOf } from './hints.ts';
  import { ruleOf, searchTools, type Tool } from './toolbox.ts';
  import ToolIcon from './ToolIcon.svelte';

  interface Props {
    editor: Editor;
    open: boolean;
    onchoose: (tool: Tool) => void;
    /** Where the focus should go afterwards. */
    refocus: () => void;
  }

  const HEADINGS: Readonly<Record<KindGroup, string>> = {
    tiling: 'Tiling',
    cages: 'Cages',
    lines: 'Lines',
    edges: 'Edges',
    shading: 'Shading',
    cells: 'Cells',
    outside: 'Outside',
    grid: 'Whole grid',
    decoration: 'Decoration',
  };

  let { editor, open = $bindable(), onchoose, refocus }: Props = $props();
  let query = $state('');
  let active = $state(0);

  const board = $derived(editor.draft.board);
  const sections = $derived.by(() => {
    const tools = editor.tools.filter(({ does }) => !['pick', 'assume', 'lock', 'bar'].includes(does));
    if (query.trim()) return [{ title: 'Matches', tools: searchTools(tools, query, board) }];
    return Object.entries(HEADINGS).map(([group, title]) => ({
      title,
      tools: tools.filter(({ kind }) => (kind?.group ?? 'grid') === group),
    }));
  });
  const listed = $derived(sections.flatMap(({ tools }) => tools));

  $effect(() => {
    if (!open) [query, active] = ['', 0];
  });

  function choose(tool: Tool): void {
    open = false;
    onchoose(tool);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!listed.length || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!step) return choose(listed[active]);
    active = (active + step + listed.length) % listed.length;
    document.getElementById(`palette-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Modal bind:open title="All clues" width={880} {refocus}>
  <!-- On a touch screen the focus would raise a keyboard over the list. -->
  <input
    bind:value={query}
    data-autofocus={byTouch.current ? undefined : ''}
    role="combobox"
    aria-label="Search the kinds of clue"
    aria-expanded={listed.length > 0}
    aria-controls="palette-list"
    aria-activedescendant={listed.length ? `palette-${active}` : undefined}
    placeholder="Search by name or rule"
    autocomplete="off"
    oninput={() => (active = 0)}
    {onkeydown}
  />
  {#if !listed.length}<p class="soft" role="status">
      No kind of clue has “{query}” in its name or rule.
    </p>{/if}
  <div id="palette-list" role="listbox" aria-label="Kinds of clue" tabindex="0" {onkeydown}>
    {#each sections.filter(({ tools }) => tools.length) as { title, tools } (title)}
      <div class="cards" role="group" aria-label={title}>
        <p class="eyebrow" aria-hidden="true">{title}</p>
        {#each tools as tool (tool.id)}
          {const index = $derived(listed.indexOf(tool))}
          {const count = $derived(board.cluesOf(tool.id).length)}
          <button
            id="palette-{index}"
            role="option"
            tabindex="-1"
            aria-selected={index === active}
            title={ruleOf(tool, board)}
            onclick={() => choose(tool)}
          >
            <ToolIcon {tool} {board} />
            <span class="name">
              <span>{tool.name}</span>
              {#if count}<span class="count">{tool.does === 'switch' ? 'on' : count}</span>{/if}
            </span>
            <span class="rule">{ruleOf(tool, board) || hintOf(tool, byTouch.current)}</span>
          </button>
        {/each}
      </div>
    {/each}
  </div>
</Modal>

<style>
  input {
    width: 100%;
    margin-bottom: 4px;
    padding: 9px 12px;
    font-size: 16px;
  }

  #palette-list {
    height: min(540px, 100dvh - 190px);
    overflow: auto;
  }

  .cards {
    display: grid;
    gap: 2px;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
  }

  .eyebrow {
    grid-column: 1 / -1;
    padding: 14px 8px 4px;
  }

  button {
    --icon: 44px;
    display: grid;
    align-content: start;
    column-gap: 10px;
    grid-template: auto 1fr / auto 1fr;
    padding: 7px 8px;
    border: 0;
    border-radius: 10px;
    background: none;
    line-height: 1.25;
    text-align: left;
    cursor: pointer;
  }

  button > :global(:first-child) {
    grid-row: span 2;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .name {
    font-weight: 550;
  }

  .count {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 11px;
  }

  .rule {
    display: -webkit-box;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 12px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
