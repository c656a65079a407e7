<script lang="ts">
  import { isAdoptable } from '$lib/formats/recognise/adopt.ts';
  import { type Choice, choicesFor, withChoice } from '$lib/formats/recognise/review.ts';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { DropdownMenu } from 'bits-ui';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { getKindEditor } from '../kinds/context.ts';

  interface Props {
    draft: OpenDraft;
    /** The place in the puzzle's clues of the one to change, or of several that change together. */
    index: number | readonly number[];
    /** What a screen reader calls them. */
    subject?: string;
  }

  const { draft, index, subject = 'this clue' }: Props = $props();
  const indexes = $derived([index].flat());
  const clues = $derived(indexes.flatMap((at) => draft.board.clues[at] ?? []));
  const choices = $derived(choicesFor(clues, draft.board));
  const adoptable = $derived(clues.filter((clue) => isAdoptable(clue, draft.board)));
  const kindEditor = getKindEditor();

  function choose(choice: Choice): void {
    draft.edit(choice.label, { puzzle: withChoice(draft.board, indexes, choice) });
  }
</script>

{#if choices.length || adoptable.length}
  <DropdownMenu.Root>
    <DropdownMenu.Trigger class="button" aria-label="Change {subject}">
      Change<ChevronDown size={14} />
    </DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content class="menu reading-menu" align="end" sideOffset={4} collisionPadding={8}>
        {#if adoptable.length}
          <DropdownMenu.Item onSelect={() => kindEditor.browseFor(adoptable)}>
            Count as a ready-made or new rule…
          </DropdownMenu.Item>
        {/if}
        {#each choices as choice (choice.label)}
          <DropdownMenu.Item onSelect={() => choose(choice)}>{choice.label}</DropdownMenu.Item>
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
{/if}

<style>
  /* It also opens from inside a dialog. */
  :global(.menu.reading-menu) {
    z-index: 25;
    max-height: var(--bits-dropdown-menu-content-available-height);
    overflow: auto;
  }
</style>
