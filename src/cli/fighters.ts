import { readFile, stat } from 'node:fs/promises';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import { rulesUnder } from '#core/rules/campaign.ts';
import { oneOf } from '#core/rules/format.ts';
import { NOT_OUR_FORMAT } from '#documents/exchange/check-character.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import { decode, parseJson } from '#documents/exchange/parse-json.ts';
import type { Body } from '#play/encounter/encounter.ts';
import { readCreatureFile } from '#systems/creatures/file.ts';
import { CREATURE_FORMAT } from '#systems/creatures/schema.ts';
import { stockBody } from '#systems/machines/fleet/stock.ts';
import { isHangar } from '#systems/machines/hangar-file.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { readBestiary, readFleet, readPacks } from '#systems/read-packs.ts';
import { locate, readCharacterAt } from './files.ts';

type Found = { bodies: Body[] } | { unreadable: string };

const MOST_SUGGESTED = 6;
const NEITHER = { unreadable: 'This is neither a Beyond Science character nor a creature.' };

/** By id or by name, in any case. */
function inBestiary(who: string): Found {
  const wanted = who.trim().toLowerCase();
  const isWanted = ({ id, name }: { id: string; name: string }): boolean => [id, name.toLowerCase()].includes(wanted);
  const creatures = readBestiary();
  const creature = creatures.find(isWanted);
  if (creature) return { bodies: [{ creature }] };
  const fleet = readFleet();
  const stock = fleet.find(isWanted);
  if (stock) return { bodies: [{ machine: stockBody(rulesUnder(readPacks(), undefined), stock) }] };
  const words = wanted.split(/[^a-z]+/).filter((word) => word.length > 2);
  const near = [...creatures, ...fleet]
    .map(({ id }) => id)
    .filter((id) => words.some((word) => id.includes(word.slice(0, 4))));
  const hint = near.length > 0 ? ` Did you mean ${oneOf(near.slice(0, MOST_SUGGESTED))}?` : '';
  return { unreadable: `There is no such file, and no such creature in the bestiary.${hint}` };
}

/** Nothing, unless the file says that it is a creature. */
async function creatureAt(file: string): Promise<Found | undefined> {
  const text = decode(await readFile(locate(file)).catch(() => new Uint8Array()));
  if (typeof text !== 'string') return undefined;
  const parsed = parseJson(text);
  if (!('data' in parsed && isRecord(parsed.data) && parsed.data.format === CREATURE_FORMAT)) return undefined;
  const reading = readCreatureFile(text);
  return 'creature' in reading ? { bodies: [reading] } : reading;
}

/** A person, or every ship and robot of a hangar. */
function bodiesIn(character: Character): Body[] {
  if (!isHangar(character)) return [{ character }];
  const file = withUids(SYSTEMS, character);
  return [...(file.ships ?? []), ...(file.robots ?? [])].map(({ uid = '' }) => ({ machine: { file, uid } }));
}

/** Whoever is in a file, which a party's PDF or a hangar makes several, or else the bestiary's of that name. */
export async function readFighters(who: string): Promise<Found> {
  const file = await stat(locate(who)).catch(() => undefined);
  if (!file || file.isDirectory()) {
    const listed = inBestiary(who);
    if ('bodies' in listed || !(file ?? /[./\\]/.test(who))) return listed;
  }
  const creature = file?.isFile() && file.size <= LIMITS.fileBytes && (await creatureAt(who));
  if (creature) return creature;
  const { others = [], ...first } = await readCharacterAt(who);
  const bodies: Body[] = [];
  for (const reading of [first, ...others]) {
    if ('character' in reading) bodies.push(...bodiesIn(reading.character));
    else return reading.unreadable === NOT_OUR_FORMAT.unreadable ? NEITHER : reading;
  }
  return bodies.length > 0 ? { bodies } : { unreadable: 'It is a hangar with no ship or robot in it.' };
}
