<script lang="ts">
  import { asset } from '$app/paths';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { onMount } from 'svelte';
  import KindsSection from '../kinds/KindsSection.svelte';
  import OwnRulesets from '../rulesets/OwnRulesets.svelte';
  import { warmUp } from '../solver/warm-up.ts';
  import { theme } from '../ui/theme.svelte.ts';
  import DraftList from './DraftList.svelte';
  import Examples from './Examples.svelte';
  import { Library } from './library.svelte.ts';
  import RulesetChoice from './RulesetChoice.svelte';
  import Safekeeping from './Safekeeping.svelte';
  import Trouble from './Trouble.svelte';
  import Welcome from './Welcome.svelte';

  interface Props {
    onstart(puzzle: Puzzle): void;
    /** Asks for a file or link to open. */
    onopen(): void;
  }

  const { onstart, onopen }: Props = $props();
  const library = new Library();
  onMount(() => library.watch());
  onMount(warmUp);
</script>

<div class="home">
  <header>
    <img src={asset('/icon.svg')} alt="" width="30" height="30" />
    <h1>Omino Studio</h1>
    <button class="button" onclick={onopen}><FolderOpen size={16} /> Open…</button>
    <button
      class="button quiet icon"
      aria-label={theme.isDark ? 'Light theme' : 'Dark theme'}
      onclick={() => theme.toggle()}
    >
      {#if theme.isDark}<Sun size={18} />{:else}<Moon size={18} />{/if}
    </button>
  </header>

  {#if library.listing}
    <main>
      <Trouble {library} />
      {#if library.drafts.length}
        <DraftList {library} />
      {:else}
        <Welcome />
      {/if}
      <section aria-labelledby="new-heading">
        <h2 id="new-heading">Start a puzzle</h2>
        <RulesetChoice {onstart} />
        <OwnRulesets {onstart}>
          {#snippet kinds(rulesetEditor)}<KindsSection {rulesetEditor} />{/snippet}
        </OwnRulesets>
      </section>
      <section aria-labelledby="examples-heading">
        <h2 id="examples-heading">Or open an example</h2>
        <Examples {onstart} />
      </section>
    </main>
    <footer><Safekeeping {library} /></footer>
  {/if}
</div>

<style>
  .home {
    display: flex;
    flex-direction: column;
    max-width: 1160px;
    min-height: 100dvh;
    margin: auto;
    padding: 0 clamp(14px, 3vw, 32px);
  }

  header {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 14px 0;
  }

  h1 {
    flex: 1;
    font-size: 17px;
    font-weight: 680;
    letter-spacing: -0.01em;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 32px;
    padding: 8px 0 40px;
  }

  main :global(h2) {
    font-size: 17px;
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  section h2 {
    margin-bottom: 12px;
  }

  /* A card's main control covers the whole card, while its other controls sit above that. */
  main :global(.card) {
    position: relative;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    transition:
      border-color 120ms,
      box-shadow 120ms;
  }

  main :global(.card:hover) {
    border-color: var(--accent);
    box-shadow: 0 4px 18px light-dark(#1c1e2414, #00000060);
  }

  main :global(.card-opener) {
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: inherit;
    font-weight: 620;
    text-align: left;
    text-decoration: none;
    cursor: pointer;
  }

  main :global(.card-opener::after) {
    position: absolute;
    inset: -1px;
    border-radius: 14px;
    content: '';
  }

  main :global(.card-opener:focus-visible::after) {
    outline: 2px solid var(--accent);
  }

  /* The setter's own rulesets follow the presets. With none kept, the card that invents one takes the row. */
  main :global(ul + ul > .card:only-child) {
    grid-column: 1 / -1;
  }

  :global(:where(.home main ul)) {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  main :global(.cards) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(200px, 45%), 1fr));
    gap: 12px;
  }

  footer {
    padding: 16px 0 24px;
    border-top: 1px solid var(--line);
  }
</style>
