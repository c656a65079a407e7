<script lang="ts">
  import { forPlayers, publicationOf } from '$lib/formats/publishing/publication.ts';
  import type { CodeChoice } from '$lib/formats/publishing/solution-code.ts';
  import { type Player, PLAYERS } from '$lib/formats/write.ts';
  import type { Solution } from '$lib/puzzle/puzzle.ts';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { Tabs } from 'bits-ui';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import Picture from '../grid/Picture.svelte';
  import type { LivePath } from '../path/live-path.svelte.ts';
  import type { Solver } from '../solver/solver.svelte.ts';
  import Modal from '../ui/Modal.svelte';
  import { LiveExample } from './example-task.svelte.ts';
  import PictureExport from './PictureExport.svelte';
  import PlayerExport from './PlayerExport.svelte';
  import PostExport from './PostExport.svelte';
  import { type LinkChoices, standingOf } from './standing.ts';
  import StudioExport from './StudioExport.svelte';

  interface Props {
    draft: OpenDraft;
    solver: Solver;
    path: LivePath;
    /** The one for pictures. */
    solution: Solution | null;
    printsSolution: boolean;
    open: boolean;
  }

  const PLAYER_IDS = Object.keys(PLAYERS) as Player[];
  const TABS = [
    ...PLAYER_IDS.map((id) => [id, PLAYERS[id].name]),
    ['studio', 'Studio link'],
    ['pictures', 'Pictures'],
    ['post', 'Post'],
  ];

  let { draft, solver, path, solution, printsSolution = $bindable(), open = $bindable() }: Props = $props();
  let tab = $state('sudokupad');
  let choices: LinkChoices = $state({ answer: true, shapes: true, layers: false });
  let chosen: CodeChoice | undefined = $state.raw();
  let withExample = $state(true);

  const { puzzle, board } = $derived(draft);
  const { title, author, rules } = $derived(publicationOf(puzzle));
  const standing = $derived(standingOf(board, solver.verdict, path.graded));
  const { unique, warnings, answer } = $derived(standing);
  const live = new LiveExample(() =>
    open && (tab === 'post' || tab === 'pictures')
      ? { puzzle: forPlayers(puzzle), avoid: answer?.solution.digits }
      : undefined,
  );
  const outlook = $derived.by(() => {
    if (path.isWorking) return '. Still looking for a solving path…';
    return warnings.length || !path.graded ? '.' : ', and ready to publish.';
  });
  const player = $derived(PLAYER_IDS.find((id) => id === tab));
</script>

<Modal bind:open title="Export" width={920}>
  <div class="export">
    <div class="options">
      {#if unique}
        <p class="notice standing good">
          <CircleCheck size={16} />Proved unique{outlook}
        </p>
      {/if}
      {#if warnings.length}
        <div class="notice warn standing">
          <TriangleAlert size={16} aria-label="Warning" />
          <div>
            {#each warnings as warning (warning)}<p>{warning}</p>{/each}
            {#if solver.verdict.assumed}
              <button class="button" onclick={() => (solver.includeAssumptions = false)}>
                Count without my assumptions
              </button>
            {/if}
          </div>
        </div>
      {/if}

      <Tabs.Root bind:value={tab}>
        <Tabs.List aria-label="Format">
          {#each TABS as [id, name] (id)}<Tabs.Trigger class="button" value={id}>{name}</Tabs.Trigger>{/each}
        </Tabs.List>
        {#each TABS as [id] (id)}
          <Tabs.Content value={id} tabindex={-1}>
            {#if id === tab}
              <div class="panel">
                {#if player}
                  <PlayerExport {board} {player} {standing} bind:choices />
                {:else if tab === 'studio'}
                  <StudioExport {puzzle} />
                {:else if tab === 'post'}
                  <PostExport {board} {standing} {live} bind:choices bind:chosen bind:withExample />
                {:else}
                  <PictureExport {board} {solution} example={live.example} bind:printsSolution />
                {/if}
              </div>
            {/if}
          </Tabs.Content>
        {/each}
      </Tabs.Root>
    </div>

    <section class="preview" aria-label="Preview">
      <Picture {board} forPlayers label="The puzzle as players will see it" />
      <p><strong>{title || 'Untitled'}</strong>{author ? ` by ${author}` : ''}</p>
      <textarea class="soft" readonly aria-label="Rules for players" value={rules}></textarea>
    </section>
  </div>
</Modal>

<style>
  .export {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 320px;
    gap: 24px;
  }

  .options,
  .panel,
  .preview {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }

  .preview {
    gap: 6px;
    overflow-wrap: anywhere;
  }

  textarea {
    height: 120px;
    font-size: 12px;
    resize: none;
  }

  .standing {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .standing > :global(svg) {
    margin-top: 2px;
  }

  .standing button {
    margin-top: 6px;
  }

  .good {
    background: var(--good-soft);
    color: var(--good);
  }

  .options :global([role='tablist']) {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-bottom: 14px;
  }

  .options :global([role='tab'][aria-selected='false']) {
    border-color: transparent;
    color: var(--text-soft);
  }

  .options :global([role='tab'][aria-selected='true']) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  @media (max-width: 760px) {
    .export {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
