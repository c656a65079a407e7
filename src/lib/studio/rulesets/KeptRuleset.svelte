<script lang="ts">
  import { RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
  import { shadingParagraph } from '$lib/rules/shading/sentences.ts';
  import { catalogueSentence } from '$lib/rules/tiling/sentences.ts';
  import Pencil from '@lucide/svelte/icons/pencil';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { KeptItem, KeptRulesets } from './kept.ts';

  interface Props {
    item: KeptItem;
    kept: KeptRulesets;
    /** What choosing it does, said before its name. */
    verb: string;
    onchoose(): void;
    onedit?(): void;
  }

  const { item, kept, verb, onchoose, onedit }: Props = $props();
  const { size, ruleset } = $derived(item.value);
  let renaming = $state(false);
  let renameButton: HTMLElement | undefined = $state();

  function rename(input: HTMLInputElement): void {
    const name = input.value.trim();
    if (renaming && name && name !== ruleset.name) void kept.rename(item, name);
    renaming = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Escape would otherwise close the dialog as well.
    event.stopPropagation();
    event.preventDefault();
    if (event.key === 'Escape') renaming = false;
    renameButton?.focus();
  }
</script>

<div class="kept">
  {#if renaming}
    <input
      aria-label="New name"
      value={ruleset.name}
      maxlength={RULESET_LIMITS.name}
      {onkeydown}
      onblur={({ currentTarget }) => rename(currentTarget)}
      {@attach (input) => (input.focus(), input.select())}
    />
  {:else}
    <button class="card-opener" aria-label="{verb} {ruleset.name}" onclick={onchoose}>{ruleset.name}</button>
  {/if}
  <div class="actions">
    {#if onedit}
      <button
        class="button quiet icon"
        aria-label="Change {ruleset.name}"
        title="Change the rules"
        onclick={onedit}
      >
        <SlidersHorizontal size={15} />
      </button>
    {/if}
    <button
      bind:this={renameButton}
      class="button quiet icon"
      aria-label="Rename {ruleset.name}"
      title="Rename"
      onclick={() => (renaming = true)}
    >
      <Pencil size={15} />
    </button>
    <button
      class="button quiet icon"
      aria-label="Delete {ruleset.name}"
      title="Delete"
      onclick={() => kept.delete(item)}
    >
      <Trash size={15} />
    </button>
  </div>
  <p class="soft">
    {size}×{size}. {ruleset.shading && shadingParagraph(ruleset.shading)}
    {ruleset.tiling ? catalogueSentence(ruleset.tiling.catalogue, size) : ruleset.shading ? '' : 'No tiles.'}
  </p>
</div>

<style>
  .kept {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 6px;
  }

  .card-opener {
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  input,
  .actions {
    position: relative;
    display: flex;
    min-width: 0;
  }

  .button {
    color: var(--text-soft);
  }

  p {
    grid-column: 1 / -1;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    font-size: 13px;
  }
</style>
