<script lang="ts">
  import { plural } from '$lib/english/words.ts';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import BookmarkCheck from '@lucide/svelte/icons/bookmark-check';
  import Remark from '../rulesets/Remark.svelte';
  import type { KindEditor } from './kind-editor.svelte.ts';
  import type { Judged } from './outcome.ts';

  interface Props {
    kindEditor: KindEditor;
    judged: Judged;
    /** The ruleset has the kind already. */
    exists: boolean;
    /** Says whether the kind is sound, and otherwise shows what it lacks. */
    check(): boolean;
  }

  const { kindEditor, judged, exists, check }: Props = $props();
  const { kept, outcome, owner } = $derived(kindEditor);
  const { kind } = $derived(judged);
  const isKept = $derived(kept.holds(kind));
  const namesake = $derived(isKept ? undefined : kept.withName(kind.name));
</script>

<footer>
  <button class="button quiet" onclick={() => kindEditor.back()}><ArrowLeft size={15} />All rules</button>
  <Remark remark={kindEditor.remark} />
  {#if kindEditor.changed}
    <button class="button quiet" onclick={() => kindEditor.discard()}>
      Discard{exists ? ' changes' : ''}
    </button>
  {/if}
  {#if exists}<button class="button" onclick={() => kindEditor.delete(kind.kind)}>Delete</button>{/if}
  <button
    class="button"
    title="Keep it in this browser, for other puzzles"
    onclick={() => !isKept && check() && kept.keep(kind)}
  >
    {#if isKept}<BookmarkCheck size={15} />Kept{:else}<Bookmark size={15} />{namesake
        ? 'Keep as new'
        : 'Keep'}{/if}
  </button>
  {#if namesake}
    <button class="button" onclick={() => check() && kept.keep(kind, namesake)}>Replace the kept one</button>
  {/if}
  <button class="button primary" onclick={() => check() && kindEditor.save()}>
    {#if outcome?.taken}Count {plural(outcome.taken, 'drawing')} as this{:else if exists}Save{:else}Add to {owner.title}{/if}
  </button>
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  @media (max-width: 600px) {
    footer > :global([aria-live]) {
      flex-basis: 100%;
      order: -1;
    }
  }
</style>
