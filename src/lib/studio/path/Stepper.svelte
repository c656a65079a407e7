<script lang="ts">
  import { subjectWords } from '$lib/walkthrough/why.ts';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { PathView } from './path-view.svelte.ts';
  import { answerWords } from './wording.ts';

  const { view }: { view: PathView } = $props();
  const { position, steps, frames, frameIndex, frame, subject, answer } = $derived(view);
  /** The grid then shows no step. */
  const showsClues = $derived(view.list === 'Clues' && steps.length > 0);
  const noun = $derived(view.step?.chains ? 'link' : 'tile');
</script>

<section aria-label="Step" data-testid="stepper" data-path-keys>
  <div class="row" data-repeats>
    <button class="button icon" aria-label="Previous step" onclick={() => view.goTo(position - 1)}>
      <ChevronLeft size={18} />
    </button>
    <input
      type="range"
      aria-label="Step"
      aria-valuetext={view.heading}
      min="0"
      max={steps.length}
      value={position}
      disabled={!steps.length}
      oninput={({ currentTarget }) => view.goTo(currentTarget.valueAsNumber)}
    />
    <button class="button icon" aria-label="Next step" onclick={() => view.goTo(position + 1)}>
      <ChevronRight size={18} />
    </button>
  </div>
  <div class="row tools">
    <h2>{showsClues ? 'Where the clues come in' : view.heading}</h2>
    {#if frames.length > 1 && !showsClues}
      <div class="row" data-repeats>
        <button class="button" onclick={() => view.togglePlaying()}>
          {#if view.playing}<Pause size={14} /> Pause{:else}<Play size={14} />
            {noun === 'link' ? 'Play the chain' : 'Play the tiles'}{/if}
        </button>
        <button
          class="button icon quiet"
          aria-label="Previous {noun}"
          onclick={() => view.showFrame(frameIndex - 1)}
        >
          <ChevronUp size={16} />
        </button>
        <button
          class="button icon quiet"
          aria-label="Next {noun}"
          onclick={() => view.showFrame(frameIndex + 1)}
        >
          <ChevronDown size={16} />
        </button>
      </div>
    {/if}
    {#if subject && answer}
      {#if typeof answer.step === 'number'}
        <button class="button" onclick={() => view.ask()}>
          Why? {subjectWords(subject, view.board.grid)}
        </button>
      {:else}
        <span class="soft">{answerWords(answer)}</span>
      {/if}
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <p class={{ assumed: frame.depth > 0 }} tabindex="0" data-testid="step-text">
    {#if showsClues}
      Each clue has the number of the step that first uses it, or a dash if none does.
    {:else}
      {#if frameIndex}<span class="soft">{frameIndex} of {frames.length - 1} ·</span>{/if}
      {frame.text}
      {#if frame.contradicts}<strong>Contradiction.</strong>{/if}
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 4px;
    grid-template-columns: minmax(0, 1fr);
    width: min(100%, 760px);
    margin: 0 auto;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .tools {
    min-height: 32px;
    font-size: 13px;
  }

  input {
    flex: 1;
    min-width: 0;
    padding: 0;
  }

  h2 {
    flex: 1;
    font-size: 13px;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }

  /* A fixed height, so that the grid keeps its size from step to step. */
  p {
    height: 4.35em;
    overflow: auto;
    scrollbar-width: thin;
  }

  .assumed {
    padding-left: 10px;
    border-left: 3px dotted var(--warn);
  }

  strong {
    color: var(--bad);
  }

  @media (max-width: 900px) {
    .tools {
      flex-wrap: wrap;
    }

    h2 {
      flex-basis: 100%;
    }

    p {
      height: auto;
      min-height: 4.35em;
    }
  }
</style>
