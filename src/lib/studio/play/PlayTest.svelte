<script lang="ts">
  import { handoutOf } from '$lib/play/handout.ts';
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { tick, untrack } from 'svelte';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import PrintSheet from '../exchange/PrintSheet.svelte';
  import Legend from '../grid/Legend.svelte';
  import { commandOf } from '../tools/shortcuts.ts';
  import { keyTarget } from '../ui/focus.ts';
  import ShortcutsDialog from '../tools/ShortcutsDialog.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import CheckPanel from './CheckPanel.svelte';
  import ColourPatterns from './ColourPatterns.svelte';
  import Controls from './Controls.svelte';
  import { Hints } from './hints.svelte.ts';
  import { type Commands, gridCommands } from './input.ts';
  import { heldLayer, keystrokeOf } from './keys.ts';
  import PlayBar from './PlayBar.svelte';
  import { Player } from './player.svelte.ts';
  import PlayGrid from './PlayGrid.svelte';
  import { Progress } from './progress.ts';
  import RestartDialog from './RestartDialog.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import { explain } from '../solver/solver.svelte.ts';
  import { FogTask } from './fog-task.svelte.ts';

  /** The setter's own draft, or the puzzle of a play link. A test is made for one, and made anew for another. */
  const props: ({ draft: OpenDraft } | { puzzle: Puzzle }) & { onleave: () => void } = $props();
  const { puzzle, draft } = untrack(() =>
    'draft' in props ? { puzzle: props.draft.puzzle, draft: props.draft } : { puzzle: props.puzzle },
  );
  const attempt = new Attempt(handoutOf(puzzle), new Progress(puzzle, draft));
  const player = new Player(attempt);
  const hints = new Hints(attempt);
  const fog = puzzle.fog && new FogTask(attempt);
  $effect(() => untrack(() => fog?.start((error) => (fog.refusal = explain(error)))));

  const open = $state({ help: false, restart: false });
  let visibility: Document['visibilityState'] = $state('visible');
  let grid: PlayGrid | undefined = $state();
  const refocus = (): void => grid?.focus();

  void attempt.load().then(tick).then(refocus);

  const running = $derived(attempt.loaded && !attempt.paused && !attempt.solved && visibility === 'visible');
  $effect(() => {
    if (!running) return;
    const stop = attempt.clock.run();
    return () => {
      stop();
      attempt.saveTime();
    };
  });

  function togglePause(): void {
    attempt.paused = !attempt.paused && !attempt.solved;
    void tick().then(refocus);
  }

  const whilePaused: Commands = { pause: togglePause, help: () => (open.help = true) };
  const commands: Commands = { ...gridCommands(player), ...whilePaused, hint: () => hints.more() };

  function onkeydown(event: KeyboardEvent): void {
    const target = keyTarget(event);
    if (target === 'taken' || !attempt.loaded) return;
    const stroke = keystrokeOf(event);
    player.held = heldLayer(stroke);
    const command = commandOf(stroke, 'play', target === 'grid');
    const run = command && (attempt.paused ? whilePaused : commands)[command];
    if (!run) return;
    event.preventDefault();
    if (target === 'grid') refocus();
    run(stroke);
  }

  /** After a click on a control, Space and Enter should still reach the grid. */
  function onclick({ detail, target }: MouseEvent): void {
    if (
      detail &&
      target instanceof Element &&
      target.closest('.play :is(button, label)') &&
      !open.help &&
      !open.restart
    )
      setTimeout(refocus);
  }
</script>

<svelte:window
  {onkeydown}
  {onclick}
  onkeyup={(event) => (player.held = heldLayer(event))}
  onblur={() => (player.held = undefined)}
  onfocus={() => attempt.load()}
  onpagehide={() => running && attempt.saveTime()}
/>
<svelte:document bind:visibilityState={visibility} />

<PrintSheet {puzzle} solution={null} />
{#if attempt.loaded}
  <div class="play">
    <div class="top">
      <PlayBar
        {player}
        exit={draft ? 'Back to setting' : 'Library'}
        onleave={props.onleave}
        onpause={togglePause}
        onrestart={() => (open.restart = true)}
        onhelp={() => (open.help = true)}
      />
    </div>
    <main>
      {#if attempt.paused}
        <div class="paused">
          <p role="status">Paused</p>
          <button class="button primary" onclick={togglePause}>Go on</button>
        </div>
      {:else}
        <PlayGrid bind:this={grid} {player} {hints} />
      {/if}
      <Legend ruleset={attempt.handout.board.ruleset} />
    </main>
    <section class="controls" aria-label="Controls" inert={attempt.paused}>
      <Controls {player} />
      {#if fog?.notice}<p class="notice warn" role="status">{fog.notice}</p>{/if}
      <CheckPanel {player} {hints} />
    </section>
    <div class="rules"><RulesPanel publication={attempt.handout} /></div>
  </div>
  <ColourPatterns />
  <RestartDialog bind:open={open.restart} {player} {refocus} />
  <ShortcutsDialog bind:open={open.help} scope="play" />
{/if}

<style>
  .play {
    display: grid;
    grid-template: 'top top top' auto 'rules main controls' minmax(0, 1fr) / 290px minmax(0, 1fr) 350px;
    height: 100dvh;
  }

  .top {
    grid-area: top;
  }

  main {
    display: grid;
    grid-area: main;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 16px;
  }

  .controls {
    display: grid;
    align-content: start;
    grid-area: controls;
    gap: 10px;
    grid-template-columns: minmax(0, 1fr);
    padding: 16px 14px;
    overflow: auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .controls[inert] > :global(*) {
    opacity: 0.4;
  }

  .rules {
    grid-area: rules;
    min-height: 0;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .paused {
    display: grid;
    place-content: center;
    gap: 12px;
    height: 100%;
    font-size: 15px;
  }

  .paused p {
    font-size: 24px;
    font-weight: 620;
  }

  @media (max-width: 1200px) {
    .play {
      grid-template: 'top top' auto 'main controls' auto 'main rules' minmax(0, 1fr) / minmax(0, 1fr) 350px;
    }

    .rules {
      border: solid var(--line);
      border-width: 1px 0 0 1px;
    }
  }

  @media (max-width: 900px) and (orientation: portrait), (max-width: 600px) {
    .play {
      grid-template: 'top' 'main' 'controls' 'rules' 1fr / minmax(0, 1fr);
      height: auto;
      min-height: 100dvh;
    }

    main {
      height: max(260px, min(100vw + var(--legend, 0px), 100svh - 290px));
      padding: 6px;
    }

    main:has(:global(.legend)) {
      --legend: 38px;
    }

    .controls {
      justify-self: center;
      gap: 6px;
      width: min(100%, 576px);
      padding: 2px 8px;
      border: 0;
      background: none;
    }

    .rules {
      border-left: 0;
    }
  }
</style>
