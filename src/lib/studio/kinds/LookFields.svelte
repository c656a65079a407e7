<script lang="ts">
  import { capitalised } from '$lib/english/words.ts';
  import { withField } from '$lib/puzzle/edits.ts';
  import {
    type CluePlace,
    FIGURES,
    type FormulaKind,
    KIND_LIMITS,
    type Look,
  } from '$lib/puzzle/formula-kind.ts';
  import { themed } from '$lib/shapes/colours.ts';
  import { INK } from '$lib/shapes/shapes.ts';
  import Picture from '../grid/Picture.svelte';
  import IconFrame from '../tools/IconFrame.svelte';
  import { iconOfLooks } from '../tools/icons.ts';
  import { lookBoard } from '../tools/kind-look.ts';
  import { COLOURS } from './colours.ts';
  import { FIGURE_WORDS } from './wording.ts';

  const { kind, place, onchange }: { kind: FormulaKind; place: CluePlace; onchange(look: Look): void } =
    $props();
  const look = $derived(kind.look ?? {});
  const printed = $derived(kind.printed);
  const board = $derived(lookBoard({ place, printed, look }));
</script>

<div class="look" role="group" aria-label="Look">
  <div class="preview">
    {#if board}<Picture {board} label="How its clues look" />{/if}
  </div>
  <div class="fields">
    <div class="chips" role="group" aria-label="Figure">
      {#each FIGURES[place] as figure (figure)}
        <button
          class="button chip figure"
          aria-label={FIGURE_WORDS[figure]}
          title={FIGURE_WORDS[figure]}
          aria-pressed={figure === (look.figure ?? FIGURES[place][0])}
          onclick={() => onchange({ ...look, figure })}
        >
          <IconFrame
            icon={iconOfLooks({ place, look: { figure, label: figure === 'label' ? 'A' : undefined } })}
          />
        </button>
      {/each}
      <input
        class="label"
        aria-label="Letters on every clue"
        title="Letters on every clue"
        placeholder="Letters"
        autocomplete="off"
        maxlength={KIND_LIMITS.label}
        bind:value={() => look.label ?? '', (label) => onchange(withField(look, 'label', label || undefined))}
      />
    </div>
    <div class="chips" role="group" aria-label="Colour">
      {#each Object.entries(COLOURS) as [name, colour] (name)}
        <button
          class="swatch"
          aria-label={capitalised(name)}
          title={capitalised(name)}
          aria-pressed={look.colour === colour}
          style:background={themed(colour)}
          onclick={() => onchange({ ...look, colour })}
        ></button>
      {/each}
      <input
        type="color"
        aria-label="Another colour"
        title="Another colour"
        value={look.colour ?? INK}
        oninput={({ currentTarget }) => onchange({ ...look, colour: currentTarget.value.toUpperCase() })}
      />
    </div>
  </div>
</div>

<style>
  .look {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  .preview {
    flex: none;
    width: 92px;
  }

  .fields {
    display: grid;
    gap: 10px;
  }

  .look .chips .figure {
    --icon: 32px;
    padding: 3px;
  }

  .label {
    width: 76px;
  }

  .swatch {
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    cursor: pointer;
  }

  .swatch[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--text);
  }

  [type='color'] {
    width: 36px;
    height: 28px;
    padding: 2px;
    cursor: pointer;
  }
</style>
