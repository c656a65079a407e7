<script lang="ts">
  import { PauseWatch } from '../ui/pause.ts';
  import { toasts } from '../ui/toasts.svelte.ts';

  interface Props {
    label: string;
    text: string;
    placeholder?: string;
    numeric?: boolean;
    /** Why a text cannot be taken. */
    faultOf(text: string): string | undefined;
    onchange(text: string): void;
  }

  const { label, text, placeholder, numeric = false, faultOf, onchange }: Props = $props();

  /** What is being typed. Only a sound text is passed on. */
  let typed: string | undefined = $state();
  const fault = $derived(typed === undefined ? undefined : faultOf(typed.trim()));
  /** What a refused text falls back to. The 30 on the way to a refused 300 was never meant. */
  let before = '';
  const pause = new PauseWatch();

  function type(next: string): void {
    if (typed === undefined) before = text;
    typed = next;
    const taken = faultOf(next.trim()) ? before : next.trim();
    if (taken !== text) onchange(taken);
  }

  /** A figure added after a pause starts a new number, as on the grid. One put in by moving the caret does not. */
  function watchPause({
    currentTarget,
    inputType,
    timeStamp,
  }: InputEvent & { currentTarget: HTMLInputElement }): void {
    if (inputType !== 'insertText') return pause.wait();
    if (!pause.pausedBefore(timeStamp) || currentTarget.selectionStart !== currentTarget.value.length) return;
    before = text;
    currentTarget.select();
  }

  function leave(): void {
    if (fault) toasts.show({ message: `“${label}” was not changed. ${fault}` });
    typed = undefined;
    pause.wait();
  }
</script>

<span class="field">
  <input
    class={{ numeric }}
    aria-label={label}
    aria-invalid={!!fault}
    inputmode={numeric ? 'numeric' : undefined}
    autocomplete="off"
    size={numeric ? 3 : 14}
    {placeholder}
    bind:value={() => typed ?? text, type}
    onfocus={({ currentTarget }) => numeric && currentTarget.select()}
    onbeforeinput={numeric ? watchPause : undefined}
    onblur={leave}
  />{#if fault}<span class="notice bad" role="alert">{fault}</span>{/if}
</span>

<style>
  .field {
    position: relative;
    display: inline-block;
    max-width: 100%;
  }

  input {
    min-width: 36px;
  }

  .numeric {
    text-align: center;
  }

  .notice {
    position: absolute;
    top: 100%;
    left: 0;
    z-index: 1;
    width: max-content;
    max-width: 180px;
    padding: 3px 8px;
    font-size: 12px;
    line-height: 1.4;
    pointer-events: none;
  }
</style>
