#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addAnalyseCommand } from './analyse.ts';
import { addConvertCommand } from './convert.ts';
import { addCountCommand } from './count.ts';
import { addGenerateCommand } from './generate.ts';
import { addPathCommand } from './path.ts';
import { addPostCommand } from './post.ts';
import { addStudioCommand } from './studio.ts';
import { EXIT_BAD_INPUT, noteFailure, warn } from './terminal.ts';

const EPILOGUE = `
Exit codes: 0 success, whatever the count; 2 bad input or options; 1 a fault of ours.
Run "omino COMMAND --help" for a command's options.`;

const program = new Command('omino')
  .description(description)
  .version(version)
  .addHelpText('after', EPILOGUE)
  .configureOutput({ outputError: (message) => warn(message.replace(/^error: /, '').trim()) })
  .exitOverride();

addCountCommand(program);
addAnalyseCommand(program);
addPathCommand(program);
addGenerateCommand(program);
addConvertCommand(program);
addPostCommand(program);
addStudioCommand(program);

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`The output cannot be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_BAD_INPUT;
  else warn(noteFailure(error));
}
