import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../lib/puzzle/input-error.ts';
import { wholeNumber } from './options.ts';

/** A browser keeps drafts by address, so a taken port is an error rather than a reason to pick another. */
const USUAL_PORT = 5757;
const HOST = '127.0.0.1';

async function serve({ port }: { port: number }): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  if (!existsSync(site)) throw new InputError('The editor is not built yet. Run "npm run build".');
  // `dev` looks at the disk on each request, so a new build is served without a restart.
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => files(request, response));
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code }: NodeJS.ErrnoException) => {
      const cause =
        code === 'EADDRINUSE' ? 'is in use, perhaps by the studio itself' : `cannot be used (${code})`;
      reject(new InputError(`Port ${port} ${cause}. Choose another with --port.`));
    });
    server.listen(port, HOST, resolve);
  });
  console.log(
    `Omino Studio is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`,
  );
}

export function addStudioCommand(program: Command): void {
  program
    .command('studio')
    .description(`serve the editor on ${HOST}`)
    .option(
      '--port <n>',
      'the port; the browser keeps separate drafts for each',
      wholeNumber(0, 65535),
      USUAL_PORT,
    )
    .action(serve);
}
