<script lang="ts">
  import { isMisread } from '$lib/formats/recognise/uncounted.ts';
  import { inSentence } from '$lib/english/words.ts';
  import type { Suspect } from '$lib/guidance/clash.ts';
  import { clueWords } from '$lib/wording/clue.ts';
  import { clueKey } from '$lib/rules/identity.ts';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import { clashSummary, markWords, suspectsWords } from './clash-words.ts';
  import { lastEditOf } from './last-edit.ts';
  import { isAssumption, muted, replaced, worthShowing } from './mending.ts';
  import type { Solver } from './solver.svelte.ts';
  import ClueRow from './ClueRow.svelte';

  const { draft, solver }: { draft: OpenDraft; solver: Solver } = $props();
  const { guide } = $derived(solver);
  const { board } = $derived(solver.liveCount);
  const { clash, clashReason } = $derived(guide.findings);
  const suspects = $derived(clash ? worthShowing(clash) : []);
  const messages = $derived([...new Set(guide.breaks.map(({ message }) => message))]);

  const summary = $derived(clash ? clashSummary(clash, draft.work) : 'Looking for the clues that clash…');
  const lastEdit = $derived(lastEditOf(draft));

  const wordsOf = ({ clue }: Suspect): string => inSentence(markWords(clue, draft.work, board));

  const verbOf = ({ clue }: Suspect): string => (isAssumption(draft.work, clue) ? 'Drop' : 'Mute');

  function undoLastEdit(): void {
    if (lastEdit?.reversal) draft.edit(lastEdit.reversal.label, lastEdit.reversal.work);
    else draft.undo();
  }

  /** The button that puts the right clue in a wrong one's place. */
  function repairOf(suspect: Suspect): { text: string; label: string } | undefined {
    if (!suspect.replacement || isAssumption(draft.work, suspect.clue)) return undefined;
    const [clue] = suspect.replacement;
    if (!clue) return { text: 'Delete', label: `Delete ${wordsOf(suspect)}` };
    const text = suspect.implied ? 'Add' : 'Change';
    return { text, label: `${suspect.implied ? 'Add' : 'Change to'} ${inSentence(clueWords(clue, board))}` };
  }

  function noteOf(suspect: Suspect): string | undefined {
    const [clue] = suspect.replacement ?? [];
    if (clue) return `${board.kindOf(clue).name} ${suspect.implied ? 'missing here?' : 'instead?'}`;
    if (suspect.mends) return 'Without it there is a solution';
    return suspect.needed ? undefined : 'Perhaps not part of it';
  }

  function mute(chosen: readonly Suspect[]): void {
    const label =
      chosen.length > 1
        ? `Mute ${suspectsWords(chosen, draft.work)}`
        : `${verbOf(chosen[0])} ${wordsOf(chosen[0])}`;
    draft.edit(
      label,
      muted(
        draft.work,
        chosen.map(({ clue }) => clue),
      ),
    );
  }

  const misread = $derived(!solver.verdict.assumed && isMisread(draft.board, solver.verdict.count));
</script>

<section class="guide-section" aria-labelledby="trouble-heading" data-minimal={clash?.minimal}>
  <h2 id="trouble-heading">{misread ? 'What clashes as read' : 'Why it is broken'}</h2>
  {#if messages.length}<p class="notice bad">{messages.join(' ')}</p>{/if}
  <p>{summary}</p>
  <div class="guide-row">
    <button class="button" title={lastEdit?.label} disabled={!lastEdit} onclick={undoLastEdit}>
      Undo last edit
    </button>
    {#if clash?.minimal && suspects.length > 1}
      <button class="button" onclick={() => mute(suspects)}>Mute all {suspects.length}</button>
    {/if}
  </div>
  <ul aria-label="Clashing clues">
    {#each suspects as suspect (clueKey(suspect.clue, board))}
      {const repair = $derived(repairOf(suspect))}
      {const verb = $derived(verbOf(suspect))}
      <ClueRow {guide} spotlight={{ clue: suspect.clue }}>
        <span class="words">
          {markWords(suspect.clue, draft.work, board)}
          {#if noteOf(suspect)}<small class={{ mends: suspect.mends }}>{noteOf(suspect)}</small>{/if}
        </span>
        {#if repair}
          <button
            class="button small"
            aria-label={repair.label}
            onclick={() => draft.edit(repair.label, replaced(draft.work, suspect))}
          >
            {repair.text}
          </button>
        {/if}
        <button class="button small" aria-label="{verb} {wordsOf(suspect)}" onclick={() => mute([suspect])}>
          {verb}
        </button>
      </ClueRow>
    {/each}
  </ul>
  {#if clashReason?.steps.length}
    <ol aria-label="How they clash">
      {#each clashReason.steps as text, place (place)}<li>{text}</li>{/each}
    </ol>
  {/if}
  {#if clashReason?.rules.length}
    <details open={!clashReason.steps.length}>
      <summary>The rules at odds</summary>
      {#each clashReason.rules as sentence (sentence)}<p>{sentence}</p>{/each}
    </details>
  {/if}
</section>

<style>
  ol {
    margin: 0;
    padding-left: 20px;
    font-size: 13px;
  }

  .words {
    padding-block: 3px;
    line-height: 1.3;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 12px;
  }

  .mends {
    color: var(--good);
  }
</style>
