<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { resolveRuleset } from '$lib/rules/presets.ts';
  import type { Snippet } from 'svelte';
  import Thumbnail from '../draft/Thumbnail.svelte';

  interface Props {
    puzzle: Puzzle;
    /** The link or button that opens it, with the class `card-opener`. */
    opener: Snippet;
    /** The last line. */
    children: Snippet;
  }

  const { puzzle, opener, children }: Props = $props();
  const { size } = $derived(puzzle);
</script>

<li class="card">
  <div class="picture"><Thumbnail {puzzle} /></div>
  <h3>{@render opener()}</h3>
  <p class="soft">
    {resolveRuleset(puzzle.ruleset, size).name} · {size}×{size}{puzzle.stage === 'sketch' ? ' · sketch' : ''}
  </p>
  <div class="foot">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 10px 12px;
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-height: 0;
    margin-bottom: 6px;
    aspect-ratio: 1;
  }

  h3 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 14px;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p,
  .foot {
    font-size: 12.5px;
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    margin-top: auto;
  }
</style>
