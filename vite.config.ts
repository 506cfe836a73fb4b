import { readdirSync, readFileSync } from 'node:fs';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { contentPolicy } from './scripts/content-policy-plugin.ts';
import { iconSprite } from './scripts/icon-sprite-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { packs } from './scripts/packs-plugin.ts';
import { ORIGIN } from './src/cli/origin.ts';

const origin = { ...ORIGIN, strictPort: true };

/** What several screens share comes in two files, not a hundred. A screen's own code is a file of its own. */
const CHUNKS = [
  { name: 'first-screen', tags: ['$initial' as const] },
  {
    name: 'rules',
    test: /virtual:packs|src\/(?!.*\/screens\/)(core\/(?!advice)|documents|systems\/(?!technomancy|sci-fi))/,
    minShareCount: 2,
  },
  {
    name: 'parts',
    test: /src\/(ui|core\/advice|(sheet|documents|builder|gm)\/screens)\/|lucide-react/,
    minShareCount: 3,
  },
];

const UNIT_TESTS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `src/${file.replaceAll('\\', '/')}`);

/** A mock would not reach a module that an earlier test had loaded, and would stay for later ones. */
function mocks(file: string): boolean {
  return /vi\.(mock|resetModules|stubGlobal)|testing\/(browser|outputs)\.ts/.test(readFileSync(file, 'utf8'));
}

export default defineConfig({
  base: './',
  plugins: [react(), tailwindcss(), packs(), iconSprite(), contentPolicy(), offline()],
  server: origin,
  preview: origin,
  // The PDF library is large, and loads only on demand. e2e/weight.spec.ts guards the first download.
  build: { chunkSizeWarningLimit: 2000, rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } },
  worker: { format: 'es' },
  test: {
    pool: 'threads',
    maxWorkers: 2,
    testTimeout: 60_000,
    tags: [{ name: 'slow', timeout: 300_000 }],
    projects: [
      // These share their modules, or each would parse the rules again.
      { extends: true, test: { name: 'shared', include: UNIT_TESTS.filter((file) => !mocks(file)), isolate: false } },
      { extends: true, test: { name: 'isolated', include: UNIT_TESTS.filter(mocks) } },
    ],
  },
});
