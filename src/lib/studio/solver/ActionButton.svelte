<script lang="ts">
  import type { ActionWork } from './guide-action.svelte.ts';
  import type { Guide } from './guide.svelte.ts';

  interface Props {
    guide: Guide;
    name: string;
    /** What it does, in a sentence. */
    title: string;
    work: ActionWork;
    primary?: boolean;
    disabled?: boolean;
  }

  const { guide, name, title, work, primary = false, disabled = false }: Props = $props();
  const action = $derived(guide.action?.name === name ? guide.action : undefined);
  const running = $derived(action?.done === false);
</script>

<button
  class={['button', { primary: primary && !running }]}
  {title}
  disabled={disabled && !running}
  onclick={() => (running ? guide.callOff() : guide.ask(name, work))}
>
  {running ? 'Cancel' : name}
</button>
{#if running}
  <p class="soft">{action?.progress}</p>
{:else if action?.refusal}
  <div class="notice warn">
    <p role="alert">{action.refusal}</p>
    {#each action.offers as offer (offer.name)}
      <button class="button small" onclick={() => guide.ask(name, offer.work)}>{offer.name}</button>
    {/each}
  </div>
{/if}

<style>
  .notice {
    display: grid;
    justify-items: start;
    gap: 6px;
    order: 1;
    width: 100%;
  }

  .notice .button {
    white-space: normal;
  }
</style>
