import type { Plugin } from 'vite';
import { packFiles, readArticles, readBestiary, readFleet, readPacks, withModules } from '#systems/read-packs.ts';
import { MODULE_IDS } from '#systems/registry.ts';

interface Served {
  read: () => unknown;
  /** The module's text, where it joins code to the data. */
  source?: (data: string) => string;
}

function servedModule(id: string): Served {
  return {
    read: async () => ({ ...(await withModules(readPacks(), [id])).at(-1), systems: undefined }),
    source: (data) =>
      `import { system } from '/src/systems/${id}/system.ts'; export default { ...${data}, systems: [system] };`,
  };
}

const book: Served = {
  read: () => readPacks().map((pack) => ({ ...pack, systems: undefined })),
  source: (data) => `import { withSystems } from '/src/systems/registry.ts'; export default withSystems(${data});`,
};

const READERS = new Map<string, Served>([
  ['\0virtual:packs', book],
  ['\0virtual:articles', { read: readArticles }],
  ['\0virtual:bestiary', { read: readBestiary }],
  ['\0virtual:fleet', { read: readFleet }],
  ...MODULE_IDS.map((id) => [`\0virtual:module/${id}`, servedModule(id)] as const),
]);

/** Serves the validated rules packs, articles and bestiary as modules, so that the browser needs no YAML parser. */
export function packs(): Plugin {
  return {
    name: 'packs',
    resolveId: (id) => (READERS.has(`\0${id}`) ? `\0${id}` : null),
    async load(id) {
      const served = READERS.get(id);
      if (!served) return null;
      for (const file of packFiles()) this.addWatchFile(file);
      // Browsers parse JSON faster than the same data written as an object literal.
      const data = `JSON.parse(${JSON.stringify(JSON.stringify(await served.read()))})`;
      return served.source?.(data) ?? `export default ${data};`;
    },
  };
}
