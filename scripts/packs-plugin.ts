import type { Plugin } from 'vite';
import { withModules } from '#systems/in-node.ts';
import { MODULE_IDS, type ModuleId } from '#core/rules/modules.ts';
import { packFiles, readArticles, readPacks } from '#systems/read-packs.ts';

async function readModule(id: ModuleId): Promise<unknown> {
  return (await withModules(readPacks(), [id])).at(-1);
}

const READERS = new Map<string, () => unknown>([
  ['\0virtual:packs', readPacks],
  ['\0virtual:articles', readArticles],
  ...MODULE_IDS.map((id) => [`\0virtual:module/${id}`, () => readModule(id)] as const),
]);

/** Serves the validated rules packs and articles as modules, so that the browser needs no YAML parser. */
export function packs(): Plugin {
  return {
    name: 'packs',
    resolveId: (id) => (READERS.has(`\0${id}`) ? `\0${id}` : null),
    async load(id) {
      const read = READERS.get(id);
      if (!read) return null;
      for (const file of packFiles()) this.addWatchFile(file);
      // Browsers parse JSON faster than the same data written as an object literal.
      const data = `JSON.parse(${JSON.stringify(JSON.stringify(await read()))})`;
      if (read !== readPacks) return `export default ${data};`;
      return `import { withSystems } from '/src/systems/registry.ts'; export default withSystems(${data});`;
    },
  };
}
