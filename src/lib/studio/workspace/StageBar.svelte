<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import { isLocked } from '$lib/guidance/design.ts';
  import { reopened } from '$lib/guidance/finish-record.ts';
  import { removeClues } from '$lib/rules/clue-edits.ts';
  import { isAmong } from '$lib/rules/identity.ts';
  import { hasSketchStage } from '$lib/rules/stages.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { finishFrom } from '../solver/finishing.ts';
  import { keepFocus } from '../solver/keep-focus.ts';
  import type { Solver } from '../solver/solver.svelte.ts';
  import BadgeCheck from '@lucide/svelte/icons/badge-check';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Eye from '@lucide/svelte/icons/eye';
  import PencilLine from '@lucide/svelte/icons/pencil-line';
  import { DropdownMenu } from 'bits-ui';

  interface Action {
    readonly name: string;
    readonly title?: string;
    run(): void;
  }

  /** In pixels: what a sketch's badge and Finish button need, and each action beside them. */
  const SKETCH_WIDTH = 270;
  const ACTION_WIDTH = 165;

  /** `previews` says that the grid shows one of the guide's results. */
  const { draft, solver, previews }: { draft: OpenDraft; solver: Solver; previews: boolean } = $props();
  const { ruleset, size, stage } = $derived(draft.board);
  const { lockedPieces, design } = $derived(solver.guide);
  const assumed = $derived(draft.work.assumptions.length - lockedPieces.length);
  const record = $derived(solver.guide.records.finish);
  /** What an earlier finish added, and is still on the grid. */
  const added = $derived(
    draft.puzzle.clues
      .filter(isAmong(record?.added ?? [], draft.board))
      .filter((clue) => !isLocked(clue, design, draft.board)),
  );

  const actions = $derived.by(() => {
    const list: Action[] = [];
    if (stage === 'sketch' && added.length) {
      list.push({
        name: `Clear ${plural(added.length, 'added clue')}`,
        title: 'Deletes the clues that finishing added, and leaves those that you chose.',
        run: () => draft.edit('Clear what finishing added', { puzzle: removeClues(draft.puzzle, added) }),
      });
    }
    if (assumed) {
      list.push({
        name: `Clear ${plural(assumed, 'assumption')}`,
        run: () => draft.edit('Clear the assumptions', { assumptions: lockedPieces }),
      });
    } else if (stage === 'sketch' && record?.assumptions.length) {
      list.push({
        name: `Bring back ${plural(record.assumptions.length, 'assumption')}`,
        title: 'Paints again what the puzzle was built around when it was finished.',
        run: () => draft.edit('Bring back the assumptions', reopened(draft.work, record)),
      });
    }
    return list;
  });
  let width = $state(Infinity);
  /** A second row would move the grid under the setter's finger, so actions that do not fit go into a menu. */
  const folded = $derived(
    stage === 'sketch' && actions.length > 0 && width < SKETCH_WIDTH + actions.length * ACTION_WIDTH,
  );

  /** The first press shows the completion that the second would finish from. */
  function finish(): void {
    const { shown } = solver;
    if (shown) finishFrom(draft, solver, shown);
    else if (solver.current !== undefined) solver.show(solver.current);
  }
</script>

<div class="bar" role="group" aria-label="Stage" bind:clientWidth={width} {@attach keepFocus}>
  <p class="ruleset"><strong>{ruleset.name}</strong> <span class="soft">{size}×{size}</span></p>
  {#if previews}
    <p class="stage"><Eye size={14} />Preview of a result</p>
    <button class="button quiet" onclick={() => solver.guide.action?.endPreview()}>Back to my puzzle</button>
  {:else if stage === 'sketch'}
    <p class="stage sketch" data-testid="stage"><PencilLine size={14} />Sketch</p>
    {#if !actions.length}<p class="meaning soft">Blanks are undecided.</p>{/if}
    <button
      class={['button', { primary: solver.shown }]}
      disabled={solver.current === undefined}
      onclick={finish}
    >
      {solver.shown ? 'Finish from this solution' : 'Finish…'}
    </button>
  {:else if hasSketchStage(ruleset)}
    <p class="stage" data-testid="stage"><BadgeCheck size={14} />Final</p>
    <p class="meaning soft">A blank means no clue.</p>
    <button class="button quiet" onclick={() => draft.edit('Back to sketch', reopened(draft.work, record))}>
      Back to sketch
    </button>
  {/if}
  {#if folded}
    <DropdownMenu.Root>
      <DropdownMenu.Trigger class="button quiet icon" aria-label="Clear or bring back">
        <Eraser size={16} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content class="menu" align="end" collisionPadding={8} sideOffset={4}>
          {#each actions as { name, title, run } (name)}
            <DropdownMenu.Item {title} onSelect={run}>{name}</DropdownMenu.Item>
          {/each}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  {:else}
    {#each actions as { name, title, run } (name)}
      <button class="button quiet" {title} onclick={run}>{name}</button>
    {/each}
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 8px;
    height: 36px;
    overflow: auto hidden;
    font-size: 13px;
    white-space: nowrap;
    scrollbar-width: none;
  }

  .ruleset {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  strong {
    font-weight: 600;
  }

  .stage {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 2px 10px 2px 8px;
    border-radius: 12px;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }

  .sketch {
    background: var(--warn-soft);
    color: var(--warn);
  }

  .bar :global(.button) {
    min-height: 28px;
    padding: 0 10px;
  }

  .bar :global(.button.quiet) {
    color: var(--accent);
  }

  @media (max-width: 1300px) {
    .meaning {
      display: none;
    }
  }

  @media (max-width: 600px), (max-height: 500px) {
    .ruleset:has(+ .stage) {
      display: none;
    }

    .bar {
      gap: 4px;
      font-size: 12px;
    }
  }
</style>
