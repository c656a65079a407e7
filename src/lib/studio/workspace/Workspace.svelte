<script lang="ts">
  import type { OpenDraft } from '../draft/open-draft.svelte.ts';
  import Picture from '../grid/Picture.svelte';

  const { draft, onleave }: { draft: OpenDraft; onleave: () => void } = $props();
</script>

<main>
  <button class="button" onclick={onleave}>Library</button>
  <Picture board={draft.board} label="The puzzle" />
</main>

<style>
  main {
    max-width: 600px;
    margin: auto;
  }
</style>
