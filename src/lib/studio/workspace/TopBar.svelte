<script lang="ts" module>
  import type { Component } from 'svelte';

  export interface Action {
    readonly label: string;
    readonly icon: Component<{ size?: number }>;
    /** Only `named` and `primary` actions show their label. */
    readonly look?: 'named' | 'primary';
    run(): void;
  }
</script>

<script lang="ts">
  import { setText } from '$lib/puzzle/edits.ts';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { DropdownMenu } from 'bits-ui';
  import { MediaQuery } from 'svelte/reactivity';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import SaveStatus from '../draft/SaveStatus.svelte';

  interface Props {
    draft: OpenDraft;
    actions: readonly Action[];
    /** Undoes or redoes. */
    ontravel: (by: 1 | -1) => void;
    onleave: () => void;
  }

  const { draft, actions, ontravel, onleave }: Props = $props();
  const narrow = new MediaQuery('max-width: 760px');

  function rename(title: string): void {
    const puzzle = setText(draft.puzzle, 'title', title || undefined);
    draft.edit('Change the title', { puzzle }, { mergeKey: 'title' });
  }
</script>

<header class="top-bar">
  <button class="button quiet back" aria-label="Library" onclick={onleave}>
    <ChevronLeft size={18} />{#if !narrow.current}Library{/if}
  </button>
  <h1 class="visually-hidden">{draft.puzzle.title || 'Untitled puzzle'}</h1>
  <input
    aria-label="Title"
    placeholder="Untitled puzzle"
    value={draft.puzzle.title ?? ''}
    oninput={(event) => rename(event.currentTarget.value)}
    onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
  />
  <SaveStatus {draft} />
  <span class="gap"></span>
  <button
    class="button quiet icon"
    aria-label="Undo"
    data-repeats
    title="Undo (Ctrl+Z)"
    disabled={!draft.canUndo}
    onclick={() => ontravel(-1)}
  >
    <Undo size={18} />
  </button>
  <button
    class="button quiet icon"
    aria-label="Redo"
    data-repeats
    title="Redo (Ctrl+Y)"
    disabled={!draft.canRedo}
    onclick={() => ontravel(1)}
  >
    <Redo size={18} />
  </button>

  {#if narrow.current}
    <DropdownMenu.Root>
      <DropdownMenu.Trigger class="button quiet icon" aria-label="More">
        <Ellipsis size={18} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content class="menu" align="end" sideOffset={6}>
          {#each actions as { label, icon: Icon, run } (label)}
            <DropdownMenu.Item onSelect={run}><Icon size={18} />{label}</DropdownMenu.Item>
          {/each}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  {:else}
    <span class="divider"></span>
    {#each actions as { label, icon: Icon, look, run }, index (index)}
      <button
        class={['button', look === 'primary' ? look : 'quiet', !look && 'icon']}
        aria-label={label}
        title={look ? undefined : label}
        onclick={run}
      >
        <Icon size={look ? 16 : 18} />{#if look}{label}{/if}
      </button>
    {/each}
  {/if}
</header>

<style>
  input {
    flex: 0 1 auto;
    min-width: 60px;
    max-width: 380px;
    border-color: transparent;
    font-size: 16px;
    font-weight: 620;
    text-overflow: ellipsis;
    field-sizing: content;
  }

  input:hover {
    border-color: var(--line);
  }

  .gap {
    flex: 1;
  }

  .divider {
    height: 22px;
    margin: 0 6px;
    border-left: 1px solid var(--line);
  }

  .primary {
    margin: 0 6px;
  }

  @media (max-width: 760px) {
    header {
      gap: 0;
      min-height: 46px;
      padding: 0 4px;
    }
  }
</style>
