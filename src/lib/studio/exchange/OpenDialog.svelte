<script lang="ts">
  import { ShortLinkError } from '$lib/formats/parsing/links.ts';
  import { lookUpShortId } from '$lib/formats/sudokupad/short-id.ts';
  import { uncountedNotes } from '$lib/formats/recognise/uncounted.ts';
  import { Board } from '$lib/rules/board.ts';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Globe from '@lucide/svelte/icons/globe';
  import Picture from '../grid/Picture.svelte';
  import Modal from '../ui/Modal.svelte';
  import { type Incoming, readIncoming } from '../routing/incoming.ts';
  import { TILING_PRESETS } from './tiling-presets.ts';

  interface Props {
    open: boolean;
    text: string;
    onfile: (file: File) => Promise<void>;
    onconfirm: (incoming: Exclude<Incoming, Error>) => void;
  }

  let { open = $bindable(), text = $bindable(), onfile, onconfirm }: Props = $props();
  let ruleset = $state('');
  let picker: HTMLInputElement | undefined = $state();
  /** The latest request to SudokuPad. While it has no `failure` it is under way. */
  let request: { id: string; failure?: string } | undefined = $state.raw();

  const read = $derived(
    open && text.trim() ? readIncoming(text, { ruleset: ruleset || undefined }) : undefined,
  );
  const found = $derived(read instanceof Error ? undefined : read);
  const isBackup = $derived(found !== undefined && 'backup' in found);
  const isForTester = $derived(found !== undefined && 'play' in found && found.play);
  const board = $derived(found && 'puzzle' in found ? new Board(found.puzzle) : undefined);
  const shortId = $derived(read instanceof ShortLinkError ? read.id : undefined);
  const lookUp = $derived(request?.id === shortId ? request : undefined);

  // However it was closed, it opens empty the next time.
  $effect(() => {
    if (!open) [text, ruleset, request] = ['', '', undefined];
  });

  async function ask(id: string): Promise<void> {
    request = { id };
    try {
      const answer = await lookUpShortId(id);
      if (id === shortId) text = answer;
      request = undefined;
    } catch (error) {
      request = { id, failure: (error as Error).message };
    }
  }

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) await onfile(file);
    input.value = '';
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (found) onconfirm(found);
  }
</script>

<Modal bind:open title="Open a puzzle" width={600}>
  <form onsubmit={submit}>
    <label for="puzzle-text" class="soft">
      Paste a link from SudokuPad, SudokuMaker, f-puzzles, Penpa+ or this studio, or a grid of digits. You can
      also paste or drop one anywhere in the studio.
    </label>
    <textarea
      id="puzzle-text"
      rows="4"
      spellcheck="false"
      data-autofocus
      bind:value={text}
      onkeydown={(event) =>
        event.key === 'Enter' && !event.shiftKey && board && /:\/\//.test(text) && submit(event)}></textarea>

    <div aria-live="polite">
      {#if shortId}
        <div class="notice found">
          <p class={{ failure: lookUp?.failure }}>
            {lookUp?.failure ??
              `This is a short link: the puzzle “${shortId}” is kept on SudokuPad's server.`}
          </p>
          <button
            type="button"
            class="button"
            disabled={lookUp && !lookUp.failure}
            onclick={() => ask(shortId)}
          >
            <Globe size={16} />{lookUp && !lookUp.failure ? 'Asking…' : 'Ask SudokuPad'}
          </button>
        </div>
      {:else if read instanceof Error}
        <p class="notice bad">{read.message}</p>
      {:else if isBackup}
        <p class="notice">This is a backup. Restoring it adds what is missing, and replaces no newer work.</p>
      {:else if board}
        <div class="found">
          <div class="thumbnail"><Picture {board} /></div>
          <div>
            <p>
              <strong>{board.puzzle.title || 'Untitled'}</strong>{board.puzzle.author
                ? ` by ${board.puzzle.author}`
                : ''}
            </p>
            <p>{board.ruleset.name}, {board.size}×{board.size}</p>
            {#if isForTester}<p class="soft">This link is for a tester, so it shows no solution.</p>{/if}
            {#each uncountedNotes(board) as note (note)}<p class="soft">{note}</p>{/each}
          </div>
        </div>
      {/if}
    </div>

    <div class="actions">
      <button type="button" class="button" onclick={() => picker?.click()}>
        <FolderOpen size={16} />Choose a file
      </button>
      <input bind:this={picker} type="file" hidden onchange={pick} />
      <label>
        Read as
        <select bind:value={ruleset} disabled={isBackup || isForTester}>
          <option value="">it stands</option>
          {#each TILING_PRESETS as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <button class="button primary" disabled={!found}>
        {isBackup ? 'Restore the backup' : isForTester ? 'Open in play-test' : 'Open as a new draft'}
      </button>
    </div>
  </form>
</Modal>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    overflow-wrap: anywhere;
  }

  textarea {
    font:
      12px/1.4 ui-monospace,
      monospace;
    resize: vertical;
    word-break: break-all;
  }

  .found {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  .found > p {
    flex: 1;
  }

  .failure {
    color: var(--bad);
  }

  .thumbnail {
    flex: none;
    width: 132px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
  }

  .primary {
    margin-left: auto;
  }
</style>
