import { expose } from 'comlink';
import { JobRunner } from '../src/lib/threads/job-runner.ts';

expose(new JobRunner());
