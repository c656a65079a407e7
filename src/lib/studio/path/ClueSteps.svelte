<svelte:options namespace="svg" />

<script lang="ts">
  import { centreOf } from '$lib/puzzle/points.ts';
  import { parsePosition } from '$lib/puzzle/grid.ts';
  import type { PlacedClue } from '$lib/rules/core/kind.ts';
  import type { Point, Shape } from '$lib/shapes/shapes.ts';
  import Shapes from '../grid/Shapes.svelte';
  import type { PathView } from './path-view.svelte.ts';

  const { view }: { view: PathView } = $props();
  const { board } = $derived(view);

  /** Beside the clue's own mark, so as not to hide it. */
  function placeOf(clue: PlacedClue): Point | undefined {
    const outside = clue.from && parsePosition(clue.from);
    if (outside) return { x: outside.column + 0.5, y: outside.row + 0.86 };
    if (!clue.cells.length) return undefined;
    const { place } = board.kindOf(clue).gesture;
    const isBetween = place === 'edge' || place === 'corner';
    const { x, y } = centreOf(board.grid, ...(isBetween ? clue.cells : clue.cells.slice(0, 1)));
    return isBetween ? { x, y: y + 0.24 } : { x: x + 0.25, y: y + (clue.kind === 'given' ? 0.34 : -0.34) };
  }

  const shapes = $derived(
    view.clueUses.flatMap(({ clue, step }): Shape[] => {
      const centre = placeOf(clue);
      if (!centre) return [];
      const [text, fill] = step === undefined ? ['–', '#A85A00'] : [`${step + 1}`, '#3F4FD0'];
      return [
        { type: 'disc', centre, width: 0.14 + 0.11 * text.length, height: 0.24, fill },
        { type: 'text', centre, text, size: 0.17, colour: '#FFFFFF' },
      ];
    }),
  );
</script>

<!-- On each clue, the number of the step that first uses it. -->
<g font-weight="600"><Shapes {shapes} /></g>
