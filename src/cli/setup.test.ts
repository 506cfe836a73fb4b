import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = path.resolve(import.meta.dirname, '../..');
const read = (name) => JSON.parse(readFileSync(path.join(ROOT, name), 'utf8'));

async function closedPort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Sets up a project with this manifest and our npm settings, with no registry and nothing cached. */
async function setUp(manifest) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'setup-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync(path.join(ROOT, '.npmrc'), path.join(cwd, '.npmrc'));
  writeFileSync(path.join(cwd, 'package.json'), JSON.stringify({ name: 'scratch', ...manifest }));
  const own = Object.entries(process.env).filter(([name]) => !/^npm_|_proxy$/i.test(name));
  const settings = { npm_config_registry: `http://127.0.0.1:${await closedPort()}/`, npm_config_cache: cwd };
  const env = { ...Object.fromEntries(own), ...settings, npm_config_loglevel: 'silent' };
  return promisify(execFile)(process.execPath, [path.join(ROOT, 'scripts/setup.js')], { cwd, env }).catch(
    (failure) => failure,
  );
}

test('with no network, setting up says so', async () => {
  const { code, stderr } = await setUp({ dependencies: { immer: read('package.json').dependencies.immer } });
  expect([code, stderr]).toEqual([1, expect.stringContaining('registry could not be reached')]);
});

test('on a Node that will not do, setting up names it and those that will', async () => {
  const { code, stderr } = await setUp({ engines: { node: '^18.1.0' } });
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`Node ${process.versions.node}, and the builder needs ^18.1.0`),
  ]);
});
