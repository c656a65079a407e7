import type { Page } from '@playwright/test';
import type { Random } from '../../src/lib/engine/random.ts';
import type { Work } from '../../src/lib/puzzle/work.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { clickOn, dragOver, gridOf, takeTool } from './grid.ts';
import type { Sight } from './screen.ts';

const MOVES = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const KEYS = [
  ...'123456123456789012',
  ...'abcdgijkmnopqrstvwxz,/?',
  ...MOVES,
  ...MOVES.map((key) => `Shift+${key}`),
  ...['Shift+Digit2', 'Control+Digit3', 'Control+Shift+Digit4', 'Shift+Numpad1', 'Home', 'PageDown'],
  ...['Control+z', 'Control+z', 'Control+z', 'Control+y', 'Control+Shift+z', 'Control+a', 'Control+Enter'],
  ...['Enter', 'Enter', 'Space', 'Escape', 'Delete', 'Backspace', 'Tab', 'Shift+Tab'],
];
/** No Enter or Space, which could follow a link that Tab has reached. */
const KEYS_IN_DIALOGS = ['Escape', 'Escape', 'Tab', 'Shift+Tab', ...MOVES];
const TEXTS = [
  '',
  '0',
  '3',
  '12',
  '-1',
  '999',
  'cage',
  'line',
  'A <b>"bold"</b> & 数独 🧩',
  '1234341221434321',
];

/** Runs in the page. Picks a part of the screen and then a control in it, so that no long list crowds out the rest. */
function aimAtControl([partShare, controlShare]: number[]) {
  const layer = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1) ?? document.body;
  const nameOf = (element: Element) => (element.ariaLabel ?? element.textContent ?? '').trim().slice(0, 60);
  const controls = [
    ...layer.querySelectorAll<HTMLElement>(
      'button, a[href^="#"], input, select, textarea, summary, [role=menuitem], [role=option]',
    ),
  ].filter(
    (element) =>
      element.checkVisibility() &&
      !element.matches(':disabled, [inert] *') &&
      // These two lead out of the page.
      !/^(Ask SudokuPad|Print)$/.test(nameOf(element)),
  );
  const parts = [
    ...Map.groupBy(controls, (element) => element.closest('header, nav, main, section, aside')).values(),
  ];
  const part = parts[Math.floor(partShare * parts.length)];
  const control = part?.[Math.floor(controlShare * part.length)];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const isList = control.matches('select');
  if (isList) control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  const isField = control.matches('textarea, input:not([type=checkbox], [type=radio])');
  return { x: x + width / 2, y: y + height / 2, name: nameOf(control), isList, isField };
}

/** Runs in the page. */
function gridOnScreen() {
  const paper = document.querySelector('[role=application] > svg > .paper');
  paper?.scrollIntoView({ block: 'nearest' });
  const { x = 0, y = 0, width = 0 } = paper?.getBoundingClientRect() ?? {};
  return { x, y, width, size: Number(paper?.getAttribute('width') ?? 1) };
}

/** Does one thing at random with the real mouse and keyboard, and says what. */
export class Walker {
  constructor(
    private readonly page: Page,
    private readonly random: Random,
  ) {}

  act({ screen, covered, work }: Sight & { work?: Work }): Promise<string> {
    const roll = this.random.next();
    if (covered) return roll < 0.3 ? this.press(KEYS_IN_DIALOGS) : this.useControl();
    // These take several steps in a row, which chance would hardly ever hit on.
    if (screen === 'workspace' && work && this.random.next() < 0.14) {
      if (roll < 0.35) return this.useSnapshots();
      return roll < 0.7 ? this.reverseLine(work) : this.reverseAndReturn(work);
    }
    if (screen === 'library' || screen === 'paused' || roll < 0.3) return this.useControl();
    return roll < 0.62 ? this.useGrid() : this.press(KEYS);
  }

  private async press(keys: string[]): Promise<string> {
    const key = this.random.pick(keys);
    await this.page.keyboard.press(key);
    return `press ${key}`;
  }

  /** Without a choice, either at random. By the keyboard, since a toast may lie over the panel. */
  private async useSnapshots(choice?: 'keep' | 'latest'): Promise<string> {
    const { page, random } = this;
    await page.getByRole('tab', { name: 'History' }).press('Enter');
    const keep = page.getByRole('button', { name: 'Keep a snapshot' });
    await keep.waitFor();
    const kept = await page.getByRole('button', { name: /^Return to (?!“)/ }).all();
    const returns = kept.length > 0 && (choice ? choice === 'latest' : random.below(3) > 0);
    await (returns ? (choice ? kept[0] : random.pick(kept)) : keep).press('Enter');
    await page.getByRole('tab', { name: 'Guide' }).press('Enter');
    return returns ? 'return to a snapshot' : 'keep a snapshot';
  }

  /** The return turns the line round in a single edit, which no gesture does. */
  private async reverseAndReturn(work: Work): Promise<string> {
    const deeds = [await this.useSnapshots('keep'), await this.reverseLine(work)];
    // Only a finished count leaves a list for the next edit to filter.
    await this.page
      .waitForSelector('[data-testid=verdict]:not([data-state=counting])', { timeout: 500 })
      .catch(() => {});
    return [...deeds, await this.useSnapshots('latest')].join(', ');
  }

  /** Deletes a line and draws it from its other end. Where there is none, it draws a short thermometer. */
  private async reverseLine({ puzzle }: Work): Promise<string> {
    const { page, random } = this;
    const board = new Board(puzzle);
    const lines = puzzle.clues.filter((clue) => ['line', 'tree'].includes(board.kindOf(clue).gesture.place));
    const line = lines.length ? random.pick(lines) : undefined;
    const cells =
      line?.cells.toReversed() ?? random.pick(board.grid.edges).map((cell) => board.grid.nameOf(cell));
    const { name } = board.kindOf(line ?? { kind: random.pick(['thermometer', 'slow-thermometer']) });
    await takeTool(page, name);
    await gridOf(page).scrollIntoViewIfNeeded();
    if (line) {
      await clickOn(page, cells[0]);
      await page.keyboard.press('Delete');
    }
    await dragOver(page, ...cells);
    return `${line ? 'reverse' : 'draw'} ${name} along ${cells.join(' ')}`;
  }

  private async useControl(): Promise<string> {
    const { page, random } = this;
    const control = await page.evaluate(aimAtControl, [random.next(), random.next()]);
    if (!control) return this.press(['Escape']);
    if (control.isList) return `in “${control.name}” ${await this.press(['ArrowUp', 'ArrowDown', 'End'])}`;
    await page.mouse.click(control.x, control.y);
    if (!control.isField) return `click “${control.name}”`;
    const text = random.pick(TEXTS);
    await page.keyboard.press('Control+a');
    await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
    return `type “${text}” in “${control.name}”, ${await this.press(['Enter', 'Tab'])}`;
  }

  /** Aims at centres, edges and corners, and now and then just outside. */
  private async useGrid(): Promise<string> {
    const { random } = this;
    const { mouse, keyboard } = this.page;
    const { x, y, width, size } = await this.page.evaluate(gridOnScreen);
    const near = (at: number) => Math.max(-0.5, Math.min(size + 0.5, at));
    const anywhere = () => near(random.below(size + 1) - 0.5 + random.pick([0, 1, 1, 0.5]));
    const path = [[anywhere(), anywhere()]];
    const gesture = random.pick([
      'click',
      'click',
      'click',
      'drag',
      'drag',
      'drag',
      'double click',
      'right click',
    ]);
    for (let legs = gesture === 'drag' ? 1 + random.below(2) : 0; legs > 0; legs--) {
      path.push(path.at(-1)!.map((at) => near(at + random.pick([-2, -1, 0, 0, 1, 2]))));
    }
    const [start, ...rest] = path.map(([across, down]) => [
      x + (across * width) / size,
      y + (down * width) / size,
    ]);
    const held = random.next() < 0.12;

    if (held) await keyboard.down('Shift');
    if (gesture === 'drag') {
      await mouse.move(start[0], start[1]);
      await mouse.down();
      for (const [toX, toY] of rest) await mouse.move(toX, toY);
      await mouse.up();
    } else {
      const button = gesture === 'right click' ? 'right' : 'left';
      await mouse.click(start[0], start[1], { button, clickCount: gesture === 'double click' ? 2 : 1 });
    }
    if (held) await keyboard.up('Shift');
    return `${held ? 'Shift+' : ''}${gesture} on the grid at ${path.join(' to ')}`;
  }
}
