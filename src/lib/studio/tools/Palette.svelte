<script lang="ts">
  import type { KindGroup } from '$lib/rules/core/kind.ts';
  import type { Snippet } from 'svelte';
  import Modal from '../ui/Modal.svelte';
  import { byTouch } from '../ui/touch.ts';
  import type { Editor } from './editor.svelte.ts';
  import { hintOf } from './hints.ts';
  import IconFrame from './IconFrame.svelte';
  import { iconOfLooks } from './icons.ts';
  import type { Offer, OfferSection } from './offers.ts';
  import { ruleOf, search, searchTools, type Tool } from './toolbox.ts';
  import ToolIcon from './ToolIcon.svelte';

  interface Props {
    editor: Editor;
    open: boolean;
    onchoose: (tool: Tool) => void;
    /** Kinds that could be added to the puzzle, for a query that may be empty. */
    offers: (query: string) => readonly OfferSection[];
    /** Under the list, with the query. */
    footer: Snippet<[string]>;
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

  /** So many cards are added in each frame. All of them at once would hold the page up for a tenth of a second. */
  const CARDS_PER_FRAME = 12;

  let { editor, open = $bindable(), onchoose, offers, footer, refocus }: Props = $props();
  let query = $state('');
  let active = $state(0);
  let drawn = $state(0);

  const board = $derived(editor.draft.board);
  const toolSections = $derived.by(() => {
    const tools = editor.tools.filter(({ does }) => !['pick', 'assume', 'lock', 'bar'].includes(does));
    if (query.trim()) return [{ title: 'Matches', tools: searchTools(tools, query, board) }];
    return Object.entries(HEADINGS).map(([group, title]) => ({
      title,
      tools: tools.filter(({ kind }) => (kind?.group ?? 'grid') === group),
    }));
  });
  const sections = $derived.by(() => {
    const all = [
      ...toolSections.map(({ title, tools }) => ({ title, entries: tools })),
      ...offers(query.trim()).map(({ title, offers }) => ({ title, entries: offers })),
    ].filter(({ entries }) => entries.length);
    // Enter takes the first entry, and one that has the words in its name is the likelier.
    const named = search(
      all,
      query,
      ({ entries: [first] }) => ('take' in first ? first.name : `${first.name} ${first.id}`),
      () => '',
    );
    return [...named, ...all.filter((section) => !named.includes(section))];
  });
  const listed = $derived(sections.flatMap(({ entries }): readonly (Tool | Offer)[] => entries));

  $effect(() => {
    if (!open) [query, active, drawn] = ['', 0, 0];
  });
  $effect(() => {
    if (!open || drawn >= listed.length) return;
    const frame = requestAnimationFrame(() => (drawn += CARDS_PER_FRAME));
    return () => cancelAnimationFrame(frame);
  });

  const isDrawn = (entry: Tool | Offer): boolean => listed.indexOf(entry) < Math.max(drawn, active + 1);

  function choose(entry: Tool | Offer): void {
    open = false;
    if ('take' in entry) entry.take();
    else onchoose(entry);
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
    {#each sections.filter(({ entries }) => isDrawn(entries[0])) as { title, entries } (title)}
      <div class="cards" role="group" aria-label={title}>
        <p class="eyebrow" aria-hidden="true">{title}</p>
        {#each entries.filter(isDrawn) as entry (entry.id)}
          {const index = $derived(listed.indexOf(entry))}
          <button
            id="palette-{index}"
            role="option"
            tabindex="-1"
            aria-selected={index === active}
            title={'take' in entry ? entry.rule : ruleOf(entry, board)}
            onclick={() => choose(entry)}
          >
            {#if 'take' in entry}
              <IconFrame icon={iconOfLooks(entry.looks)} />
              <span class="name">
                <span>{entry.name}</span>
                {#if entry.note}<span class="note">{entry.note}</span>{/if}
              </span>
              <span class="rule">{entry.rule}</span>
            {:else}
              {const count = $derived(board.cluesOf(entry.id).length)}
              <ToolIcon tool={entry} {board} />
              <span class="name">
                <span>{entry.name}</span>
                {#if count}<span class="count">{entry.does === 'switch' ? 'on' : count}</span>{/if}
              </span>
              <span class="rule">{ruleOf(entry, board) || hintOf(entry, byTouch.current)}</span>
            {/if}
          </button>
        {/each}
      </div>
    {/each}
  </div>
  <footer>{@render footer(query.trim())}</footer>
</Modal>

<style>
  input {
    width: 100%;
    margin-bottom: 4px;
    padding: 9px 12px;
    font-size: 16px;
  }

  #palette-list {
    height: min(540px, 100dvh - 240px);
    overflow: auto;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    margin-bottom: -8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  .note {
    color: var(--text-soft);
    font-size: 12px;
    font-weight: 400;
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
    overflow-wrap: anywhere;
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
    align-self: start;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 12px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
