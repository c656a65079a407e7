<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import type { FormulaKind } from '$lib/puzzle/formula-kind.ts';
  import { kindsIn, sameKind } from '$lib/rules/composing/kinds.ts';
  import { READY_MADE_GROUPS } from '$lib/rules/ready-made/index.ts';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import SquareFunction from '@lucide/svelte/icons/square-function';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { when } from '../draft/wording.ts';
  import Remark from '../rulesets/Remark.svelte';
  import { search } from '../tools/toolbox.ts';
  import { byTouch } from '../ui/touch.ts';
  import AlikeChoice from './AlikeChoice.svelte';
  import type { KindEditor } from './kind-editor.svelte.ts';
  import KindCard from './KindCard.svelte';
  import { takeReady } from './offers.ts';
  import { lackOf, lookingLike, readyAt, readyLike, searchReady } from './ready-mades.ts';
  import { titleOf } from './writing.ts';

  const { kindEditor }: { kindEditor: KindEditor } = $props();
  const { design, drawn, kept, owner } = $derived(kindEditor);
  const { query } = $derived(kindEditor);
  let list: HTMLElement | undefined = $state();

  /** The items that the query finds and any drawings fit, each with its kind in the look of those drawings. */
  function found<Item>(
    items: readonly Item[],
    kindOf: (item: Item) => FormulaKind,
  ): { item: Item; kind: FormulaKind }[] {
    const describe = (item: Item): string => `${kindOf(item).name} ${kindOf(item).sentence}`;
    return search(items, query, (item) => kindOf(item).name, describe).flatMap((item) => {
      const kind = drawn.length ? lookingLike(kindOf(item), drawn) : kindOf(item);
      return kind ? [{ item, kind }] : [];
    });
  }

  const unfinished = $derived(
    drawn.length ? [] : found(kindEditor.unfinished.others, ({ value }) => value.kind),
  );
  const present = $derived(found(kindsIn(design), (kind) => kind));
  const keptKinds = $derived(found(kept.items, ({ value }) => value));
  const ready = $derived(
    readyAt(design.size).flatMap((each) => (drawn.length ? readyLike(each, drawn, design.size) : each)),
  );
  const usable = $derived(ready.filter(({ rule }) => !lackOf(rule, design.ruleset)));
  const groups = $derived(
    (query.trim()
      ? [
          {
            title: 'Ready-made rules',
            rules: [
              ...searchReady(usable, query),
              ...searchReady(ready, query).filter((each) => !usable.includes(each)),
            ],
          },
        ]
      : Object.entries(READY_MADE_GROUPS).map(([group, title]) => ({
          title,
          rules: usable.filter(({ rule }) => rule.group === group),
        }))
    ).filter(({ rules }) => rules.length),
  );

  /** Enter takes the first entry, and the arrows go through them all. */
  function onkeydown(event: KeyboardEvent): void {
    const choices = [...(list?.querySelectorAll<HTMLElement>('[data-choice]') ?? [])];
    const at = choices.findIndex((choice) => choice === event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const takesFirst = event.key === 'Enter' && event.target instanceof HTMLInputElement && query.trim();
    if (!step && !takesFirst) return;
    event.preventDefault();
    if (step) choices.at(at < 0 ? Math.min(step, 0) : (at + step) % choices.length)?.focus();
    else choices[0]?.click();
  }

  /** A button that goes would leave the focus nowhere. */
  function removing(remove: () => unknown): () => void {
    return () => {
      list?.focus({ preventScroll: true });
      remove();
    };
  }
</script>

{#snippet action(label: string, Icon: typeof Trash, name: string, onclick: () => unknown)}
  <button class="button quiet icon" aria-label="{label}: {name}" title={label} {onclick}>
    <Icon size={15} />
  </button>
{/snippet}

<div class="composer">
  <!-- On a touch screen the focus would raise a keyboard over the list. -->
  <input
    class="search"
    bind:value={() => query, (typed) => (kindEditor.query = typed)}
    aria-label="Search the rules"
    placeholder="Search by name or rule"
    autocomplete="off"
    data-autofocus={byTouch.current ? undefined : ''}
    {onkeydown}
    {@attach (input) => void (byTouch.current || input.focus())}
  />
  <AlikeChoice {kindEditor} />
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the arrows move between its buttons) -->
  <section class="list" aria-label="Clues and rules" tabindex="-1" bind:this={list} {onkeydown}>
    {#if unfinished.length}
      <h3 class="eyebrow">Unfinished</h3>
      <ul>
        {#each unfinished as { item, kind } (item.key)}
          <KindCard
            {kind}
            name={titleOf(kind)}
            verb="Go on with"
            note={when(item.updated)}
            onchoose={() => kindEditor.takeUp(item)}
          >
            {@render action(
              'Discard',
              Trash,
              titleOf(kind),
              removing(() => kindEditor.discardUnfinished(item)),
            )}
          </KindCard>
        {/each}
      </ul>
    {/if}
    {#if present.length}
      <h3 class="eyebrow">In {owner.title}</h3>
      <ul>
        {#each present as { item: kind } (kind.kind)}
          {#if drawn.length}
            <KindCard {kind} verb="Count them as" onchoose={() => kindEditor.add(kind)} />
          {:else}
            <KindCard {kind} verb="Change" onchoose={() => kindEditor.change(kind.kind)}>
              {#if !kept.holds(kind)}{@render action(
                  'Keep for other puzzles',
                  Bookmark,
                  kind.name,
                  removing(() => kept.keep(kind)),
                )}{/if}
              {@render action('Start from a copy', Copy, kind.name, () =>
                kindEditor.start({ ...kind, kind: '' }),
              )}
              {@render action(
                'Delete',
                Trash,
                kind.name,
                removing(() => kindEditor.delete(kind.kind)),
              )}
            </KindCard>
          {/if}
        {/each}
      </ul>
    {/if}
    {#if keptKinds.length}
      <h3 class="eyebrow">Kept by you</h3>
      <ul>
        {#each keptKinds as { item, kind } (item.key)}
          {const twin = $derived(kindsIn(design).find((each) => sameKind(each, kind)))}
          <KindCard {kind} verb="Use" onchoose={() => kindEditor.add(kind)}>
            {@render action('Open', Pencil, kind.name, () =>
              twin ? kindEditor.change(twin.kind) : kindEditor.start(kind),
            )}
            {@render action(
              'Stop keeping',
              Trash,
              kind.name,
              removing(() => kept.delete(item)),
            )}
          </KindCard>
        {/each}
      </ul>
    {/if}
    {#each groups as { title, rules } (title)}
      <h3 class="eyebrow">{title}</h3>
      <ul>
        {#each rules as each (each.rule.id)}
          {const { rule, kind } = $derived(each)}
          <KindCard
            {kind}
            name={rule.title}
            verb="Use"
            note={lackOf(rule, design.ruleset)}
            onchoose={() => (drawn.length ? kindEditor.start(kind) : takeReady(each, kindEditor))}
          />
        {/each}
      </ul>
    {/each}
    <p class="hint" role="status">
      {#if !groups.length}
        No ready-made rule {query.trim() ? `has “${query.trim()}” in its name or words` : 'fits'}. You can
        write it as a formula.
      {:else if !query.trim() && usable.length < ready.length}
        A search also finds {plural(ready.length - usable.length, 'rule')} for hidden layers that this ruleset does
        not have.
      {/if}
    </p>
  </section>
  <footer>
    <Remark remark={kindEditor.remark} />
    <button class="button" onclick={() => kindEditor.write()}>
      <SquareFunction size={15} />Write a formula…
    </button>
  </footer>
</div>

<style>
  .composer {
    display: flex;
    flex-direction: column;
    gap: 4px;
    height: clamp(300px, 100dvh - 110px, 680px);
    margin-bottom: -8px;
  }

  .search {
    padding: 9px 12px;
    font-size: 16px;
  }

  .list {
    flex: 1;
    outline: 0;
    overflow: auto;
  }

  ul {
    display: grid;
    gap: 2px;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
  }

  h3,
  .hint {
    padding: 14px 8px 4px;
  }

  .icon {
    color: inherit;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
</style>
