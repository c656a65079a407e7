<script lang="ts">
  import { groundsOf } from '$lib/wording/path.ts';
  import type { LivePath } from './live-path.svelte.ts';

  const { live, onshow }: { live: LivePath; onshow(step: number): void } = $props();
</script>

<!-- What the grade rests on. Each part leads to its step. -->
<p data-testid="grounds" data-shows-path>
  {#if live.graded}
    {#each groundsOf(live.graded) as { words, step }, index (index)}
      {#if step === undefined}<span>{words}</span>{:else}<button onclick={() => onshow(step)}>
          {words}
        </button>{/if}
    {/each}
    {#if live.task?.isCutShort}<span>Time ran out, so logic may get further.</span>{/if}
  {:else if live.failure}
    <button onclick={() => onshow(0)}>The solving path could not be found</button>
  {:else}
    <span>Looking for a solving path…</span>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0 10px;
    /* Room for the answer, so that what is below keeps still when it comes. */
    min-height: 2.9em;
    font-size: 12px;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    text-decoration: underline dotted;
    text-underline-offset: 2px;
    cursor: pointer;
  }
</style>
