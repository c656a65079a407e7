<script lang="ts">
  import { clockFace } from '$lib/play/wording.ts';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Moon from '@lucide/svelte/icons/moon';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Sun from '@lucide/svelte/icons/sun';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Component } from 'svelte';
  import { titleOf } from '../draft/wording.ts';
  import { theme } from '../ui/theme.svelte.ts';
  import type { Player } from './player.svelte.ts';

  interface Props {
    player: Player;
    /** Where `onleave` leads. */
    exit: string;
    onleave: () => void;
    onpause: () => void;
    onrestart: () => void;
    onhelp: () => void;
  }

  const { player, exit, onleave, onpause, onrestart, onhelp }: Props = $props();
  const { game, paused, solved, clock, handout } = $derived(player.attempt);
</script>

{#snippet action(label: string, Icon: Component<{ size?: number }>, onclick: () => void, disabled = false)}
  <button class="button quiet icon" aria-label={label} title={label} {disabled} {onclick}>
    <Icon size={18} />
  </button>
{/snippet}

<header class="top-bar">
  <button class="button quiet back" aria-label={exit} onclick={onleave}>
    <ChevronLeft size={18} /><span class="wide">{exit}</span>
  </button>
  <h1>{titleOf(handout.board.puzzle)}</h1>
  <span role="timer" aria-label="Time">{clockFace(clock.shown)}</span>
  {@render action(paused ? 'Go on' : 'Pause', paused ? Play : Pause, onpause, solved)}
  <span data-repeats style:display="contents">
    {@render action('Undo', Undo, () => player.travel(-1), paused || !game.past.length)}
    {@render action('Redo', Redo, () => player.travel(1), paused || !game.future.length)}
  </span>
  {@render action('Restart', RotateCcw, onrestart, paused)}
  <span class="wide">
    {@render action(theme.isDark ? 'Light theme' : 'Dark theme', theme.isDark ? Sun : Moon, () =>
      theme.toggle(),
    )}
    {@render action('Keyboard shortcuts', Keyboard, onhelp)}
  </span>
</header>

<style>
  h1 {
    flex: 1;
    overflow: hidden;
    padding: 0 8px;
    font-size: 16px;
    font-weight: 620;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [role='timer'] {
    font-size: 15px;
    font-variant-numeric: tabular-nums;
    font-weight: 550;
  }

  .wide {
    display: flex;
    gap: 4px;
  }

  @media (max-width: 600px) {
    header {
      gap: 0;
      min-height: 46px;
      padding: 0 4px;
    }

    h1 {
      padding-left: 0;
    }

    .wide {
      display: none;
    }
  }
</style>
