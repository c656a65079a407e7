<script lang="ts">
  import { kindsOf } from '$lib/rules/registry.ts';
  import { vocabulary } from '$lib/rules/formulas/vocabulary.ts';
  import { untrack } from 'svelte';
  import { search } from '../tools/toolbox.ts';
  import type { Known } from './formula-editor.ts';
  import FormulaBox from './FormulaBox.svelte';
  import type { Judged } from './outcome.ts';
  import { SAMPLE_FORMULAS } from './wording.ts';

  const { judged, onchange }: { judged: Judged; onchange(formula: string): void } = $props();
  const { kind, design, faults } = $derived(judged);
  const formula = $derived(kind.formula);
  const id = $props.id();
  let box: FormulaBox | undefined = $state();
  let query = $state('');

  /** As text, so that a keystroke in the formula does not set the box up again. */
  const context = $derived(
    JSON.stringify([
      kind.kind,
      kind.place,
      kind.printed,
      { ...design.ruleset, kinds: design.ruleset.kinds?.length },
    ]),
  );
  const known: Known = $derived.by(() => {
    void context;
    return untrack(() => {
      const { ruleset } = design;
      const kinds = [...kindsOf(ruleset).values()].filter(
        (each) => !each.decorative && each.gesture.place !== 'switch',
      );
      const shapes = ruleset.tiling?.catalogue.shapes ?? [];
      const texts = [
        ...shapes.map(({ name }) => ({ label: name, detail: 'shape' })),
        ...kinds.map(({ id, name }) => ({ label: id, detail: name })),
      ];
      return { words: vocabulary(kind, ruleset), texts };
    });
  });
  const fault = $derived(formula.trim() ? faults.formula : undefined);
  const names = $derived(known.words.filter(({ isFunction }) => !isFunction));
  const words = $derived(
    search(
      known.words,
      query,
      ({ name }) => name,
      ({ usage, help }) => `${usage} ${help}`,
    ),
  );

  export function focus(): void {
    box?.focus();
  }
</script>

<div class="formula">
  <p><strong>Formula</strong> <span class="hint">What must be true. A cell stands for its digit.</span></p>
  <FormulaBox
    bind:this={box}
    {formula}
    {known}
    {fault}
    sample={SAMPLE_FORMULAS[kind.place]}
    describedBy={id}
    {onchange}
  />
  <p {id} class={['said', fault ? 'notice bad' : 'hint']} role="status" data-testid="formula-fault">
    {fault?.message ??
      `Here it knows ${names.map(({ name }) => name).join(', ')}. Ctrl+Space lists every word.`}
  </p>
  <details>
    <summary>Words that it can use</summary>
    <input
      bind:value={query}
      aria-label="Search the words"
      placeholder="Search the words"
      autocomplete="off"
    />
    <dl>
      {#each words as { name, usage, help, isFunction } (usage)}
        <dt>
          <button title="Put it in the formula" onclick={() => box?.insert(name, isFunction)}>{usage}</button>
        </dt>
        <dd>{help}</dd>
      {/each}
    </dl>
  </details>
</div>

<style>
  .formula {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }

  strong {
    margin-right: 4px;
    font-size: 13px;
    font-weight: 600;
  }

  .said {
    min-height: 32px;
    padding: 6px 10px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  summary {
    width: fit-content;
    color: var(--accent);
    font-size: 13px;
    cursor: pointer;
  }

  input {
    width: 100%;
    margin-top: 6px;
  }

  dl {
    align-items: baseline;
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 5px 12px;
    max-height: 220px;
    margin: 6px 0 0;
    padding: 3px;
    overflow: auto;
    font-size: 13px;
  }

  dd {
    margin: 0;
  }

  button {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font:
      12px ui-monospace,
      monospace;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
