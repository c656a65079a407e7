<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import Shift from '@lucide/svelte/icons/arrow-big-up';
  import type { Snippet } from 'svelte';

  interface Props {
    /** The numbers on offer. */
    digits: readonly number[];
    ondigit: (digit: number) => void;
    onerase: () => void;
    /** Stands in for a held Shift key. */
    adding: boolean;
    /** What a digit's key shows, if not the digit. */
    face?: Snippet<[digit: number]>;
  }

  let { digits, ondigit, onerase, adding = $bindable(), face }: Props = $props();
</script>

<div
  class="keypad"
  role="group"
  aria-label="Keypad"
  data-repeats
  style:--columns={Math.ceil((digits.length + 2) / 2)}
>
  {#each digits as digit (digit)}
    <button class="button" onclick={() => ondigit(digit)}>
      {#if face}{@render face(digit)}{:else}{digit}{/if}
    </button>
  {/each}
  <button class="button" aria-label="Erase" onclick={onerase}><Delete size={20} /></button>
  <button class="button" aria-label="Hold Shift" aria-pressed={adding} onclick={() => (adding = !adding)}>
    <Shift size={20} />
  </button>
</div>

<style>
  .keypad {
    display: none;
    gap: 5px;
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
