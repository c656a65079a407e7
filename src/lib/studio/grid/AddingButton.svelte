<script lang="ts">
  /** Stands in for a held Shift key. */
  let { adding = $bindable() }: { adding: boolean } = $props();
</script>

<button class="button" aria-pressed={adding} onclick={() => (adding = !adding)}>Add</button>

<style>
  .button {
    display: none;
    padding: 0 var(--adding-padding, 10px);
    font-size: 13px;
  }

  @media (any-pointer: coarse), (max-width: 900px) {
    .button {
      display: inline-flex;
    }
  }
</style>
