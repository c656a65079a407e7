<script lang="ts">
  import { isLocked } from '$lib/guidance/design.ts';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Spline from '@lucide/svelte/icons/spline';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import AddingButton from '../grid/AddingButton.svelte';
  import { directionText, entryText } from '../grid/describe.ts';
  import { byTouch } from '../ui/touch.ts';
  import { assumptionsOf, placeOf } from './changes.ts';
  import { isLockable, withBarred } from './design-edits.ts';
  import type { Editor } from './editor.svelte.ts';
  import { promptFor } from './entry.ts';
  import FogActions from './FogActions.svelte';
  import { hintOf, inTouchWords } from './hints.ts';
  import { ruleOf } from './toolbox.ts';

  interface Props {
    editor: Editor;
    /** Gives the focus back to the grid. */
    refocus: () => void;
    /** Further controls for the puzzle's clue with this index. */
    extra?: Snippet<[number]>;
  }

  const { refocus, extra, ...props }: Props = $props();
  const editor = $derived(props.editor);
  const { activeClue, tool } = $derived(editor);
  const board = $derived(editor.draft.board);
  const held = $derived(activeClue.held);
  const kind = $derived(held ? board.kindOf(held.clue) : tool.kind);
  const entry = $derived(kind?.gesture.entry);
  const ownTool = $derived(held ? editor.tools.find(({ id }) => id === kind?.id) : tool);
  const extendable = $derived(ownTool && 'rule' in ownTool && ownTool.grows);
  const design = $derived(editor.draft.work.design);
  const locked = $derived(!!held?.stored && isLocked(held.stored, design, board));
  const isWritten = $derived(!!held && entry?.field === 'text' && !entry.choices);
  const listsNumbers = $derived(entry?.field === 'text' && entry.numbers);

  const worded = (text: string): string => (byTouch.current ? inTouchWords(text) : text);
  const advice = $derived.by(() => {
    if (!held) return hintOf(tool, byTouch.current);
    if (locked) return 'Nothing changes or removes it until you unlock it.';
    if (held.waits?.for === 'mending') {
      // A clue of two strokes is not faulty after the first, only unfinished.
      const halfMade =
        ownTool && 'secondStroke' in ownTool && !held.clue.lines?.length && ownTool.secondStroke;
      return halfMade
        ? worded(halfMade)
        : `Not ${held.stored ? 'changed' : 'placed'} yet. ${held.waits.fault}`;
    }
    if (entry && !('choices' in entry)) return promptFor(entry, board.size);
    if (ownTool?.id === tool.id) return hintOf(tool, byTouch.current);
    return byTouch.current ? '' : `Delete removes it${kind?.decorative ? '' : ', and M mutes it'}.`;
  });

  function act(action: () => void): () => void {
    return () => {
      editor.begin();
      action();
      refocus();
    };
  }

  /** Text that was just placed is typed at once. */
  function focusIfBlank(input: HTMLInputElement): void {
    if (held?.fresh && !held.clue.text) input.focus({ preventScroll: true });
  }
</script>

<div class="bar" role="group" aria-label={held ? 'Clue in hand' : 'Tool in use'}>
  <div class="words">
    <p class="rule">
      <strong>{held ? `${kind?.name} ${entryText(held.clue)}` : tool.name}</strong>
      {#if held}
        <span class="soft">
          {[
            placeOf(held.clue, board),
            directionText(held.clue, board),
            held.clue.muted && 'muted',
            locked && 'locked',
          ]
            .filter(Boolean)
            .join(', ')}
        </span>
      {/if}
      {#if ownTool}<span class="sentence">{ruleOf(ownTool, editor.setup)}</span>{/if}
    </p>
    <p class="refusal" role="alert">
      {#if activeClue.refusal}<CircleAlert size={14} /> {activeClue.refusal}{/if}
    </p>
    <p class="advice soft" aria-live="polite" hidden={!!activeClue.refusal}>{advice}</p>
  </div>

  {#if kind && entry?.field === 'text' && entry.choices}
    <select
      aria-label="{kind.name}: which"
      value={(held?.clue ?? editor.blankOf(kind)).text ?? entry.choices[0]}
      onchange={(event) => editor.makeChoice(kind.id, event.currentTarget.value)}
    >
      {#each entry.choices as choice (choice)}<option>{choice}</option>{/each}
    </select>
  {:else if isWritten}
    <input
      aria-label={listsNumbers ? 'Numbers on the clue' : 'Text on the clue'}
      placeholder={listsNumbers ? '3 ? 12' : undefined}
      maxlength={listsNumbers ? undefined : 40}
      value={held?.clue.text ?? ''}
      oninput={(event) => activeClue.write(event.currentTarget.value)}
      onkeydown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        event.preventDefault();
        act(() => activeClue.drop())();
      }}
      {@attach focusIfBlank}
    />
  {/if}

  {#if tool.modifierHint?.touch && !editor.wantsKeypad}<AddingButton bind:adding={editor.adding} />{/if}

  {#if held}
    <div class="actions">
      {#if held.stored && !held.fresh}{@render extra?.(board.clues.indexOf(held.stored))}{/if}
      {#if ownTool && extendable && ownTool.id !== tool.id}
        <button class="button" aria-label="Extend" onclick={act(() => editor.choose(ownTool))}>
          <Spline size={16} /><span>Extend</span>
        </button>
      {/if}
      {#if held.stored && isLockable(held.stored, board)}
        {const [Icon, label] = $derived(locked ? [LockOpen, 'Unlock the clue'] : [Lock, 'Lock the clue'])}
        <button
          class="button icon"
          aria-label={label}
          title="{label} (Shift+M)"
          onclick={act(() => editor.toggleLocked())}
        >
          <Icon size={16} />
        </button>
      {/if}
      {#if held.stored && !kind?.decorative}
        {const [Icon, label] = $derived(held.clue.muted ? [Eye, 'Unmute'] : [EyeOff, 'Mute'])}
        <button
          class="button icon"
          aria-label={label}
          title="{label} (M)"
          onclick={act(() => editor.toggleMuted())}
        >
          <Icon size={16} />
        </button>
      {/if}
      <button
        class="button icon"
        aria-label="Delete the clue"
        title="Delete"
        onclick={act(() => activeClue.remove())}
      >
        <Trash size={16} />
      </button>
    </div>
  {:else if tool.does === 'lock'}
    {const lockable = $derived(
      [...board.clues, ...assumptionsOf(editor.draft)].filter((clue) => isLockable(clue, board)),
    )}
    <div class="actions">
      <button class="button" disabled={!lockable.length} onclick={act(() => editor.toggleLocked(lockable))}>
        {lockable.length && lockable.every((clue) => isLocked(clue, design, board))
          ? 'Unlock all'
          : 'Lock all'}
      </button>
    </div>
  {:else if tool.does === 'bar'}
    <div class="actions">
      <button
        class="button"
        title="Allows clues in the painted cells, and nowhere else."
        disabled={!design?.barred.length}
        onclick={act(() =>
          editor.redesign(withBarred('Invert the barred cells', (_, was) => !was, editor.draft)),
        )}
      >
        Invert
      </button>
      <button
        class="button"
        disabled={!design?.barred.length}
        onclick={act(() => editor.redesign(withBarred('Allow clues everywhere', () => false, editor.draft)))}
      >
        Allow all
      </button>
    </div>
  {:else if tool.does === 'fog'}
    <div class="actions"><FogActions {editor} {refocus} /></div>
  {:else if tool.does === 'regions'}
    <div class="actions">
      <button
        class="button"
        disabled={!board.regions.length}
        onclick={act(() => editor.setRegions('Remove the boxes', []))}
      >
        No boxes
      </button>
      <button
        class="button"
        disabled={!board.puzzle.regions}
        onclick={act(() => editor.setRegions('Reset the regions', undefined))}
      >
        Reset
      </button>
    </div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    max-width: 760px;
    height: 66px;
    margin: 0 auto;
    padding: 0 10px 0 14px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    font-size: 13px;
    line-height: 1.35;
  }

  .words {
    flex: 1;
    min-width: 0;
    max-height: 100%;
    overflow: hidden;
  }

  .rule {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  strong,
  .rule .soft {
    margin-right: 4px;
  }

  strong {
    font-weight: 620;
  }

  .refusal {
    color: var(--bad);
  }

  .refusal :global(svg) {
    vertical-align: -2px;
  }

  .actions {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  input {
    width: 110px;
  }

  @media (max-width: 1200px) {
    .sentence,
    .actions span {
      display: none;
    }
  }

  @media (max-width: 600px) {
    .bar {
      flex-wrap: wrap;
      gap: 4px 6px;
      justify-content: end;
      height: auto;
      min-height: 52px;
      padding: 5px 6px 5px 10px;
      font-size: 12px;
    }

    .words {
      min-width: 130px;
    }
  }
</style>
