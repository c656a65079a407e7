<script lang="ts">
  import { setDiagnostics } from '@codemirror/lint';
  import { Compartment, type Extension } from '@codemirror/state';
  import { EditorView, placeholder, tooltips } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { EDITING, formulaLanguage, type Known } from './formula-editor.ts';
  import { THEME } from './formula-theme.ts';
  import type { Faults } from './outcome.ts';

  interface Props {
    formula: string;
    known: Known;
    fault: Faults['formula'];
    /** Shown while the box is empty. */
    sample: string;
    /** The id of what says the fault in words. */
    describedBy: string;
    onchange(formula: string): void;
  }

  const { formula, known, fault, sample, describedBy, onchange }: Props = $props();
  const changing = new Compartment();
  let view: EditorView | undefined = $state.raw();

  const settings: Extension = $derived([
    formulaLanguage(known),
    placeholder(`For example: ${sample}`),
    EditorView.contentAttributes.of({
      'aria-label': 'Formula',
      'aria-describedby': describedBy,
      tabindex: '0',
    }),
  ]);

  function mount(parent: HTMLElement): () => void {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && state.doc.toString() !== formula) onchange(state.doc.toString());
    });
    // The form scrolls, and would cut off a list that was placed inside it.
    const placing = tooltips({
      parent: parent.closest<HTMLElement>('[role=dialog]') ?? undefined,
      position: 'absolute',
    });
    const made = untrack(
      () =>
        new EditorView({
          parent,
          doc: formula,
          extensions: [EDITING, THEME, placing, changing.of(settings), listener],
        }),
    );
    view = made;
    return () => made.destroy();
  }

  $effect(() => view?.dispatch({ effects: changing.reconfigure(settings) }));
  $effect(() => {
    if (!view) return;
    const { doc } = view.state;
    if (doc.toString() !== formula) view.dispatch({ changes: { from: 0, to: doc.length, insert: formula } });
    const within = (position: number): number => Math.min(position, view?.state.doc.length ?? 0);
    const marked = fault && {
      message: fault.message,
      from: within(fault.from),
      to: within(fault.to),
      severity: 'error' as const,
    };
    view.dispatch(setDiagnostics(view.state, marked ? [marked] : []));
  });

  /** Puts a word in place of the selection. A function gets its brackets, round what was selected. */
  export function insert(name: string, isFunction: boolean): void {
    if (!view) return;
    const { from, to } = view.state.selection.main;
    const text = isFunction ? `${name}(${view.state.sliceDoc(from, to)})` : name;
    view.dispatch({
      changes: { from, to, insert: text },
      selection: { anchor: from + text.length - Number(isFunction) },
    });
    view.focus();
  }

  export function focus(): void {
    view?.focus();
  }

  /** An Escape that has closed the list of completions must not close the dialog too. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && event.defaultPrevented) event.stopPropagation();
  }
</script>

<div class="box" {@attach mount} {@attach (box) => on(box, 'keydown', onkeydown)}></div>

<style>
  @media (pointer: coarse) {
    /* A phone zooms in on any smaller field. */
    .box {
      font-size: 16px;
    }
  }
</style>
