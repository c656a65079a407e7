<script lang="ts">
  import { SYMMETRIES } from '$lib/puzzle/design.ts';
  import { SYMMETRY_NAMES, withSymmetry } from './design-edits.ts';
  import type { Editor } from './editor.svelte.ts';

  const { editor }: { editor: Editor } = $props();

  function choose(value: string): void {
    editor.begin();
    editor.redesign(
      withSymmetry(
        SYMMETRIES.find((symmetry) => symmetry === value),
        editor.draft,
      ),
    );
  }
</script>

<select
  aria-label="Symmetry"
  title="Placing, removing and every suggestion keep to it."
  value={editor.draft.work.design?.symmetry ?? ''}
  onchange={({ currentTarget }) => choose(currentTarget.value)}
>
  <option value="">No symmetry</option>
  {#each SYMMETRIES as symmetry (symmetry)}<option value={symmetry}>{SYMMETRY_NAMES[symmetry]}</option>{/each}
</select>

<style>
  select {
    width: calc(100% - 12px);
    margin: 4px 6px;
    font-size: 13px;
  }

  @media (max-width: 900px) {
    select {
      align-self: center;
      width: auto;
      margin-block: 0;
    }
  }
</style>
