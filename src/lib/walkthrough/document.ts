import { catalogueSvg } from '../drawing/catalogue.ts';
import { puzzleScene } from '../drawing/scene.ts';
import { escaped, sceneToSvg } from '../drawing/svg.ts';
import { capitalised } from '../english/words.ts';
import { factsOfSteps, type PathStep } from '../path/core/step.ts';
import type { SolvingPath } from '../path/path.ts';
import type { Board } from '../rules/board.ts';
import { rulesText } from '../rules/text.ts';
import type { Shape } from '../shapes/shapes.ts';
import { describePath, groundsOf } from '../wording/path.ts';
import { replay } from './known.ts';
import { landmarksOf, landmarkWords } from './landmarks.ts';
import { frameScene, legendOf } from './step-shapes.ts';

const MOST_STEPS_PER_PICTURE = 6;

const LAST_WORDS: Partial<Record<SolvingPath['ending'], string>> = {
  solved: 'The solution',
  contradiction: 'There is no solution',
};

const STYLE = `
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 Inter, system-ui, sans-serif; color: #1c1e24; }
section { display: flex; flex-wrap: wrap; gap: 0 1.5rem; padding: 1rem 0; border-top: 1px solid #dddbd3; break-inside: avoid; }
section > div { flex: 1 1 16rem; }
svg { flex: none; width: 24rem; max-width: 100%; height: auto; align-self: start; }
div > svg { display: block; margin-bottom: 1rem; }
p, li { white-space: pre-wrap; }
ul, small { color: #5b5f6b; font-size: 13px; }`;

/** The steps by picture, as their places in the path. Plain steps in a row share one. */
function byPicture(steps: readonly PathStep[]): number[][] {
  const isPlain = (index: number): boolean => steps[index].tier === 'rule' && !steps[index].tiles;
  const runs: number[][] = [];
  for (const index of steps.keys()) {
    const run = runs.at(-1);
    if (run && run.length < MOST_STEPS_PER_PICTURE && isPlain(run[0]) && isPlain(index)) run.push(index);
    else runs.push([index]);
  }
  return runs;
}

/** The path as one HTML page with its pictures inside it. */
export function walkthroughOf(path: SolvingPath, board: Board): string {
  const { steps } = path;
  const { title, author, rules = rulesText(board) } = board.puzzle;
  const [moments, landmarks] = [replay(steps, board), landmarksOf(path)];
  const section = (name: string, shapes: readonly Shape[], body: string): string =>
    `<section>${sceneToSvg(shapes, { size: board.size, title: name })}<div>${body}</div></section>`;
  const stepMarkup = (index: number): string => {
    const { technique, text, because = [] } = steps[index];
    const heading = [`${index + 1}. ${technique}`, ...landmarkWords(landmarks, index)].join(' · ');
    const links = because.filter((line) => !text.includes(line)).map((line) => `<li>${escaped(line)}</li>`);
    return `<p><b>${escaped(heading)}</b><br>${escaped(text)}</p>${links.length ? `<ul>${links.join('')}</ul>` : ''}`;
  };
  const heading = escaped(`${title?.trim() || 'Untitled'}: a walkthrough`);
  const summary = [
    capitalised(describePath(path, board.stage)),
    ...groundsOf(path).map(({ words }) => words),
  ];
  return [
    '<!doctype html>',
    '<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>${heading}</title><style>${STYLE}</style><h1>${heading}</h1>`,
    author ? `<p>A puzzle by ${escaped(author)}</p>` : '',
    `<p>${escaped(summary.join(' · '))}</p>`,
    section(
      'The puzzle',
      puzzleScene(board),
      `<p>${escaped(rules)}</p>${catalogueSvg(board) ?? ''}<small>${legendOf(board)}</small>`,
    ),
    ...byPicture(steps).map((run) => {
      const marking = run.length > 1 ? factsOfSteps(run.map((index) => steps[index])) : steps[run[0]];
      const shapes = frameScene({ known: moments[run[0]], marking }, board);
      return section(
        `Step ${run.map((index) => index + 1).join(', ')}`,
        shapes,
        run.map(stepMarkup).join(''),
      );
    }),
    section(
      'The end',
      frameScene({ known: moments[steps.length], marking: {} }, board),
      `<p><b>${LAST_WORDS[path.ending] ?? 'Logic ends here'}</b></p>`,
    ),
    '</html>\n',
  ].join('\n');
}
