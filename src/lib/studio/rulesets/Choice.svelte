<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value;
    /** The words for each value. */
    options: Readonly<Record<Value, string>>;
    onchange(value: Value): void;
  }

  const { label, value, options, onchange }: Props = $props();
</script>

<select aria-label={label} bind:value={() => value, onchange}>
  {#each Object.entries<string>(options) as [option, words] (option)}
    <option value={option}>{words}</option>
  {/each}
</select>
