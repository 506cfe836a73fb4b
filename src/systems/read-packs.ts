import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { checkPacks } from '#core/rules/check-packs.ts';
import type { ModuleId } from '#core/rules/modules.ts';
import { contentsOf } from '#core/rules/rules.ts';
import { added } from '#core/rules/schema/added.ts';
import { type Articles, articlesSchema } from '#core/rules/schema/articles.ts';
import { type Pack, packSchemaOf } from '#core/rules/schema/pack.ts';
import { bestiarySchema } from './creatures/bestiary.ts';
import type { Creature } from './creatures/schema.ts';
import { fleetSchema, type StockMachine } from './machines/fleet/schema.ts';
import { MODULE_IDS, SYSTEMS, withSystems } from './registry.ts';

const RULES_FOLDER = path.resolve(import.meta.dirname, '../../rules-data');
/** One of the book's systems may keep its files in a pack of its own. */
const BOOK_PACKS = [
  'core',
  'beyond-science',
  ...SYSTEMS.filter(({ id, fetch }) => !fetch && existsSync(path.join(RULES_FOLDER, id))).map(({ id }) => id),
];
const ARTICLES = 'compendium';
const BESTIARY = 'bestiary';
const FLEET = 'fleet';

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

async function readModule(book: Pack[], id: ModuleId): Promise<Pack> {
  const system = await SYSTEMS.find((one) => one.id === id)!.fetch!();
  const pack = { ...readPack(id, z.strictObject(added([system], 'data'))), systems: [system] };
  checked([...book, pack]);
  return pack;
}

/** The book with these optional modules' packs after it. */
export async function withModules(book: Pack[], ids: ModuleId[]): Promise<Pack[]> {
  return [...book, ...(await Promise.all(ids.map((id) => readModule(book, id))))];
}

/** The compendium's own text, which is in no pack so that only the compendium loads it. */
export function readArticles(): Articles {
  return readFolder(ARTICLES, articlesSchema);
}

/** Our own creatures, which are in no pack so that only a GM loads them. */
export function readBestiary(): Creature[] {
  return readFolder(BESTIARY, bestiarySchema);
}

/** The bestiary's ships and robots. */
export function readFleet(): StockMachine[] {
  return readFolder(FLEET, fleetSchema);
}

export function packFiles(): string[] {
  return [...BOOK_PACKS, ...MODULE_IDS, ARTICLES, BESTIARY, FLEET].flatMap(filesOf);
}
