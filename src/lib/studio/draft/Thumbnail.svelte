<script lang="ts">
  import type { Puzzle } from '$lib/puzzle/puzzle.ts';
  import { Board } from '$lib/rules/board.ts';
  import ImageOff from '@lucide/svelte/icons/image-off';
  import Picture from '../grid/Picture.svelte';

  const { puzzle }: { puzzle: Puzzle } = $props();
</script>

<!-- One puzzle that cannot be drawn must not take the whole list with it. -->
<svelte:boundary>
  <Picture board={new Board(puzzle)} />
  {#snippet failed()}<ImageOff />{/snippet}
</svelte:boundary>
