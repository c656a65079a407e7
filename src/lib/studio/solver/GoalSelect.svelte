<script lang="ts">
  import type { Guide } from './guide.svelte.ts';

  const { guide }: { guide: Guide } = $props();
</script>

<select
  aria-label="Grade to reach"
  title="From 1, the easiest, to 5. Every grade has a solving path with no search step; “Just unique” may have none."
  bind:value={() => guide.goal, (goal) => (guide.goal = goal)}
>
  <option value="path">Any grade</option>
  {#each [1, 2, 3, 4, 5] as grade (grade)}<option value={grade}>Grade {grade}</option>{/each}
  <option value="unique">Just unique</option>
</select>
