<script lang="ts">
  import { inSentence } from '$lib/english/words.ts';
  import { clueWords } from '$lib/wording/clue.ts';
  import type { Clue } from '$lib/puzzle/puzzle.ts';
  import { clueKey } from '$lib/rules/identity.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import type { Guide } from './guide.svelte.ts';
  import { unmuted } from './mending.ts';
  import ClueRow from './ClueRow.svelte';

  const { draft, guide }: { draft: OpenDraft; guide: Guide } = $props();
  const clues = $derived(
    new Map(
      draft.puzzle.clues.filter(({ muted }) => muted).map((clue) => [clueKey(clue, draft.board), clue]),
    ),
  );

  const labelOf = (clue: Clue): string => `Unmute ${inSentence(clueWords(clue, draft.board))}`;
</script>

{#if clues.size}
  <section class="guide-section" aria-labelledby="muted-heading">
    <h2 id="muted-heading">Muted</h2>
    <ul aria-label="Muted clues">
      {#each clues as [key, clue] (key)}
        <ClueRow {guide} spotlight={{ clue }}>
          <span>{clueWords(clue, draft.board)}</span>
          <button
            class="button small quiet"
            aria-label={labelOf(clue)}
            onclick={() => draft.edit(labelOf(clue), unmuted(draft.work, [clue]))}
          >
            Unmute
          </button>
        </ClueRow>
      {/each}
    </ul>
    {#if clues.size > 1}
      <div class="guide-row">
        <button
          class="button small"
          onclick={() => draft.edit('Unmute all', unmuted(draft.work, [...clues.values()]))}
        >
          Unmute all
        </button>
      </div>
    {/if}
  </section>
{/if}
