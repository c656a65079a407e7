<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { Additions } from './additions.ts';

  interface Props {
    title: string;
    hint?: string;
    /** What can be added, under the words of its button. */
    additions?: Additions;
    children: Snippet;
  }

  const { title, hint, additions, children }: Props = $props();
</script>

<section aria-label={title} tabindex="-1">
  <header>
    <h3>{title}</h3>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </header>
  {@render children()}
  {#if additions}
    <div class="chips">
      {#each Object.entries(additions) as [words, add] (words)}
        <button class="button chip" aria-label="Add: {words}" disabled={!add} onclick={add}>
          <Plus size={14} />{words}
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 14px 0 18px;
    outline: 0;
  }

  section:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
  }

  h3 {
    font-size: 15px;
    font-weight: 650;
  }

  button {
    gap: 4px;
    border-style: dashed;
    color: var(--accent);
  }
</style>
