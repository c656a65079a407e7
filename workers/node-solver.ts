import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { JobRunner } from '../src/lib/threads/job-runner.ts';

if (parentPort) expose(new JobRunner(), nodeEndpoint(parentPort));
