<script lang="ts" module>
  import type { Point } from '$lib/shapes/shapes.ts';

  /** What the pointer does on a grid, in cell units. */
  export interface GridPointer {
    /** `adding` is true while Shift, Ctrl or Command is held. */
    press(point: Point, adding: boolean): void;
    dragTo(point: Point): void;
    release?(): void;
    /** The browser or a second finger took the drag away. */
    cancel?(): void;
    hover?(point: Point | undefined): void;
    doubleClick?(point: Point): void;
    rightClick?(point: Point): void;
  }
</script>

<script lang="ts">
  import { type Bounds, viewBox } from '$lib/shapes/bounds.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    size: number;
    bounds: Bounds;
    pointer: GridPointer;
    /** The grid's name and how to work it, for a screen reader. */
    label: string;
    /** Each line is read out whenever it changes. */
    speech: readonly string[];
    children: Snippet;
  }

  const { size, bounds, pointer, label, speech, children }: Props = $props();

  let surface: HTMLElement;
  let svg: SVGSVGElement;
  let dragging: number | undefined;

  export function focus(): void {
    surface.focus({ preventScroll: true });
  }

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return { x, y };
  }

  function press(event: PointerEvent): void {
    if (!event.isPrimary) return cancel();
    if (event.button !== 0) return;
    focus();
    dragging = event.pointerId;
    surface.setPointerCapture(dragging);
    pointer.press(pointOf(event), event.shiftKey || event.ctrlKey || event.metaKey);
  }

  function move(event: PointerEvent): void {
    if (event.pointerId === dragging) pointer.dragTo(pointOf(event));
    else if (event.pointerType !== 'touch') pointer.hover?.(pointOf(event));
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    pointer.release?.();
  }

  function cancel(): void {
    dragging = undefined;
    pointer.cancel?.();
  }

  function rightClick(event: MouseEvent): void {
    event.preventDefault();
    // A slow touch drag raises this too, and must go on.
    if (dragging === undefined) pointer.rightClick?.(pointOf(event));
  }
</script>

<!-- The application role hands the arrow keys to the grid, which speaks for itself. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={surface}
  class="surface"
  role="application"
  aria-roledescription="puzzle grid"
  aria-label={label}
  tabindex="0"
  data-repeats
  onpointerdown={press}
  onpointermove={move}
  onpointerup={release}
  onpointercancel={cancel}
  onpointerleave={() => pointer.hover?.(undefined)}
  onmousedown={(event) => event.preventDefault()}
  ondblclick={(event) => pointer.doubleClick?.(pointOf(event))}
  oncontextmenu={rightClick}
>
  <svg bind:this={svg} viewBox={viewBox(bounds)} aria-hidden="true">
    <rect class="halo" x="-0.085" y="-0.085" width={size + 0.17} height={size + 0.17} rx="0.08" />
    <rect class="paper" width={size} height={size} />
    {@render children()}
  </svg>
</div>
<div class="visually-hidden" aria-live="polite" data-testid="grid-speech">
  {#each speech as line (line)}<p>{line}</p>{/each}
</div>

<style>
  .surface {
    position: relative;
    width: 100%;
    height: 100%;
    outline: none;
    touch-action: pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .paper {
    fill: var(--paper);
  }

  .halo {
    fill: none;
  }

  .surface:focus-visible .halo {
    stroke: var(--accent);
    stroke-opacity: 0.7;
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }
</style>
