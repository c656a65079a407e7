import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { Desk } from '../src/lib/analysis/threads/desk.ts';

if (parentPort) expose(new Desk(), nodeEndpoint(parentPort));
