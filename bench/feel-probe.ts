import type { Browser, Page } from '@playwright/test';

/** Times from the input event that made an edit. */
export interface EditTimes {
  /** Until the grid's elements had changed. */
  drawnMs?: number;
  /** How many frames began before they had. None means that the edit was in the very next one. */
  framesMissed: number;
  /** Until the verdict said none, unique or several. */
  answeredMs?: number;
}

/** From the input event until the grid shows what a solver knows: the first of it, and all. */
export interface ViewTimes {
  firstMs?: number;
  wholeMs?: number;
}

export interface Probe {
  /** Watches the next edit. */
  arm(): void;
  /** Once it is answered, or with what there is after so long. */
  answered(capMs?: number): Promise<EditTimes>;
  /** Of the edit that is watched, so far. */
  view: ViewTimes;
  /** Of the main-thread tasks over 50 ms since the first edit. */
  readonly longTasks: number[];
  /** From the verdict's first appearing to its first solution. */
  readonly firstSolutionMs: Promise<number>;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

/** Runs in the page, before its own scripts. */
export function installProbe(): void {
  const verdict = (): string => document.querySelector('[data-testid=verdict]')?.textContent ?? '';
  const longTasks: number[] = [];
  let edit: EditTimes | undefined;
  let inputAt: number | undefined;
  let onAnswer: (times: EditTimes) => void;
  let answer: Promise<EditTimes>;
  let shownAt: number | undefined;
  let onFirstSolution: (ms: number) => void;

  for (const type of ['pointerup', 'keydown']) {
    const onInput = ({ timeStamp }: Event): void => {
      const watched = edit;
      if (!watched || inputAt !== undefined) return;
      inputAt = timeStamp;
      const onFrame = (): void => {
        if (watched.drawnMs !== undefined) return;
        watched.framesMissed++;
        requestAnimationFrame(onFrame);
      };
      requestAnimationFrame(onFrame);
    };
    addEventListener(type, onInput, true);
  }
  new MutationObserver((records) => {
    const now = performance.now();
    if (verdict()) shownAt ??= now;
    if (/^(at least|exactly|unique)/.test(verdict())) onFirstSolution(now - (shownAt ?? now));
    if (!edit || inputAt === undefined) return;
    const drawings = [...document.querySelectorAll('[data-testid=scene], [data-testid=cages]')];
    if (records.some(({ target }) => drawings.some((drawing) => drawing.contains(target))))
      edit.drawnMs ??= now - inputAt;
    // An edit takes the old view off in the same update that draws the clue.
    const view = edit.drawnMs !== undefined && document.querySelector('[data-testid=knowledge]');
    if (view) window.probe.view.firstMs ??= now - inputAt;
    if (view && view.matches('[data-growing=false]')) window.probe.view.wholeMs ??= now - inputAt;
    if (edit.drawnMs === undefined || !/^(no solution|unique|exactly|at least (?!1 ))/.test(verdict()))
      return;
    onAnswer({ ...edit, answeredMs: now - inputAt });
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['data-growing'],
  });
  new PerformanceObserver((list) => {
    if (edit) longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });

  window.probe = {
    arm() {
      edit = { framesMissed: 0 };
      inputAt = undefined;
      this.view = {};
      answer = new Promise((resolve) => (onAnswer = resolve));
    },
    answered(capMs) {
      const late = new Promise<EditTimes>(
        (resolve) => capMs && setTimeout(() => resolve({ framesMissed: 0, ...edit }), capMs),
      );
      return Promise.race([answer, late]);
    },
    view: {},
    longTasks,
    firstSolutionMs: new Promise((resolve) => (onFirstSolution = resolve)),
  };
}

/** Makes an edit with `act`, and waits for its answer. */
export async function timeEdit(page: Page, act: () => Promise<unknown>): Promise<Required<EditTimes>> {
  await page.evaluate(() => window.probe.arm());
  await act();
  return (await page.evaluate(() => window.probe.answered())) as Required<EditTimes>;
}

/** The megabytes of heap and typed arrays in each page or each worker. */
export async function megabytesOf(
  browser: Browser,
  type: 'page' | 'worker',
  collect: boolean,
): Promise<number[]> {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const sizes: number[] = [];
  for (const { targetId } of targetInfos.filter((target) => target.type === type)) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    const ask = (id: number, method: string): Promise<Record<string, number>> =>
      new Promise((resolve) => {
        session.on('Target.receivedMessageFromTarget', (event) => {
          const reply = JSON.parse(event.message);
          if (event.sessionId === sessionId && reply.id === id) resolve(reply.result);
        });
        void session.send('Target.sendMessageToTarget', {
          sessionId,
          message: JSON.stringify({ id, method }),
        });
      });
    if (collect) await ask(1, 'HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await ask(2, 'Runtime.getHeapUsage');
    sizes.push((usedSize + backingStorageSize) / 2 ** 20);
  }
  await session.detach();
  return sizes;
}
