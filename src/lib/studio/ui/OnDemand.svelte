<script lang="ts" generics="Part">
  import { type Snippet, untrack } from 'svelte';
  import { loadOnDemand } from './on-demand.ts';

  interface Props {
    /** Its name in the message, should it not come. */
    what: string;
    load: () => Promise<{ default: Part }>;
    /** It is fetched when this is first true, and then stays. A failure sets this back. */
    wanted: boolean;
    children: Snippet<[Part]>;
  }

  let { what, load, wanted = $bindable(), children }: Props = $props();
  let part: Part | undefined = $state.raw();

  async function fetchPart(): Promise<void> {
    part ??= (await loadOnDemand(what, load))?.default;
    if (!part) wanted = false;
  }

  $effect(() => {
    if (wanted) void untrack(fetchPart);
  });
</script>

{#if part}
  {@render children(part)}
{:else if wanted}
  <!-- Nothing else in the page shows that a part is on its way. -->
  <span hidden data-loading={what}></span>
{/if}
