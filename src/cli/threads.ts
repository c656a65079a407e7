import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Worker } from 'node:worker_threads';
import type { JobRunner } from '../lib/threads/job-runner.ts';
import { Pool } from '../lib/threads/pool.ts';
import { connectHere } from '../lib/threads/thread.ts';

/** The build puts the worker's entry beside the command's. */
const BUILT_WORKER = './node-solver.js';

/** A pool of worker threads, or of this thread alone. Close it, or the process will not end. */
export function threadPool(size: number, script = new URL(BUILT_WORKER, import.meta.url)): Pool {
  if (size === 1) return new Pool(1, connectHere);
  return new Pool(size, (onCrash) => {
    const worker = new Worker(script);
    worker.on('error', ({ message }) => onCrash(message));
    return { runner: wrap<JobRunner>(nodeEndpoint(worker)), terminate: () => void worker.terminate() };
  });
}
