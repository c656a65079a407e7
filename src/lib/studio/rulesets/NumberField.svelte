<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    least?: number;
    most: number;
    onchange(value: number): void;
    /** With this the field may be left empty, and then shows `blank`. */
    onclear?(): void;
    blank?: string | number;
  }

  const { label, value, least = 0, most, onchange, onclear, blank }: Props = $props();

  function faultOf(text: string): string | undefined {
    const sound = /^\d+$/.test(text) ? Number(text) >= least && Number(text) <= most : !text && onclear;
    return sound ? undefined : `A whole number from ${least} to ${most}.`;
  }
</script>

<Field
  {label}
  text={String(value ?? '')}
  placeholder={blank?.toString()}
  numeric
  {faultOf}
  onchange={(text) => (text ? onchange(Number(text)) : onclear?.())}
/>
