<script lang="ts">
  import { capitalised, listWords } from '$lib/english/words.ts';
  import { type CodeChoice, codeLines, type SolutionCode } from '$lib/formats/publishing/solution-code.ts';
  import type { Board } from '$lib/rules/board.ts';
  import CopyField from './CopyField.svelte';

  interface Props {
    board: Board;
    choice: CodeChoice;
    code: SolutionCode;
    /** The hidden layers are proved unique too. */
    isWhole: boolean;
    onchoose: (choice: CodeChoice) => void;
  }

  const { board, choice, code, isWhole, onchoose }: Props = $props();
  const layers = $derived(
    listWords(
      board.layers.map(({ noun }) => `the ${noun}`),
      'and',
    ),
  );
</script>

<div class="choices">
  {#each ['First line of the code', 'Second line of the code'] as label, at (label)}
    <select
      aria-label={label}
      value={choice.lines[at] ?? ''}
      onchange={({ currentTarget }) =>
        onchoose({ ...choice, lines: choice.lines.toSpliced(at, 1, currentTarget.value).filter(Boolean) })}
    >
      {#if at}<option value="">and no more</option>{/if}
      {#each codeLines(board.grid) as { id, name } (id)}<option value={id}>
          {at ? `then ${name}` : capitalised(name)}
        </option>{/each}
    </select>
  {/each}
  {#if layers && isWhole}
    <label>
      <input
        type="checkbox"
        checked={choice.layers}
        onchange={({ currentTarget }) => onchoose({ ...choice, layers: currentTarget.checked })}
      />
      Test {layers} too
    </label>
  {/if}
</div>
<CopyField label="Description of the solution code" text={code.description} rows={2} />
<CopyField label="Solution code" text={code.code} />

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
  }

  select {
    width: auto;
  }
</style>
