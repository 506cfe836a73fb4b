import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { packFiles } from '#systems/read-packs.ts';

const ID = 'virtual:icon-sprite';
const RESOLVED_ID = `\0${ID}`;
const FILE_NAME = 'icons.svg';
const SOURCE_FOLDER = path.resolve(import.meta.dirname, '../src');

/** `icon: 'dna1'`, `icon="dna1"`, `icon ?? 'dna1'`, `SOME_ICON = 'dna1'` and `<Icon name="dna1"`. */
const MENTION = /(?:icon\s*(?::|=|\?\?)\s*|<Icon\s[^>]*?\bname=)['"]([\w-]+)['"]/gi;
const IN_YAML = /\bicon: '?([\w-]+)/g;

function namesInUse(): string[] {
  const sources = readdirSync(SOURCE_FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(path.join(SOURCE_FOLDER, file), 'utf8'));
  const data = packFiles().map((file) => readFileSync(file, 'utf8'));
  const mentions = [...sources.join('\n').matchAll(MENTION), ...data.join('\n').matchAll(IN_YAML)];
  return [...new Set(mentions.flatMap((mention) => mention.slice(1)))].toSorted();
}

async function drawSprite(): Promise<string> {
  const { icons, width, height } = (await import('@iconify-json/game-icons')).icons;
  const names = namesInUse();
  const unknown = names.filter((name) => !icons[name]);
  if (unknown.length > 0) throw new Error(`game-icons.net has no icon named ${unknown.join(', ')}`);
  const symbols = names.map(
    (name) => `<symbol id="${name}" viewBox="0 0 ${width} ${height}">${icons[name]?.body}</symbol>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join('')}</svg>`;
}

/** Gathers the icons that the packs and the source name into one SVG file. The module's export is its URL. */
export function iconSprite(): Plugin {
  return {
    name: 'icon-sprite',
    resolveId: (id) => (id === ID ? RESOLVED_ID : null),
    async load(id) {
      if (id !== RESOLVED_ID) return null;
      if (this.environment.mode !== 'build') return `export default '/${FILE_NAME}';`;
      const asset = this.emitFile({ type: 'asset', name: FILE_NAME, source: await drawSprite() });
      return `export default import.meta.ROLLUP_FILE_URL_${asset};`;
    },
    configureServer(server) {
      server.middlewares.use(`/${FILE_NAME}`, (_request, response, next) => {
        drawSprite().then((sprite) => response.setHeader('Content-Type', 'image/svg+xml').end(sprite), next);
      });
    },
  };
}
