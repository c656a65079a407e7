<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { toasts } from '../ui/toasts.svelte.ts';

  const { label, text, rows = 1 }: { label: string; text: string; rows?: number } = $props();
  let field: HTMLTextAreaElement;
  let copied: string | undefined = $state();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
    } catch {
      field.select();
      toasts.show({ message: 'The browser would not copy the text. It is selected: press Ctrl+C.' });
    }
  }
</script>

<div>
  <textarea bind:this={field} readonly aria-label={label} {rows} value={text}></textarea>
  <button
    class="button icon"
    aria-label="Copy: {label}"
    title={copied === text ? 'Copied' : 'Copy'}
    onclick={copy}
  >
    {#if copied === text}<Check size={16} />{:else}<Copy size={16} />{/if}
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: start;
    gap: 6px;
  }

  textarea {
    flex: 1;
    min-width: 0;
    font-size: 12px;
    resize: none;
  }
</style>
