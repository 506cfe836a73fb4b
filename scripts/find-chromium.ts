import { existsSync } from 'node:fs';
import path from 'node:path';

/** It opens no browser window, and runs the journeys a third faster. */
const SHELL = 'chromium-headless-shell';
const BROWSERS = ['chromium', 'google-chrome'];

export function findOnPath(commands: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return commands.flatMap((command) => folders.map((folder) => path.join(folder, command))).find(existsSync);
}

/** The `CHROMIUM` setting, or else a Chromium on PATH. Given neither, Playwright uses the one it installs itself. */
export function findChromium({ whole = false } = {}): string | undefined {
  return process.env.CHROMIUM || findOnPath(whole ? [...BROWSERS, SHELL] : [SHELL, ...BROWSERS]);
}
