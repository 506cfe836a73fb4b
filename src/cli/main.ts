#!/usr/bin/env node
import about from '#package.json' with { type: 'json' };
import { ORIGIN } from './origin.ts';
import { fail, succeed } from './terminal.ts';

const USAGE = [
  'Usage: beyond-science [COMMAND] [--help]',
  '',
  `With no command, it serves the character builder at http://${ORIGIN.host}:${ORIGIN.port}.`,
  '',
  '  sheet       Check character files, and print their figures or their PDF.',
  '  random      Make random characters, and write them as files.',
  '  fight       Simulate a fight many times over, and say how it goes.',
  '  --version   Print the version.',
];

async function run([name, ...rest]: string[]): Promise<number> {
  if (name === undefined) return (await import('./serve-command.ts')).serveCommand();
  if (name === 'sheet') return (await import('./sheet-command.ts')).sheetCommand(rest);
  if (name === 'random') return (await import('./random-command.ts')).randomCommand(rest);
  if (name === 'fight') return (await import('./fight-command.ts')).fightCommand(rest);
  if (name === '--help' || name === '-h') return succeed(...USAGE);
  if (name === '--version' || name === '-v') return succeed(about.version);
  return fail(`There is no ${name.startsWith('-') ? 'option' : 'command'} “${name}”.`, '', ...USAGE);
}

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// process.exit() would drop what a pipe has not taken yet.
process.exitCode = await run(process.argv.slice(2));
