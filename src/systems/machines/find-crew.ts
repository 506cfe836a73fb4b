import { isSame } from '#core/character/same.ts';
import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import { loadModulesOf, rulesOf } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { loadCharacter } from '#documents/storage/characters.ts';
import { loadDocument } from '#documents/storage/documents.ts';
import { nameOf } from '#documents/summary-text.ts';
import { partyFor, type Shipmate } from '#gm/home/crew.ts';
import { fighterIn } from '#play/alone.ts';
import { carriedBy, stockOf } from '#play/encounter/wounds/carry.ts';
import { wounds } from '#play/encounter/wounds/store.ts';
import { playRecord } from '#play/play-record.ts';
import type { Fighter } from '#play/standing.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { figuresOf } from './crew.ts';
import { crewIdsIn, type KnownCrew, knownCrews, type KnownPerson } from './known-crew.ts';

// It reaches the GM's desk and play, so it is fetched only for a file that names another character as crew.

function known(player: Omit<Fighter, 'vitals'>, vitals: Fighter['vitals']): KnownPerson {
  return { name: player.name, figures: figuresOf(player.sheet), fighter: fighterIn({ vitals }, player) };
}

async function fromParty({ name, review, at, built }: Shipmate): Promise<KnownPerson | undefined> {
  const [build] = await Promise.all([built(), wounds.ready()]);
  return build && known({ name, ...build }, carriedBy(wounds.dataOf(review), stockOf(build.sheet, at)));
}

async function fromRoster(id: string): Promise<KnownPerson | undefined> {
  const [stored, played] = await Promise.all([loadCharacter(id), loadDocument(['play', id])]);
  if (!stored || 'unreadable' in stored) return undefined;
  const character = withUids(SYSTEMS, stored.character);
  await loadModulesOf(character);
  const vitals = playRecord.safeParse(played?.record.data).data?.vitals ?? {};
  return known({ name: nameOf(character), rules: rulesOf(character), sheet: sheetOf(character) }, vitals);
}

/** One of the file's party, or else of the roster. */
export async function findPerson(file: Character, id: string): Promise<KnownPerson | undefined> {
  const party = await partyFor(file);
  const mate = party.find((one) => one.id === id) ?? party.find(({ ids }) => ids.includes(id));
  return mate ? fromParty(mate) : fromRoster(id);
}

function gistOf(crew: KnownCrew | undefined): unknown {
  return [...(crew ?? [])].map(([id, { name, figures, fighter }]) => [id, name, figures, fighter.vitals]);
}

/** Looks up each of a file's crew. One who cannot be read counts as unknown. */
export async function findCrew(file: Character): Promise<void> {
  const found = await Promise.all(
    crewIdsIn(file).map(async (id) => [id, await findPerson(file, id).catch(() => undefined)] as const),
  );
  const crew = new Map(found.flatMap(([id, person]) => (person ? [[id, person] as const] : [])));
  const id = file.id ?? '';
  const before = knownCrews.getState()[id];
  if (!before || !isSame(gistOf(before), gistOf(crew))) knownCrews.setState({ [id]: crew });
}
