<script lang="ts">
  import { writeStudioLink } from '$lib/formats/omino/link.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import Download from '@lucide/svelte/icons/download';
  import { downloadPuzzle } from '../draft/download.ts';
  import LinkBox from './LinkBox.svelte';

  const { puzzle }: { puzzle: Puzzle } = $props();
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  let play = $state(true);
</script>

<div class="choices" role="radiogroup" aria-label="Who the link is for">
  <label>
    <input type="radio" bind:group={play} value={true} />
    <span>
      For a tester
      <span class="soft">
        {#if puzzle.stage === 'sketch'}
          Opens in play-test, which accepts any completion of the sketch. Marks such as “no dot” are left out.
        {:else}
          Opens in play-test, which checks a hidden tiling or shading too.
        {/if}
      </span>
    </span>
  </label>
  <label>
    <input type="radio" bind:group={play} value={false} />
    <span>
      For a fellow setter <span class="soft">Opens as a draft, without your notes and assumptions.</span>
    </span>
  </label>
</div>

<LinkBox link={writeStudioLink(location.href, puzzle, { play })} label="Studio link">
  <button class="button" onclick={() => downloadPuzzle(puzzle)}><Download size={16} />Puzzle file</button>
</LinkBox>

<p class="soft">
  The puzzle is in the link itself, and is sent to no server.
  {#if isLocal}This studio runs on your own computer, so others should paste the link into theirs.{/if}
  The puzzle file is your own copy, notes included.
</p>

<style>
  .choices {
    display: grid;
    gap: 8px;
  }

  label {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  label .soft {
    display: block;
  }
</style>
