<script lang="ts">
  import { heightOf } from '$lib/walkthrough/landmarks.ts';
  import type { PathView } from './path-view.svelte.ts';

  const { view }: { view: PathView } = $props();
  const { steps, position } = $derived(view);
  const { breakIn, bottlenecks } = $derived(view.landmarks);
  const heights = $derived(steps.map(heightOf));
  /** Gaps between thin bars would flicker. */
  const gap = $derived(steps.length > 60 ? 0 : 0.2);
  const tallest = $derived(Math.max(0.4, ...heights));
  const marks = $derived([
    ...bottlenecks.map((step) => ({ step, sign: '◆' })),
    ...(breakIn === undefined ? [] : [{ step: breakIn, sign: '▼' }]),
  ]);

  function point({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) view.goTo(Math.floor(((clientX - left) / width) * steps.length));
  }
</script>

<figure aria-label="Difficulty along the path">
  <!-- The slider and the buttons below do by keyboard what the pointer does here. -->
  <div class="plot" aria-hidden="true" data-repeats onpointerdown={point} onpointermove={point}>
    <svg viewBox="0 0 {steps.length} 1" preserveAspectRatio="none">
      <rect class="here" x={position} width="1" height="1" />
      {#each heights as height, index (index)}
        <rect
          class="tier-{steps[index].tier}"
          x={index + gap / 2}
          y={1 - height / tallest}
          width={1 - gap}
          height={height / tallest}
        />
      {/each}
    </svg>
    {#each marks as { step, sign } (sign + step)}
      {#if sign === '▼' || step !== breakIn}
        <span style:left="{(100 * (step + 0.5)) / steps.length}%">{sign}</span>
      {/if}
    {/each}
  </div>
  <figcaption class="soft">
    {#if breakIn !== undefined}
      <span>
        ▼ Break-in <button aria-label="Break-in, step {breakIn + 1}" onclick={() => view.goTo(breakIn)}>
          {breakIn + 1}
        </button>
      </span>
    {/if}
    {#if bottlenecks.length}
      <span>
        ◆ {bottlenecks.length > 1 ? 'Bottlenecks' : 'Bottleneck'}
        {#each bottlenecks as step (step)}
          <button aria-label="Bottleneck, step {step + 1}" onclick={() => view.goTo(step)}>{step + 1}</button>
        {/each}
      </span>
    {/if}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  .plot {
    position: relative;
    padding-top: 13px;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }

  svg {
    display: block;
    width: 100%;
    height: 42px;
    border-bottom: 1px solid var(--line);
  }

  rect {
    fill: var(--tier);
    shape-rendering: crispEdges;
  }

  .here {
    fill: var(--accent-soft);
    stroke: var(--text);
    vector-effect: non-scaling-stroke;
  }

  .plot span {
    position: absolute;
    top: 0;
    font-size: 10px;
    line-height: 1;
    translate: -50%;
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    font-size: 12px;
  }

  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
</style>
