import { expose } from 'comlink';
import { Desk } from '../src/lib/analysis/threads/desk.ts';

expose(new Desk());
