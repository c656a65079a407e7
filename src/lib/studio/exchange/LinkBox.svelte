<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import type { Snippet } from 'svelte';
  import { toasts } from '../ui/toasts.svelte.ts';

  interface Props {
    link: string;
    label: string;
    /** Further buttons. */
    children?: Snippet;
  }

  /** Well past the usual puzzle, and near where web servers begin to refuse an address. */
  const VERY_LONG = 6000;

  const { link, label, children }: Props = $props();
  let field: HTMLInputElement;
  let copied: string | undefined = $state();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      copied = link;
    } catch {
      field.select();
      toasts.show({ message: 'The browser would not copy the link. It is selected: press Ctrl+C.' });
    }
  }
</script>

<div class="link">
  <input bind:this={field} readonly aria-label={label} value={link} onfocus={() => field.select()} />
  <div class="actions">
    <button class="button primary" aria-live="polite" onclick={copy}>
      {#if copied === link}<Check size={16} />Copied{:else}<Copy size={16} />Copy link{/if}
    </button>
    <a class="button" href={link} target="_blank" rel="external noreferrer"><ExternalLink size={16} />Open</a>
    {@render children?.()}
  </div>
  {#if link.length > VERY_LONG}
    <p class="notice warn">
      This link is very long ({link.length.toLocaleString('en')} characters). Chats may cut it off, so send it as
      a file or through a link shortener.
    </p>
  {/if}
</div>

<style>
  .link {
    display: grid;
    gap: 8px;
  }

  input {
    width: 100%;
    background: var(--sunken);
    font-size: 13px;
    text-overflow: ellipsis;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
