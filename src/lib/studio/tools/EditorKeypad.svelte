<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Keypad from '../grid/Keypad.svelte';
  import type { Editor } from './editor.svelte.ts';

  const props: { editor: Editor } = $props();
  const editor = $derived(props.editor);
  const board = $derived(editor.draft.board);

  /** On a large grid each digit has its own key, but a sum is still typed figure by figure. */
  const whole = $derived.by(() => {
    const { held } = editor.activeClue;
    return board.size > 9 && !(held && board.kindOf(held.clue).gesture.entry?.field === 'value');
  });
  const digits = $derived(
    whole ? Array.from({ length: board.size }, (_, index) => index + 1) : [1, 2, 3, 4, 5, 6, 7, 8, 9, 0],
  );

  const isShort = new MediaQuery('max-height: 640px');

  function type(digit: number, time: number): void {
    if (whole) editor.endNumber();
    editor.type(digit, time);
  }
</script>

{#if editor.wantsKeypad}
  <Keypad
    {digits}
    rows={isShort.current && digits.length <= 10 ? 1 : 2}
    ondigit={type}
    onerase={() => editor.erase(false)}
    bind:adding={editor.adding}
  />
{/if}
