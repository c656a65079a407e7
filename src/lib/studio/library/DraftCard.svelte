<script lang="ts">
  import type { Head } from '$lib/drafts/records.ts';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { DropdownMenu } from 'bits-ui';
  import { downloadPuzzle } from '../draft/download.ts';
  import { titleOf, when } from '../draft/wording.ts';
  import type { Library } from './library.svelte.ts';
  import { addressOf } from '../routing/navigation.svelte.ts';
  import PuzzleCard from './PuzzleCard.svelte';

  const { head, library, onrename }: { head: Head; library: Library; onrename(): void } = $props();

  const { puzzle } = $derived(head.work);
  const actions = [
    { name: 'Rename', Icon: Pencil, run: () => onrename() },
    { name: 'Duplicate', Icon: Copy, run: () => library.duplicate(head) },
    { name: 'Download', Icon: Download, run: () => downloadPuzzle(puzzle) },
    { name: 'Delete', Icon: Trash2, run: () => library.delete(head) },
  ];
</script>

<PuzzleCard {puzzle}>
  {#snippet opener()}
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- a fragment needs no base path -->
    <a class="card-opener" href={addressOf(head.id)} title={puzzle.title}>{titleOf(puzzle)}</a>
  {/snippet}
  {#if head.conflictCopy}<span class="copy">Conflict copy</span>{/if}
  <span class="verdict">{head.verdict}</span>
  <span class="time soft">{when(head.updated)}</span>
  <DropdownMenu.Root>
    <DropdownMenu.Trigger
      class="button quiet icon draft-menu-trigger"
      aria-label="Actions for {titleOf(puzzle)}"
    >
      <Ellipsis size={17} />
    </DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content class="menu" align="end" collisionPadding={8} sideOffset={4}>
        {#each actions as { name, Icon, run } (name)}
          <DropdownMenu.Item onSelect={run}><Icon size={15} /> {name}</DropdownMenu.Item>
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
</PuzzleCard>

<style>
  .time {
    flex: 1;
    white-space: nowrap;
  }

  .verdict {
    flex: 1 0 100%;
    font-weight: 550;
    overflow-wrap: anywhere;
  }

  .copy {
    position: absolute;
    top: 8px;
    left: 8px;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--warn-soft);
    color: var(--warn);
    font-weight: 600;
    pointer-events: none;
  }

  :global(.draft-menu-trigger) {
    position: relative;
    margin: -6px -8px -6px -4px;
  }
</style>
