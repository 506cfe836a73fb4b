import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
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
    test: /src\/(ui|core\/advice|(sheet|documents|builder)\/screens)\/|lucide-react/,
    minShareCount: 3,
  },
];

export default defineConfig({
  base: './',
  plugins: [react(), tailwindcss(), packs(), iconSprite(), contentPolicy(), offline()],
  server: origin,
  preview: origin,
  // The PDF library is large, and loads only on demand. e2e/weight.spec.ts guards the first download.
  build: { chunkSizeWarningLimit: 2000, rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } },
  worker: { format: 'es' },
});
