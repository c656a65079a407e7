<script lang="ts">
  import { InputError } from '$lib/puzzle/input-error.ts';
  import { titleOf } from '../draft/wording.ts';
  import ImportHost from '../exchange/ImportHost.svelte';
  import Workspace from '../workspace/Workspace.svelte';
  import Home from '../library/Home.svelte';
  import ErrorPage from './ErrorPage.svelte';
  import { addressOf, Navigation } from '../routing/navigation.svelte.ts';
  import { WHY_NOT_LOADED } from '../ui/on-demand.ts';
  import { reportUncaught } from '../ui/report.ts';
  import { keepOffline } from './updates.ts';

  const navigation = new Navigation();
  const { view, draft } = $derived(navigation);
  const puzzle = $derived(view.is === 'play' ? view.puzzle : draft?.puzzle);
  let importing = $state(false);

  void navigation.follow();
  void keepOffline(() => draft?.save());
  $effect(() => draft?.follow());
  $effect(() => {
    // A draft that has become a copy has a new address.
    const address = 'draft' in view && addressOf(view.draft.id, view.is);
    if (address && location.hash !== address) location.replace(address);
  });
</script>

<svelte:head><title>{puzzle ? `${titleOf(puzzle)} · ` : ''}Omino Studio</title></svelte:head>
<svelte:window
  onhashchange={() => navigation.follow()}
  onfocus={() => draft?.catchUp()}
  onerror={(event) => event instanceof ErrorEvent && reportUncaught(event.error)}
  onunhandledrejection={({ reason }) => reportUncaught(reason)}
  onbeforeunload={(event) => draft?.atRisk && event.preventDefault()}
/>

{#key view}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if view.is === 'draft'}
      <Workspace
        draft={view.draft}
        onplay={() => navigation.switchTo('test')}
        onleave={() => navigation.leave()}
      />
    {:else if view.is === 'test' || view.is === 'play'}
      {#await import('../play/PlayTest.svelte') then { default: PlayTest }}
        {#if view.is === 'test'}
          <PlayTest draft={view.draft} onleave={() => navigation.switchTo('draft')} />
        {:else if view.is === 'play'}
          <PlayTest puzzle={view.puzzle} onleave={() => navigation.leave()} />
        {/if}
      {:catch error}
        <ErrorPage
          heading="Play-test could not be loaded"
          cause={WHY_NOT_LOADED}
          {error}
          {puzzle}
          onretry={() => location.reload()}
          onleave={() => navigation.leave()}
        />
      {/await}
    {:else if view.is === 'library'}
      <Home onstart={(puzzle) => navigation.start(puzzle)} onopen={() => (importing = true)} />
    {/if}
    {#snippet failed(error, reset)}<ErrorPage
        heading="This page could not be drawn"
        cause="{error instanceof InputError
          ? 'The puzzle has a fault'
          : 'The fault is ours'}, and your drafts are untouched."
        {error}
        {puzzle}
        onretry={reset}
        onleave={() => navigation.leave()}
      />{/snippet}
  </svelte:boundary>
{/key}
<ImportHost bind:open={importing} onpuzzle={(arrival) => navigation.receive(arrival)} />
