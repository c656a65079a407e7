<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import type { KindEditor } from './kind-editor.svelte.ts';

  const { kindEditor }: { kindEditor: KindEditor } = $props();
  const { drawings } = $derived(kindEditor);
</script>

{#if drawings?.alike.length}
  <label class="check">
    <input type="checkbox" bind:checked={() => !!drawings?.withAlike, (on) => kindEditor.includeAlike(on)} />
    Also {plural(drawings.alike.length, 'other drawing')} of this look
  </label>
{/if}
