<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { type FormulaKind, isRulePlace, KIND_LIMITS } from '$lib/puzzle/formula-kind.ts';
  import { RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
  import { emptyPuzzleOf, spelling } from '$lib/rules/composing/design.ts';
  import { kindIn } from '$lib/rules/composing/kinds.ts';
  import SquareFunction from '@lucide/svelte/icons/square-function';
  import { tick, untrack } from 'svelte';
  import Choice from '../rulesets/Choice.svelte';
  import PartForm from '../rulesets/PartForm.svelte';
  import { byTouch } from '../ui/touch.ts';
  import AlikeChoice from './AlikeChoice.svelte';
  import { ExampleSearch } from './example-search.svelte.ts';
  import FormulaField from './FormulaField.svelte';
  import type { KindEditor } from './kind-editor.svelte.ts';
  import KindExamples from './KindExamples.svelte';
  import KindFooter from './KindFooter.svelte';
  import LookFields from './LookFields.svelte';
  import { cautionsOn } from './cautions.ts';
  import type { Judged } from './outcome.ts';
  import { formOf, lackOf, relooked, usualSentence, withSettings } from './ready-mades.ts';
  import TextField from './TextField.svelte';
  import { PLACE_WORDS, PRINTED_WORDS } from './wording.ts';
  import { canBeAllGiven, withPlace, type Writing } from './writing.ts';

  const { kindEditor, writing, judged }: { kindEditor: KindEditor; writing: Writing; judged: Judged } =
    $props();
  const { design, outcome } = $derived(kindEditor);
  const { kind } = $derived(writing);

  let seed = $state(1);
  /** Another name, sentence or colour is no new question. A figure may be, since some have a direction. */
  const question = $derived(
    judged.faults.formula || judged.faults.other
      ? undefined
      : spelling([kind.formula, kind.place, kind.printed, kind.look?.figure, design.size, seed]),
  );
  const search = $derived.by(() => {
    if (question === undefined) return undefined;
    return untrack(() => {
      const puzzle = { ...emptyPuzzleOf(judged.design), regions: kindEditor.board.puzzle.regions, clues: [] };
      return new ExampleSearch(puzzle, judged.kind, seed);
    });
  });
  $effect(() => search?.start());

  const faults = $derived({ ...judged.faults, formula: judged.faults.formula ?? search?.fault ?? undefined });
  const rule = $derived(formOf(kind, design.size));
  const lack = $derived(rule && lackOf(rule, design.ruleset));
  const usual = $derived(rule && usualSentence(kind, rule, design.size));
  const old = $derived(writing.changes ? kindIn(design, kind.kind) : undefined);
  const edit = (changed: FormulaKind): void => kindEditor.edit(changed);
  /** A kind that is no longer what its form wrote has no form to go back to. */
  const rewrite = (changed: FormulaKind): void => edit(withField(changed, 'readyMade', undefined));

  let fields: HTMLElement | undefined = $state();
  let formulaField: FormulaField | undefined = $state();
  /** A blank field is no fault until the setter tries to go on without it. */
  let tried = $state(false);

  function check(): boolean {
    tried = true;
    void tick().then(() => {
      const wrong = fields?.querySelector<HTMLElement>('[aria-invalid=true]');
      if (wrong) wrong.focus();
      else if (faults.formula) formulaField?.focus();
    });
    if (faults.formula && !kind.formula.trim())
      kindEditor.remark = { message: 'It needs a formula.', error: true };
    return judged.isSound && !faults.formula;
  }

  function openAsFormula(): void {
    rewrite(old ? kind : { ...kind, kind: '' });
    void tick().then(() => formulaField?.focus());
  }

  function takeFocus(within: HTMLElement): void {
    const first = untrack(() => byTouch.current)
      ? within
      : (within.querySelector<HTMLElement>('select, input') ?? within);
    first.dataset.autofocus = '';
    void tick().then(() => first.focus());
  }
</script>

<div class="composer">
  <div class="columns">
    <div class="fields" bind:this={fields} tabindex="-1" {@attach takeFocus}>
      {#if rule}
        <section class="ready" aria-label="Ready-made rule">
          <h3>{rule.title}</h3>
          <button class="button quiet" onclick={openAsFormula}>
            <SquareFunction size={15} />Open as a formula
          </button>
          <div>
            <PartForm
              form={rule.form(kind.readyMade?.settings ?? {}, design.size)}
              onchange={(settings) => edit(withSettings(kind, rule, settings, design.size))}
            />
          </div>
        </section>
        {#if faults.formula}
          <p class="notice bad" role="alert">
            {lack ? `This rule ${lack}, which you can add under Ruleset.` : faults.formula.message}
          </p>
        {/if}
      {/if}
      <TextField
        label="Name"
        text={kind.name}
        longest={RULESET_LIMITS.name}
        placeholder="What its tool is called"
        fault={tried || kind.name.trim() ? faults.name : undefined}
        onchange={(name) => edit({ ...kind, name })}
      />
      <TextField
        label="Rule sentence"
        text={kind.sentence}
        longest={KIND_LIMITS.sentence}
        rows={2}
        placeholder="The rule, as solvers will read it"
        fault={tried ? faults.sentence : undefined}
        onchange={(sentence) => edit({ ...kind, sentence })}
      />
      {#if usual && usual !== kind.sentence}
        <p class="hint own">
          Your own wording, which does not follow the form. The form says: “{usual}”
          <button class="button" onclick={() => edit({ ...kind, sentence: usual })}>Use that</button>
        </p>
      {:else if !rule}
        <p class="sentence">
          It
          <Choice
            label="Place"
            value={kind.place}
            options={PLACE_WORDS}
            onchange={(place) => rewrite(withPlace(kind, place))}
          />
          {#if !isRulePlace(kind.place)}
            and shows
            <Choice
              label="Printed value"
              value={kind.printed ?? 'none'}
              options={PRINTED_WORDS}
              onchange={(printed) =>
                rewrite(withField(kind, 'printed', printed === 'none' ? undefined : printed))}
            />
          {/if}
        </p>
      {/if}
      {#if !isRulePlace(kind.place)}
        <LookFields {kind} place={kind.place} onchange={(look) => edit(relooked(kind, look, design.size))} />
      {/if}
      {#if !rule}
        <FormulaField
          bind:this={formulaField}
          judged={{ ...judged, faults }}
          onchange={(formula) => rewrite({ ...kind, formula })}
        />
        {#if canBeAllGiven(kind)}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={
                () => !!kind.allGiven, (on) => rewrite(withField(kind, 'allGiven', on || undefined))
              }
            />
            All are given: the formula fails wherever there is no clue
          </label>
        {/if}
      {/if}
      <AlikeChoice {kindEditor} />
      {#if faults.other}<p class="notice bad" role="alert">{faults.other}</p>{/if}
      {#each cautionsOn(writing, judged, outcome, kindEditor.board) as caution (caution)}
        <p class="notice warn">{caution}</p>
      {/each}
    </div>
    <KindExamples kind={judged.kind} {search} onothers={() => seed++} />
  </div>
  <KindFooter {kindEditor} {judged} exists={!!old} {check} />
</div>

<style>
  .composer {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: clamp(340px, 100dvh - 110px, 760px);
    margin-bottom: -8px;
  }

  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 300px;
  }

  .fields {
    display: grid;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin-left: -4px;
    padding: 2px 20px 12px 4px;
    outline: 0;
    overflow: auto;
  }

  .ready {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 6px 6px 8px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  .ready > div {
    width: 100%;
  }

  .ready .quiet {
    color: var(--accent);
    font-size: 13px;
  }

  h3 {
    font-size: 15px;
    font-weight: 650;
  }

  .own {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }

  .notice {
    font-size: 13px;
    overflow-wrap: anywhere;
  }

  @media (max-width: 860px) {
    .columns {
      display: block;
      overflow: auto;
    }

    .fields {
      margin: 0;
      padding: 2px 4px 12px;
      overflow: visible;
    }
  }
</style>
