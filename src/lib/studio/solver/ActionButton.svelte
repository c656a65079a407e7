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
    /** It will list results, so room is kept for them. */
    offersChoices?: boolean;
  }

  const {
    guide,
    name,
    title,
    work,
    primary = false,
    disabled = false,
    offersChoices = false,
  }: Props = $props();
  const action = $derived(guide.action?.name === name ? guide.action : undefined);
  const running = $derived(action?.done === false);
  const hasChoices = $derived(Boolean(action?.choices.length));

  function press(): void {
    if (!running) guide.ask(name, work);
    else if (hasChoices) action?.stop();
    else guide.callOff();
  }

  /** The button may be at the foot of the panel. Scrolling any later would move a result under the pointer. */
  function reveal(outcome: HTMLElement): void {
    outcome.scrollIntoView({ block: 'nearest' });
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
  <div class={['outcome', { roomy: offersChoices && running }]} {@attach reveal}>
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
      <Choices {action} board={guide.board} />
      <button class="button small quiet" onclick={() => guide.callOff()}>Keep my puzzle as it is</button>
    {/if}
  </div>
{/if}

<style>
  .outcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
    order: 1;
    width: 100%;
  }

  .roomy {
    min-height: 170px;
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
