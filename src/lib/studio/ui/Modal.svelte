<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    open: boolean;
    title: string;
    /** In pixels; a narrow screen makes it less. */
    width?: number;
    /** Moves the focus on closing. By default it returns to where it was. */
    refocus?: () => void;
    children: Snippet;
  }

  let { open = $bindable(), title, width = 560, refocus, children }: Props = $props();
  let content: HTMLElement | null = $state(null);

  /** An element marked `data-autofocus` takes the focus first. */
  function onOpenAutoFocus(event: Event): void {
    const first = content?.querySelector<HTMLElement>('[data-autofocus]');
    if (first) event.preventDefault();
    first?.focus();
  }

  function onCloseAutoFocus(event: Event): void {
    if (refocus) event.preventDefault();
    refocus?.();
  }
</script>

<Dialog.Root bind:open>
  <Dialog.Portal>
    <Dialog.Overlay class="modal-backdrop" />
    <Dialog.Content
      bind:ref={content}
      class="modal"
      style="--width: {width}px"
      {onOpenAutoFocus}
      {onCloseAutoFocus}
    >
      <div class="heading">
        <Dialog.Title class="modal-title">{title}</Dialog.Title>
        <Dialog.Close class="button quiet icon" aria-label="Close"><X size={18} /></Dialog.Close>
      </div>
      <div class="body">{@render children()}</div>
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.modal-backdrop) {
    position: fixed;
    inset: 0;
    z-index: 20;
    background: #10121880;
  }

  :global(.modal) {
    position: fixed;
    top: 50%;
    left: 50%;
    z-index: 20;
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100vw - 16px);
    max-height: calc(100dvh - 24px);
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    box-shadow: var(--shadow);
    translate: -50% -50%;
  }

  :global(.modal-title) {
    font-size: 17px;
    font-weight: 650;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 14px 14px 8px 20px;
  }

  .body {
    padding: 4px 20px 20px;
    overflow: auto;
  }
</style>
