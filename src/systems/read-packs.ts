import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { checkPacks } from '#core/rules/check-packs.ts';
import { MODULE_IDS, type ModuleId } from '#core/rules/modules.ts';
import { contentsOf } from '#core/rules/rules.ts';
import { added } from '#core/rules/schema/added.ts';
import { type Articles, articlesSchema } from '#core/rules/schema/articles.ts';
import { type Pack, packSchemaOf } from '#core/rules/schema/pack.ts';
import { SYSTEMS, withSystems } from './registry.ts';

const RULES_FOLDER = path.resolve(import.meta.dirname, '../../rules-data');
const BOOK_PACKS = ['core', 'beyond-science'];
const ARTICLES = 'compendium';

export const packSchema = packSchemaOf(SYSTEMS);

function filesOf(name: string): string[] {
  const folder = path.join(RULES_FOLDER, name);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => path.join(folder, file));
}

function readFolder<Shape>(name: string, schema: z.ZodType<Shape>, wanted = (_key: string): boolean => true): Shape {
  const files = filesOf(name).flatMap((file) => {
    const key = path.parse(file).name;
    return wanted(key) ? [[key, parse(readFileSync(file, 'utf8')) as unknown]] : [];
  });
  const result = schema.safeParse(Object.fromEntries(files));
  if (!result.success) throw new Error(`rules-data/${name} is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

function checked(packs: Pack[]): Pack[] {
  const faults = checkPacks(packs);
  if (faults.length > 0) throw new Error(`rules-data is not valid:\n${faults.join('\n')}`);
  return packs;
}

/** `own` is the schema of those files that only a system understands. */
function readPack(name: string, own: z.ZodType): Pack {
  const isCommon = (key: string): boolean => key in packSchema.shape;
  return { ...readFolder(name, packSchema, isCommon), own: readFolder(name, own, (key) => !isCommon(key)) as object };
}

function readManifest(id: ModuleId): Pack {
  const read = readFolder(id, packSchema, (key) => key in packSchema.shape);
  const entryNames = Object.fromEntries(contentsOf(read).map((entry) => [entry.id, entry.name]));
  return { pack: { ...read.pack, entryNames } };
}

/** The books' packs, validated, and only the manifest of each optional module. Node only: the browser gets them from the build. */
export function readPacks(): Pack[] {
  return checked(
    withSystems([
      ...BOOK_PACKS.map((name) => readPack(name, z.strictObject(added(SYSTEMS, 'data')).partial())),
      ...MODULE_IDS.map(readManifest),
    ]),
  );
}

/** The whole of an optional module's pack. `own` is the schema of those files that no other pack has. */
export function readModulePack(book: Pack[], id: ModuleId, own: z.ZodType): Pack {
  const pack = readPack(id, own);
  checked([...book, pack]);
  return pack;
}

/** The compendium's own text, which is in no pack so that only the compendium loads it. */
export function readArticles(): Articles {
  return readFolder(ARTICLES, articlesSchema);
}

export function packFiles(): string[] {
  return [...BOOK_PACKS, ...MODULE_IDS, ARTICLES].flatMap(filesOf);
}
