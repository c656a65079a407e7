<script lang="ts">
  import type { ChoreWork } from './chore.svelte.ts';
  import type { Guide } from './guide.svelte.ts';

  interface Props {
    guide: Guide;
    name: string;
    /** What it does, in a sentence. */
    title: string;
    work: ChoreWork;
    primary?: boolean;
    disabled?: boolean;
  }

  const { guide, name, title, work, primary = false, disabled = false }: Props = $props();
  const chore = $derived(guide.chore?.name === name ? guide.chore : undefined);
  const running = $derived(chore?.done === false);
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
  <p class="soft">{chore?.progress}</p>
{:else if chore?.refusal}
  <p class="notice warn" role="alert">{chore.refusal}</p>
{/if}

<style>
  .notice {
    order: 1;
    width: 100%;
  }
</style>
