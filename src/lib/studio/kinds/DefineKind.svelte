<script lang="ts">
  import { getKindEditor } from './context.ts';

  /** A sentence of a puzzle's rules. */
  const { sentence }: { sentence: string } = $props();
  const kindEditor = getKindEditor();
</script>

<button
  class="button"
  title="Write it as a clue or a rule of your own"
  onclick={() => kindEditor.write({ sentence })}
>
  Write it as a rule…
</button>
