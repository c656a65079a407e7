<script lang="ts">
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

  /** What is being typed. Only a sound text is passed on, and leaving the field brings back the last such. */
  let typed: string | undefined = $state();
  const fault = $derived(typed === undefined ? undefined : faultOf(typed.trim()));

  function type(next: string): void {
    typed = next;
    if (!faultOf(next.trim())) onchange(next.trim());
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
    onblur={() => (typed = undefined)}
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
