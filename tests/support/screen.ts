// Compares what the page draws with what the browser has stored. The two are read by separate means: the one from
// the page's elements, the other straight from IndexedDB and drawn again here.
import type { Page } from '@playwright/test';
import { clueShapes, frameShapes, holeShapes } from '../../src/lib/drawing/scene.ts';
import { SOLVED_DIGIT } from '../../src/lib/drawing/solution.ts';
import { svgElements } from '../../src/lib/drawing/svg.ts';
import { listDigits } from '../../src/lib/model/digits.ts';
import type { Game } from '../../src/lib/play/game.ts';
import { handoutOf } from '../../src/lib/play/handout.ts';
import { blankMarks, inSight } from '../../src/lib/play/marks.ts';
import { lineShapes, writingShapes } from '../../src/lib/play/shapes.ts';
import { Grid } from '../../src/lib/puzzle/grid.ts';
import type { Work } from '../../src/lib/puzzle/work.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { cornerNote, groupColours } from '../../src/lib/rules/tiling/picture.ts';
import { withCagesLaidOut } from '../../src/lib/shapes/cage-layout.ts';
import type { Shape } from '../../src/lib/shapes/shapes.ts';
import { assumptionShapes } from '../../src/lib/studio/tools/assumptions.ts';

/** Each layer of the grid as a sorted list of its elements, and the title. */
type Picture = Record<string, string[]>;

export interface Sight {
  /** In a `stroke`, begun with the keys, the grid previews an edit that is not made yet. */
  screen: 'workspace' | 'path' | 'play' | 'stroke' | 'paused' | 'library';
  /** A dialog or a menu is open. */
  covered: boolean;
  picture: Picture;
  /** Of a workspace. `assuming` is the switch that includes the assumptions. */
  verdict?: { state: string; title: string; details: string; assuming: boolean };
}

interface Stored {
  work?: Work;
  game?: Game;
}

/** What a shown solution, or the painting of regions, adds to the puzzle. */
const OVERLAY_HUES = [
  SOLVED_DIGIT,
  cornerNote('P', [0], Grid.of(9)).colour,
  ...groupColours(Grid.of(9).rows, Grid.of(9)),
];

/** Runs in the page, and gives it `sight()`. A last sight is kept as the page goes, for after a reload. */
function installSight(overlayHues: string[]): void {
  const hueOf = ({ style }: SVGElement) => {
    const channels = /(\d+), (\d+), (\d+)/.exec(style.stroke || style.fill)?.slice(1) ?? [];
    return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`.toUpperCase();
  };
  const layer = (selector: string, keepsOverlay = false) =>
    [...document.querySelectorAll<SVGElement>(selector)]
      .filter((element) => keepsOverlay || !overlayHues.includes(hueOf(element)))
      .map(
        (element) =>
          ['d', 'x', 'y', 'transform'].map((name) => element.getAttribute(name) ?? '') + element.textContent,
      )
      .sort();
  const has = (selector: string) => document.querySelector(selector) !== null;

  function sight(): Sight | undefined {
    const covered = has('[role=dialog], [role=menu]');
    if (has('.home main')) return { screen: 'library', covered, picture: {} };
    if (has('[role=timer]') && !has('[role=application]')) return { screen: 'paused', covered, picture: {} };
    if (has('[data-testid=path-scene]')) return { screen: 'path', covered, picture: {} };
    const speech = document.querySelector('[data-testid=grid-speech]')?.textContent;
    if (speech?.includes('Enter finishes')) return { screen: 'stroke', covered, picture: {} };
    if (has('[role=timer]')) {
      const picture = {
        scene: layer('[data-testid=shading] > *, [data-testid=scene] > *'),
        writing: layer('[data-testid=writing] > text', true),
        colours: [...document.querySelectorAll('[data-testid=colours] > *')].map((band) =>
          band.getAttribute('fill')!.replace(/\D/g, ''),
        ),
      };
      return { screen: 'play', covered, picture };
    }
    if (!has('[role=application]')) return undefined;
    const picture = {
      title: [document.querySelector<HTMLInputElement>('header input')!.value],
      scene: layer('[data-testid=scene] > :not([data-testid=assumed]), [data-testid=cages] > *'),
      muted: layer('[data-testid=muted] > *'),
      assumed: layer('[data-testid=assumed] > *'),
    };
    const card = document.querySelector<HTMLElement>('[data-testid=verdict]')!;
    const [title, details] = [...card.querySelectorAll('.title, .details')].map(({ textContent }) =>
      textContent!.trim(),
    );
    const assuming = !has('section[aria-label=Verdict] input[type=checkbox]:not(:checked)');
    const verdict = { state: card.dataset.state!, title, details, assuming };
    return { screen: 'workspace', covered, picture, verdict };
  }
  Object.assign(window, { sight });
  addEventListener('pagehide', () => sessionStorage.setItem('last-sight', JSON.stringify(sight() ?? null)));
}

export async function watchScreen(page: Page): Promise<void> {
  await page.addInitScript(installSight, OVERLAY_HUES);
}

export const sightBeforeReload = (page: Page): Promise<Sight | null> =>
  page.evaluate(() => JSON.parse(sessionStorage.getItem('last-sight') ?? 'null'));

/** Waits until there is a screen that is not saving, then reads it and the records behind it. */
export async function look(page: Page): Promise<Sight & Stored> {
  // As text, which crosses from the page far more quickly than objects do.
  const text = await page.evaluate(async () => {
    const { sight } = window as unknown as { sight(): Sight | undefined };
    const deadline = Date.now() + 60_000;
    while (!sight() || document.querySelector('[data-save-state=saving]')) {
      if (Date.now() > deadline) throw new Error(`The page never settled:\n${document.body.innerText}`);
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    const id = location.hash.split('=')[1];
    if (!id) return JSON.stringify(sight());
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('omino-studio'));
    const store = database.transaction('records').objectStore('records');
    const work = (await result(store.get(['draft', id])))?.work;
    const kept = await result(store.get(['kept', 'play', `${id}:${work?.puzzle.size}`]));
    database.close();
    return JSON.stringify({ ...sight(), work, game: kept && { marks: kept.value.marks } });
  });
  return JSON.parse(text);
}

function drawn(shapes: Shape[], keepsOverlay = false): string[] {
  const isOverlay = (paint: string) => OVERLAY_HUES.includes(paint.slice(0, 7).toUpperCase());
  return svgElements(shapes)
    .filter(({ fill, stroke }) => keepsOverlay || !isOverlay(stroke ?? fill))
    .map(
      ({ attributes, text = '' }) =>
        ['d', 'x', 'y', 'transform'].map((name) => attributes[name] ?? '') + text,
    )
    .sort();
}

/** What a screen would show if it were drawn from the stored records. */
export function storedPicture({ screen, work, game }: Sight & Stored): Picture | undefined {
  if (screen !== 'workspace' && screen !== 'play') return {};
  if (!work) return undefined;
  const printed = (board: Board) => [
    ...holeShapes(board),
    ...frameShapes(board),
    ...clueShapes(
      board,
      board.clues.filter(({ muted }) => !muted),
    ),
  ];
  if (screen === 'play') {
    const handout = handoutOf(work.puzzle);
    const marks = inSight(game?.marks ?? blankMarks(handout.board.grid), handout);
    return {
      scene: drawn([...printed(handout.board), ...lineShapes(marks, handout.board.grid)]),
      writing: drawn(writingShapes(marks, [], handout), true),
      colours: marks.colours.flatMap(listDigits).map(String),
    };
  }
  const board = new Board(work.puzzle);
  const scene = printed(board);
  const faint = clueShapes(
    board,
    board.clues.filter(({ muted }) => muted),
  );
  // A muted cage keeps clear of the others, so they are laid out together.
  const laidOut = withCagesLaidOut([...scene, ...faint]);
  return {
    title: [work.puzzle.title ?? ''],
    scene: drawn(laidOut.slice(0, scene.length)),
    muted: drawn(laidOut.slice(scene.length)),
    assumed: drawn(
      assumptionShapes(
        work.assumptions.map((clue) => board.place(clue)),
        board.grid,
      ),
    ),
  };
}
