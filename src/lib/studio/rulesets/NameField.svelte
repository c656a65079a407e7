<script lang="ts">
  import { RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    name: string;
    longest?: number;
    /** The names of its fellows. */
    taken?: readonly string[];
    onchange(name: string): void;
  }

  const { label, name, longest = RULESET_LIMITS.name, taken = [], onchange }: Props = $props();

  function faultOf(text: string): string | undefined {
    if (!text) return 'It needs a name.';
    if (text.length > longest) return `At most ${longest} characters.`;
    return text !== name && taken.includes(text) ? 'That name is taken.' : undefined;
  }
</script>

<Field {label} text={name} {faultOf} {onchange} />
