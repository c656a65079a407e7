<script lang="ts">
  interface Props {
    label: string;
    text: string;
    longest: number;
    placeholder: string;
    /** With this it has several lines. */
    rows?: number;
    fault?: string;
    onchange(text: string): void;
  }

  const { label, text, longest, placeholder, rows, fault, onchange }: Props = $props();
  const id = $props.id();
  const attributes = $derived({
    id,
    placeholder,
    maxlength: longest,
    'aria-invalid': !!fault,
    'aria-describedby': `${id}-fault`,
  });
</script>

<div class="field">
  <p><label for={id}>{label}</label> <span id="{id}-fault" role="status">{fault}</span></p>
  {#if rows}
    <!-- The rules text has a paragraph to a line. -->
    <textarea
      {...attributes}
      {rows}
      bind:value={() => text, (typed) => onchange(typed.replace(/\s*\n\s*/g, ' '))}></textarea>
  {:else}
    <input {...attributes} autocomplete="off" bind:value={() => text, onchange} />
  {/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  p {
    font-size: 13px;
  }

  label {
    margin-right: 4px;
    font-weight: 600;
  }

  span {
    color: var(--bad);
  }

  [aria-invalid='true'] {
    border-color: var(--bad);
  }

  textarea {
    resize: vertical;
  }
</style>
