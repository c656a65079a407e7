<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import type { Snippet } from 'svelte';
  import AddingButton from './AddingButton.svelte';

  interface Props {
    /** The numbers on offer. */
    digits: readonly number[];
    /** `time` is the press's own. */
    ondigit: (digit: number, time: number) => void;
    onerase: () => void;
    /** Stands in for a held Shift key. */
    adding: boolean;
    rows?: number;
    /** What a digit's key shows, if not the digit. */
    face?: Snippet<[digit: number]>;
  }

  let { digits, ondigit, onerase, adding = $bindable(), rows = 2, face }: Props = $props();
</script>

<div
  class="keypad"
  role="group"
  aria-label="Keypad"
  data-repeats
  style:--columns={Math.ceil((digits.length + 2) / rows)}
>
  {#each digits as digit (digit)}
    <button class="button" onclick={({ timeStamp }) => ondigit(digit, timeStamp)}>
      {#if face}{@render face(digit)}{:else}{digit}{/if}
    </button>
  {/each}
  <button class="button" aria-label="Erase" onclick={onerase}><Delete size={20} /></button>
  <AddingButton bind:adding />
</div>

<style>
  .keypad {
    --adding-padding: 0;

    display: none;
    gap: 5px min(5px, 30px / var(--columns));
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    width: 100%;
    max-width: 560px;
    margin: 0 auto;
  }

  .button {
    min-height: 42px;
    padding: 0;
    font-size: 18px;
    touch-action: manipulation;
  }

  @media (any-pointer: coarse), (max-width: 900px) {
    .keypad {
      display: grid;
    }
  }
</style>
