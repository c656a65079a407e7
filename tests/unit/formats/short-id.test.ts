import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LIMITS } from '../../../src/lib/formats/parsing/limits.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { lookUpShortId } from '../../../src/lib/formats/sudokupad/short-id.ts';
import { writePuzzle } from '../../../src/lib/formats/write.ts';
import { LAYLA } from '../../support/links.ts';

const ANSWERS: Record<string, [number, string]> = {
  '/api/name/layla': [200, writePuzzle(LAYLA, 'sudokupad').replace('https://sudokupad.app/', '')],
  '/api/missing': [404, 'Not found'],
  '/api/broken': [500, 'Sorry'],
  '/api/page': [200, '<!doctype html>'],
  '/api/huge': [200, 'scl'.padEnd(LIMITS.input + 1, 'A')],
};

/** Stands in for SudokuPad. It hangs up on one id, and never answers an id that it does not know. */
const mock = createServer((request, response) => {
  const answer = ANSWERS[request.url ?? ''];
  if (answer) response.writeHead(answer[0]).end(answer[1]);
  else if (request.url === '/api/hang-up') request.destroy();
});
let api = '';

beforeAll(async () => {
  await new Promise<void>((resolve) => mock.listen(0, '127.0.0.1', resolve));
  api = `http://127.0.0.1:${(mock.address() as AddressInfo).port}/api/`;
});

afterAll(() => {
  mock.closeAllConnections();
  mock.close();
});

test('a short id leads to its puzzle', async () => {
  expect(readPuzzle(await lookUpShortId('name/layla', { api }))).toEqual(LAYLA);
});

test.each([
  ['missing', /has no puzzle "missing".*long link/],
  ['broken', /error 500.*long link/],
  ['page', /not with a puzzle.*long link/],
  ['hang-up', /could not be reached.*long link/],
  ['huge', /too large/],
])('the failure for "%s" names its cause', async (id, message) => {
  await expect(lookUpShortId(id, { api })).rejects.toThrow(message);
});

test('silence ends in a time-out', async () => {
  await expect(lookUpShortId('silent', { api, timeoutMs: 50 })).rejects.toThrow(
    /did not answer in time.*long link/,
  );
});
