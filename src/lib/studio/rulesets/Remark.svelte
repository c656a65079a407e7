<script lang="ts">
  import type { Toast } from '../ui/toasts.svelte.ts';

  const { remark }: { remark: Toast | undefined } = $props();
</script>

<div aria-live="polite">
  {#if remark}
    <p class={['notice', { bad: remark.error }]}>
      <span>{remark.message}</span>
      {#if remark.action}<button class="button" onclick={remark.action.run}>
          {remark.action.label}
        </button>{/if}
    </p>
  {/if}
</div>

<style>
  div {
    flex: 1 1 240px;
    font-size: 13px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 10px;
    width: fit-content;
    min-height: 32px;
    padding: 2px 10px;
    overflow-wrap: anywhere;
  }

  .button {
    min-height: 26px;
  }
</style>
