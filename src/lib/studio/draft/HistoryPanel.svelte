<script lang="ts">
  import type { OpenDraft } from './open-draft.svelte.ts';
  import Snapshots from './Snapshots.svelte';
  import Timeline from './Timeline.svelte';

  const { draft }: { draft: OpenDraft } = $props();
</script>

<div class="history">
  <section aria-labelledby="snapshots-heading">
    <h3 id="snapshots-heading">Snapshots</h3>
    <Snapshots {draft} />
  </section>
  <section aria-labelledby="timeline-heading">
    <h3 id="timeline-heading">Timeline</h3>
    <Timeline {draft} />
  </section>
</div>

<style>
  .history,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .history {
    gap: 18px;
  }

  h3 {
    font-size: 13px;
    font-weight: 650;
  }
</style>
