import type { JobRunner } from '$lib/threads/job-runner.ts';
import { Pool } from '$lib/threads/pool.ts';
import { wrap } from 'comlink';

/** Each worker builds its own model, so past this many the memory costs more than the cores give. */
const MOST_WORKERS = 16;

/** The page's one pool. It starts no worker until it is given a job. */
export const workers = new Pool(Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS), (onCrash) => {
  const worker = new Worker(new URL('../../../../workers/solver.ts', import.meta.url), { type: 'module' });
  worker.onerror = (event) => {
    event.preventDefault();
    onCrash(event.message || 'its code did not load');
  };
  return { runner: wrap<JobRunner>(worker), terminate: () => worker.terminate() };
});

/** With every core busy, the page takes two or three times as long to draw what the setter has just done. */
const SPARE_CORE_MS = 700;

for (const type of ['pointerdown', 'keydown'])
  addEventListener(type, () => workers.cores.spare(SPARE_CORE_MS), { capture: true, passive: true });
