<script lang="ts">
  import { COLOURS } from '$lib/play/colours.ts';
  import { mostOf } from '$lib/play/marks.ts';
  import Keypad from '../grid/Keypad.svelte';
  import { byTouch } from '../ui/touch.ts';
  import { paintOf } from './ColourPatterns.svelte';
  import ModeIcon from './ModeIcon.svelte';
  import { isPen, isShade, keyOfMode, MODES } from './modes.ts';
  import type { Player } from './player.svelte.ts';

  const props: { player: Player } = $props();
  const player = $derived(props.player);
  const { layer, grid } = $derived(player);
  const active = $derived(isPen(player.mode) || isShade(player.mode) ? player.mode : layer);
  const digits = $derived(Array.from({ length: mostOf(layer, grid.size) }, (_, index) => index + 1));

  function type(digit: number): void {
    player.endNumber();
    player.type(digit);
    player.endNumber();
  }
</script>

<div class={['modes', { many: player.modes.length > 6 }]} role="group" aria-label="Mode">
  {#each player.modes as mode (mode)}
    <button
      class="button"
      aria-pressed={mode === active}
      aria-keyshortcuts={keyOfMode(mode)}
      title="{MODES[mode].name} ({keyOfMode(mode)})"
      onclick={() => player.choose(mode)}
    >
      <ModeIcon {mode} />{MODES[mode].name}
    </button>
  {/each}
</div>
<div class="pad">
  <Keypad {digits} ondigit={type} onerase={() => player.erase()} bind:adding={player.adding}>
    {#snippet face(digit)}
      {#if layer === 'colours'}
        <svg viewBox="0 0 1 1" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <rect width="1" height="1" fill={paintOf(digit)} />
        </svg>
      {/if}
      <span class={layer}>{digit}</span>
      {#if layer === 'colours'}<span class="visually-hidden">{COLOURS[digit - 1].name}</span>{/if}
    {/snippet}
  </Keypad>
</div>
<div role="status">
  {#if player.refusal}<p class="notice bad">{player.refusal}</p>{/if}
</div>
<p class="soft">
  {MODES[player.mode].hint}
  {#if MODES[player.mode].held && !byTouch.current}Holding {MODES[player.mode].held} does the same.{/if}
  {#if isShade(player.mode) && !byTouch.current}A right-click gives the other colour.{/if}
</p>

<style>
  .modes {
    display: grid;
    gap: 5px;
    grid-template-columns: repeat(6, minmax(max-content, 1fr));
  }

  .many {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .modes .button {
    flex-direction: column;
    gap: 1px;
    padding: 6px 2px 3px;
    font-size: 11.5px;
    touch-action: manipulation;
  }

  .modes [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 650;
  }

  /* A player may well have one hand on the mouse, so the keypad is there on every device. */
  .pad :global(.keypad.keypad) {
    display: grid;
  }

  .pad :global(.button) {
    position: relative;
    overflow: hidden;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .corner,
  .centre,
  .colours {
    font-size: 13px;
  }

  .corner,
  .colours {
    position: absolute;
    top: 2px;
    left: 7px;
  }

  p {
    font-size: 12px;
  }

  /* Under the grid there is no room for a second row. */
  @media (max-width: 900px) and (orientation: portrait), (max-width: 600px) {
    .many {
      gap: 2px;
      grid-template-columns: repeat(8, auto);
    }

    .many .button {
      font-size: 10px;
    }
  }

  @media (max-width: 900px) {
    p {
      text-align: center;
    }
  }
</style>
