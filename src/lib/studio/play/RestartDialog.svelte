<script lang="ts">
  import Modal from '../ui/Modal.svelte';
  import type { Player } from './player.svelte.ts';

  let {
    open = $bindable(),
    player,
    refocus,
  }: { open: boolean; player: Player; refocus: () => void } = $props();

  function restart(withClock: boolean): void {
    player.restart(withClock);
    open = false;
  }
</script>

<Modal bind:open title="Start again?" width={400} {refocus}>
  <p>This clears your digits, marks, colours and lines. Undo brings them back, and the time too.</p>
  <div>
    <button class="button" onclick={() => restart(false)}>Clear, but keep the time</button>
    <button class="button primary" data-autofocus onclick={() => restart(true)}>Start from 0:00</button>
  </div>
</Modal>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
    margin-top: 16px;
  }
</style>
