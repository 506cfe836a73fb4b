import { defineConfig } from 'vite';

// The `beyond-science` command. Its files lie as deep as their source, since they find `rules-data` and `dist` by a
// relative path. The packages that it imports stay outside it, and are the only `dependencies`.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'lib/cli',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
