<script lang="ts">
  import { type Scope, SHORTCUTS } from './shortcuts.ts';
  import type { Tool } from './toolbox.ts';
  import Modal from '../ui/Modal.svelte';

  interface Props {
    open: boolean;
    scope: Scope;
    tools?: readonly Tool[];
  }

  let { open = $bindable(), scope, tools = [] }: Props = $props();

  const sections = $derived(
    [
      ...SHORTCUTS.filter(({ scopes }) => scopes.includes(scope)),
      {
        title: 'Tools',
        shortcuts: tools.flatMap(({ key, name }) => (key ? [{ keys: [key], does: name }] : [])),
      },
    ].filter(({ shortcuts }) => shortcuts.length),
  );
</script>

<Modal bind:open title="Keyboard shortcuts" width={900}>
  <!-- It scrolls on a small screen, and holds nothing else that could take the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sections" tabindex="0" role="group" aria-label="Shortcuts">
    {#each sections as { title, shortcuts } (title)}
      <section>
        <h3 class="eyebrow">{title}</h3>
        <dl class={{ short: title === 'Tools' }}>
          {#each shortcuts as { keys, does } (does)}
            <dt>
              {#each keys as chord (chord)}<kbd>{chord}</kbd>{/each}
            </dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="soft">On a Mac, Command works as Ctrl.</p>
</Modal>

<style>
  .sections {
    columns: 2 340px;
    column-gap: 36px;
    font-size: 13px;
  }

  section {
    padding-bottom: 18px;
    break-inside: avoid;
  }

  dl {
    display: grid;
    align-items: baseline;
    gap: 7px 12px;
    grid-template-columns: 136px 1fr;
    margin: 8px 0 0;
  }

  .short {
    grid-template-columns: auto 1fr auto 1fr;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  dd {
    margin: 0;
  }

  p {
    font-size: 12px;
  }
</style>
