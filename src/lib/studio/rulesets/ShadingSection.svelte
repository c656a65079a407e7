<script lang="ts">
  import { capitalised } from '$lib/english/words.ts';
  import { COLOUR_RULE_NAMES, hasRule, SHADES } from '$lib/puzzle/shading.ts';
  import { switchShading, withColourRule, withTiledColour } from '$lib/rules/composing/shading.ts';
  import { COLOUR_RULES } from '$lib/rules/shading/colour-rules.ts';
  import { treatsColoursAlike } from '$lib/rules/shading/swap.ts';
  import Choice from './Choice.svelte';
  import type { RulesetEditor } from './ruleset-editor.svelte.ts';
  import Section from './Section.svelte';

  const { rulesetEditor }: { rulesetEditor: RulesetEditor } = $props();
  const { design } = $derived(rulesetEditor);
  const { shading } = $derived(design.ruleset);
</script>

<Section title="Shading">
  <p class="sentence">
    The solver
    <Choice
      label="Hidden shading"
      value={shading ? 'on' : 'off'}
      options={{ off: 'shades no cells', on: 'shades some cells' }}
      onchange={(choice) => rulesetEditor.change(switchShading(design, choice === 'on'))}
    />
  </p>
  {#if shading}
    <div class="colours">
      {#each SHADES.toReversed() as shade (shade)}
        <fieldset>
          <legend><span class={['swatch', shade]}></span>{capitalised(shade)} cells</legend>
          {#each COLOUR_RULE_NAMES as rule (rule)}
            <label class="check">
              <input
                type="checkbox"
                bind:checked={
                  () => hasRule(shading, shade, rule),
                  (on) => rulesetEditor.change(withColourRule(design, shade, rule, on))
                }
              />{COLOUR_RULES[rule].label}
            </label>
          {/each}
        </fieldset>
      {/each}
    </div>
    <p class="sentence">
      Connected groups
      <Choice
        label="Groups as tiles"
        value={shading.tiles ?? 'none'}
        options={{
          none: 'are not tiles',
          shaded: 'of shaded cells are the tiles',
          unshaded: 'of unshaded cells are the tiles',
          both: 'of both colours are the tiles',
        }}
        onchange={(tiles) =>
          rulesetEditor.change(withTiledColour(design, tiles === 'none' ? undefined : tiles))}
      />
    </p>
    <p class="hint">
      {shading.tiles
        ? 'The sizes, shapes, rules and markers below apply to these groups.'
        : 'As tiles, groups can have shapes, rules for their digits and markers, like the islands of Nurikabe.'}
      {#if treatsColoursAlike(shading)}
        These rules treat both colours alike, so a shading and its swap are one solution until a clue tells
        them apart.
      {/if}
    </p>
  {/if}
</Section>

<style>
  .colours {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
    gap: 8px;
  }

  fieldset {
    display: grid;
    margin: 0;
    padding: 2px 12px 6px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  legend {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 4px;
    font-weight: 620;
  }

  .swatch {
    width: 14px;
    height: 14px;
    border: 1px solid var(--text-soft);
    border-radius: 3px;
    background: var(--paper);
  }

  .shaded {
    background: var(--text-soft);
  }
</style>
