<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { type Toast, toasts } from './toasts.svelte.ts';

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" aria-live="polite">
  {#each toasts.list as toast (toast)}
    <div class={['toast', { error: toast.error }]} role={toast.error ? 'alert' : undefined}>
      <p>{toast.message}</p>
      {#if toast.action}
        <button class="button" onclick={() => act(toast)}>{toast.action.label}</button>
      {/if}
      <button class="button quiet icon" aria-label="Dismiss" onclick={() => toasts.dismiss(toast)}>
        <X size={16} />
      </button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: 16px;
    left: 50%;
    z-index: 30;
    display: grid;
    gap: 8px;
    width: max-content;
    max-width: min(560px, 100vw - 16px);
    translate: -50%;
  }

  .toast {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
  }

  .error {
    border-color: var(--bad);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
