<script lang="ts">
  import { unpack } from '$lib/counting/packed.ts';
  import { Board } from '$lib/rules/board.ts';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Moon from '@lucide/svelte/icons/moon';
  import Play from '@lucide/svelte/icons/play';
  import Shapes from '@lucide/svelte/icons/shapes';
  import Share from '@lucide/svelte/icons/share';
  import Sun from '@lucide/svelte/icons/sun';
  import { onDestroy, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import ClueReading from '../exchange/ClueReading.svelte';
  import PrintSheet from '../exchange/PrintSheet.svelte';
  import Legend from '../grid/Legend.svelte';
  import { setKindEditor } from '../kinds/context.ts';
  import { KindEditor } from '../kinds/kind-editor.svelte.ts';
  import KindButtons from '../kinds/KindButtons.svelte';
  import KindHost from '../kinds/KindHost.svelte';
  import KindsSection from '../kinds/KindsSection.svelte';
  import { offersOf } from '../kinds/offers.ts';
  import { pathCommands } from '../path/input.ts';
  import { LivePath } from '../path/live-path.svelte.ts';
  import { PathView } from '../path/path-view.svelte.ts';
  import PathGrid from '../path/PathGrid.svelte';
  import Stepper from '../path/Stepper.svelte';
  import RulesetDialog from '../rulesets/RulesetDialog.svelte';
  import ChoiceLayer from '../solver/ChoiceLayer.svelte';
  import GuideLayer from '../solver/GuideLayer.svelte';
  import { Solver } from '../solver/solver.svelte.ts';
  import { spokenFacts } from '../solver/spoken.ts';
  import ClueBar from '../tools/ClueBar.svelte';
  import { Editor } from '../tools/editor.svelte.ts';
  import EditorGrid from '../tools/EditorGrid.svelte';
  import EditorKeypad from '../tools/EditorKeypad.svelte';
  import { gridCommands } from '../tools/input.ts';
  import Palette from '../tools/Palette.svelte';
  import { chordOf, commandOf } from '../tools/shortcuts.ts';
  import { takesDigits, type Tool } from '../tools/toolbox.ts';
  import ToolList from '../tools/ToolList.svelte';
  import { keyTarget } from '../ui/focus.ts';
  import OnDemand from '../ui/OnDemand.svelte';
  import { theme } from '../ui/theme.svelte.ts';
  import CountStrip from './CountStrip.svelte';
  import ShortcutsDialog from '../tools/ShortcutsDialog.svelte';
  import SidePanel, { TABS } from './SidePanel.svelte';
  import StageBar from './StageBar.svelte';
  import TopBar, { type Action } from './TopBar.svelte';

  /** A workspace is made for one draft, and made anew for another. */
  const props: { draft: OpenDraft; onleave: () => void; onplay: () => void } = $props();
  const draft = untrack(() => props.draft);
  const editor = new Editor(draft);
  const solver = new Solver(draft);
  onDestroy(() => solver.dispose());
  const kindEditor = new KindEditor({
    title: 'this puzzle',
    get place() {
      return draft.id;
    },
    get work() {
      return draft.work;
    },
    edit: (label, work) => draft.edit(label, work),
    use(id) {
      const tool = editor.tools.find((each) => each.id === id);
      const isOn = tool?.does === 'switch' && draft.board.cluesOf(id).some(({ muted }) => !muted);
      if (tool && !isOn) choose(tool);
    },
  });
  setKindEditor(kindEditor);

  let tab = $state(TABS[0]);
  /** While the Path tab is open, the grid shows the path and takes no edits. */
  const showsPath = $derived(tab === 'Path');
  const livePath = new LivePath(draft, solver, () => showsPath);
  const pathView = new PathView(draft, livePath);

  /** One of the guide's results, on the grid in place of the draft. */
  const choice = $derived(tab === 'Guide' ? solver.guide.action?.previewed : undefined);
  const preview = $derived(choice && new Board(choice.puzzle));
  const shown = $derived(choice && preview && solver.shown ? unpack(choice.solution, preview) : solver.shown);

  const spoken = $derived(spokenFacts(solver));

  const open = $state({ palette: false, help: false, ruleset: false, export: false });
  let printsSolution = $state(false);
  const solution = $derived(solver.shown ?? solver.verdict.count.first);
  const narrow = new MediaQuery('max-width: 900px');
  let grid: EditorGrid | PathGrid | undefined = $state();
  const refocus = (): void => grid?.focus();
  /** For a dialog that closes as another opens, or over another. */
  const refocusAlone = (): void =>
    void tick().then(() => {
      const dialog = [...document.querySelectorAll<HTMLElement>('[role=dialog][data-state=open]')].at(-1);
      if (!dialog) refocus();
      else if (!dialog.contains(document.activeElement)) dialog.focus();
    });

  const actions: readonly Action[] = $derived([
    { label: 'Ruleset', icon: Shapes, look: 'named', run: () => (open.ruleset = true) },
    { label: 'Play-test', icon: Play, look: 'named', run: () => props.onplay() },
    { label: 'Export', icon: Share, look: 'primary', run: () => (open.export = true) },
    {
      label: theme.isDark ? 'Light theme' : 'Dark theme',
      icon: theme.isDark ? Sun : Moon,
      run: () => theme.toggle(),
    },
    { label: 'Keyboard shortcuts', icon: Keyboard, run: () => (open.help = true) },
  ]);

  const anywhere: ReturnType<typeof gridCommands> = {
    undo: () => travel(-1),
    redo: () => travel(1),
    help: () => (open.help = true),
    palette: () => (open.palette = true),
  };
  const commands = {
    editor: { ...gridCommands(editor), ...anywhere },
    path: { ...pathCommands(pathView), ...anywhere },
  };
  const scope = $derived(showsPath ? 'path' : 'editor');

  function travel(by: 1 | -1): void {
    const step = draft.steps[draft.position + Math.max(by, 0)];
    if (!(by < 0 ? draft.canUndo : draft.canRedo)) return;
    editor.begin();
    editor.activeClue.drop();
    draft.goTo(draft.position + by);
    editor.activeClue.lastEdit = `${by < 0 ? 'Undone' : 'Redone'}: ${step.label}`;
  }

  function choose(tool: Tool): void {
    editor.choose(tool);
    if (tool.does === 'switch') return;
    if (!showsPath) return refocus();
    tab = TABS[0];
    void tick().then(refocus);
  }

  const isInPath = (target: EventTarget | null): boolean =>
    target instanceof Element && target.closest('[data-path-keys]') !== null;

  /** After a click on the tab, the arrows should step through the path and not through the tabs. */
  function onclick({ detail, target }: MouseEvent): void {
    if (!detail || !showsPath || !(target instanceof Element)) return;
    if (!target.closest('.side [role=tab], [data-shows-path]')) return;
    refocus();
    if (narrow.current) window.scrollTo({ top: 0 });
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = keyTarget(event);
    if (target === 'taken') return;
    // A key meant for the grid would edit a puzzle that is out of sight.
    if (choice && (target === 'grid' || event.key === 'Escape')) return solver.guide.action?.endPreview();
    // The path's own controls have no other use for the arrows.
    const isOnPath = showsPath && event.key.startsWith('Arrow') && isInPath(event.target);
    const command = commandOf(event, scope, target === 'grid' || isOnPath);
    const tool = editor.tools.find(({ key }) => key === chordOf(event));
    // A list uses letters and digits to find its entries.
    const inList = event.target instanceof HTMLSelectElement && !event.ctrlKey && !event.metaKey;
    if (inList || (!command && !tool)) return;
    event.preventDefault();
    if (target === 'grid' && !isOnPath) refocus();
    if (command) commands[scope][command](event);
    else if (tool) choose(tool);
  }
</script>

<svelte:window {onkeydown} {onclick} />

<div class="workspace">
  <div class="top"><TopBar {draft} {actions} ontravel={travel} onleave={props.onleave} /></div>
  {#if narrow.current}
    <div class="count">
      <CountStrip
        {solver}
        graded={livePath.graded}
        muted={draft.board.clues.filter(({ muted }) => muted).length}
      />
    </div>
  {/if}
  <div class="tools" hidden={showsPath && narrow.current}>
    <ToolList
      {editor}
      onchoose={choose}
      onpalette={() => (open.palette = true)}
      onedit={(id) => kindEditor.change(id)}
    />
  </div>
  <main>
    <StageBar {draft} {solver} previews={choice !== undefined} />
    <div class={['grid', { previews: choice, typed: !showsPath && takesDigits(editor.tool.kind) }]}>
      {#if showsPath}<PathGrid bind:this={grid} view={pathView} />{:else}
        <EditorGrid bind:this={grid} {editor} {preview} solution={shown} forced={spoken}>
          {#if choice}<ChoiceLayer board={draft.board} {choice} />{:else}<GuideLayer {solver} />{/if}
        </EditorGrid>{/if}
    </div>
    <Legend ruleset={editor.setup.ruleset} />
  </main>
  <section class="controls" aria-label="Tool controls">
    {#if showsPath}<Stepper view={pathView} />{:else}
      <ClueBar {editor} {refocus}>
        {#snippet extra(index)}<ClueReading {draft} {index} />{/snippet}
      </ClueBar>
      <EditorKeypad {editor} />{/if}
  </section>
  <div class="side"><SidePanel {draft} {solver} {pathView} bind:tab /></div>
</div>

<Palette
  {editor}
  bind:open={open.palette}
  onchoose={choose}
  offers={(query) => offersOf(kindEditor, query)}
  refocus={refocusAlone}
>
  {#snippet footer(query)}<KindButtons
      {kindEditor}
      {query}
      onleave={() => (open.palette = false)}
    />{/snippet}
</Palette>
<KindHost {kindEditor} reminds refocus={refocusAlone} />
<ShortcutsDialog bind:open={open.help} {scope} tools={editor.tools} />
<RulesetDialog {draft} bind:open={open.ruleset}>
  {#snippet kinds(rulesetEditor)}<KindsSection {rulesetEditor} />{/snippet}
</RulesetDialog>
<PrintSheet puzzle={draft.puzzle} solution={printsSolution ? solution : null} />
<OnDemand what="Export" load={() => import('../exchange/ExportDialog.svelte')} bind:wanted={open.export}>
  {#snippet children(ExportDialog)}
    <ExportDialog {draft} {solver} path={livePath} {solution} bind:printsSolution bind:open={open.export} />
  {/snippet}
</OnDemand>

<style>
  .workspace {
    display: grid;
    grid-template:
      'top top top' auto
      'tools main side' minmax(0, 1fr)
      'tools controls side' auto
      / 240px minmax(0, 1fr) 340px;
    height: 100dvh;
  }

  .top {
    grid-area: top;
  }

  .tools,
  .side {
    min-height: 0;
    background: var(--panel);
  }

  .tools {
    grid-area: tools;
    border-right: 1px solid var(--line);
  }

  .side {
    grid-area: side;
    border-left: 1px solid var(--line);
  }

  main {
    display: grid;
    grid-area: main;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 4px 16px;
  }

  .previews {
    pointer-events: none;
  }

  .controls {
    display: grid;
    grid-area: controls;
    gap: 6px;
    grid-template-columns: minmax(0, 1fr);
    padding: 2px 16px 12px;
  }

  @media (max-width: 1100px) {
    .workspace {
      grid-template-columns: 190px minmax(0, 1fr) 310px;
    }
  }

  @media (max-width: 900px) {
    .workspace {
      grid-template: 'top' 'count' 'main' 'tools' 'controls' 'side' 1fr / minmax(0, 1fr);
      height: auto;
      min-height: 100dvh;
    }

    main {
      padding: 0 6px;
    }

    .count {
      position: sticky;
      top: 0;
      z-index: 2;
      grid-area: count;
    }

    /* The grid takes the height that the bars and the keypad leave. It goes by the tool, so that no tap moves it. */
    .grid {
      --keypad: 0px;

      width: max(225px, min(100%, 100svh - var(--bars, 300px) - var(--keypad) - var(--legend, 0px)));
      aspect-ratio: 1;
      margin: 0 auto;
    }

    main:has(:global(.legend)) {
      --legend: 38px;
    }

    .typed {
      --keypad: var(--keypad-height, 96px);
    }

    .tools {
      max-width: 100%;
      margin: 0 auto;
      border: 0;
      background: none;
    }

    .controls {
      padding: 0 8px 8px;
    }

    .side {
      border-top: 1px solid var(--line);
      border-left: 0;
    }
  }

  @media (max-width: 900px) and (max-height: 640px) {
    .grid {
      --bars: 238px;
      --keypad-height: 48px;
    }
  }

  /* A phone on its side. */
  @media (max-width: 900px) and (max-height: 500px) and (orientation: landscape) {
    .workspace {
      grid-template: 'top top' 'main count' 'main tools' 'main controls' 'main side' 1fr / auto minmax(
          0,
          1fr
        );
    }

    main {
      position: sticky;
      top: 0;
      align-self: start;
      width: calc(100svh - 84px);
    }

    .grid {
      width: 100%;
    }
  }
</style>
