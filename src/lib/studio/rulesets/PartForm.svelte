<script lang="ts" generics="Part">
  import type { Field, Form } from '$lib/rules/tiling/common/form.ts';
  import FormField from './FormField.svelte';

  const { form, onchange }: { form: Form<Part>; onchange(part: Part): void } = $props();

  const isBelow = (item: string | Field<Part>): boolean => typeof item !== 'string' && item.type === 'chips';
</script>

{#snippet items(shown: Form<Part>)}
  <!-- Keyed by label, so that a field keeps the focus while others come and go. -->
  {#each shown as item, index (typeof item === 'string' ? index : item.label)}
    {#if typeof item === 'string'}{item}{:else}<FormField field={item} {onchange} />{/if}
    <!-- eslint-disable-next-line svelte/no-useless-mustaches -- a plain space would be trimmed -->
    {' '}
  {/each}
{/snippet}

<p class="sentence">{@render items(form.filter((item) => !isBelow(item)))}</p>
{@render items(form.filter(isBelow))}
