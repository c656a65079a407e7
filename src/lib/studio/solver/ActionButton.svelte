<script lang="ts">
  import Choices from './Choices.svelte';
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
  const hasChoices = $derived(Boolean(action?.choices.length));

  function press(): void {
    if (!running) guide.ask(name, work);
    else if (hasChoices) action?.stop();
    else guide.callOff();
  }

  /** The results are below the button, which may be at the foot of the panel. */
  function reveal(outcome: HTMLElement): void {
    if (hasChoices) outcome.scrollIntoView({ block: 'nearest' });
  }
</script>

<button
  class={['button', { primary: primary && !running && !hasChoices }]}
  {title}
  disabled={disabled && !running}
  onclick={press}
>
  {running ? (hasChoices ? 'Stop here' : 'Cancel') : name}
</button>
{#if action && (running || hasChoices || action.refusal)}
  <div class="outcome" {@attach reveal}>
    {#if action.refusal}
      <div class="notice warn">
        <p role="alert">{action.refusal}</p>
        {#each action.offers as offer (offer.name)}
          <button class="button small" onclick={() => guide.ask(name, offer.work)}>{offer.name}</button>
        {/each}
      </div>
    {:else if running}
      <p class="soft">{action.progress}</p>
    {:else}
      <p class="soft" role="status">{action.stopped ? 'The best so far.' : 'Choose a result.'}</p>
    {/if}
    {#if hasChoices}
      <Choices {action} />
      <button class="button small quiet" onclick={() => guide.callOff()}>Keep my puzzle as it is</button>
    {/if}
  </div>
{/if}

<style>
  .outcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    order: 1;
    width: 100%;
  }

  .notice {
    display: grid;
    justify-items: start;
    gap: 6px;
  }

  .notice .button {
    white-space: normal;
  }

  .quiet {
    justify-self: end;
    color: var(--accent);
  }
</style>
