import { produce } from 'immer';
import { LIMITS } from '#core/character/limits.ts';
import { isSame } from '#core/character/same.ts';
import { impliedNumber } from '#core/character/uids.ts';
import type { Condition, Vitals } from './vitals.ts';
import { fireIn, onFire } from './fire.ts';
import { systemsWith } from './hooks.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { drawCharge } from './power.ts';
import type { Fighter } from './standing.ts';
import V1_SWITCHES from './v1-switches.json' with { type: 'json' };

// The first release named some things in play by their words, which only the sheet can turn into keys. So old state is
// brought up to date when it meets its character. Weapons need no step: see `withUids`.

/** Frozen: that release's sentences, each with its key but for any item's uid, so that the data is free to reword them. */
const SENTENCES = new Map(Object.entries(V1_SWITCHES));

/** Homebrew and inventions go by the words that they still have. A switch of something that is put away waits for it. */
function upgradeSwitches({ situational, weapons }: Sheet, switches: string[]): string[] {
  const bonuses = [
    ...situational,
    ...weapons.flatMap(({ attack, initiative }) => [...attack.situational, ...initiative.situational]),
  ];
  return switches.flatMap((old) => {
    const known = SENTENCES.get(old);
    const meant = bonuses.filter(({ key, entry, situation, source, when }) =>
      known ? known === key || known === `${entry}:${situation}` : old === `${source}: ${when}`,
    );
    return meant.length > 0 ? meant.map(({ key }) => key) : old;
  });
}

const BY_THE_MINUTE = { note: undefined, fades: 1, fadesPer: 'minute' } as const;

/** Frozen: what that release's conditions meant by their names alone. */
const MEANINGS = new Map<string, Partial<Condition>>([
  ['Critical', { cause: 'critical' }],
  ['Stabilised', { cause: 'stabilising' }],
  ['Poisoned', { cause: 'poison' }],
  ['Frozen', { cause: 'freeze' }],
  ['Unconscious', { state: 'unconscious' }],
  ['Shut down', { state: 'unconscious' }],
  ['Permanent vegetative state', { state: 'unconscious' }],
  ['Stunned', { state: 'stunned' }],
  ['Incapacitated', { state: 'stunned' }],
]);

/** Frozen: the kinds of those that a hit does not bring twice. A gun's fault was named "Jam: Heavy Pistol". */
const KINDS = new Map([
  ['Prone', 'prone'],
  ['Trapped', 'trapped'],
  ['Unconscious', 'unconscious'],
  ['May be in flames', 'immolate'],
  ['In flames', 'ignites'],
  ['Incapacitated', 'incapacitate/1'],
  ['Blinded', 'blind/1'],
  ['Partially blind', 'hard-to-see/1'],
  ['Jam', 'fumble/60'],
  ['Break', 'fumble/80'],
  ['Explode', 'fumble/100'],
]);

/** What followed a dose, the dose's cause, and the penalty below which it ends (R95). */
const AFTER_A_DOSE = new Map<string, [cause: string, from: number]>([
  ['Unconscious', ['poison', 80]],
  ['Minor paralysis', ['freeze', 40]],
  ['Partial paralysis', ['freeze', 40]],
]);
const ROUNDS_A_MINUTE = 20;

function upgradeCondition(draft: Vitals, condition: Condition, previous: Condition | undefined): void {
  const { name, note } = condition;
  Object.assign(condition, MEANINGS.get(name), note === 'Fades by 1 a minute.' && !condition.fades && BY_THE_MINUTE);
  if (name === 'Stabilised') draft.stabilised = true;
  const [cause, from = 0] = AFTER_A_DOSE.get(name) ?? [];
  const minutes = -(previous?.amount ?? 0) - from + 1;
  if (cause && !note && previous?.cause === cause && minutes > 0) {
    condition.rounds ??= Math.min(LIMITS.number, minutes * ROUNDS_A_MINUTE);
  }
}

/** Frozen: the rows of those that were only noted, by their kind or else their name. */
const ROWS = new Map([
  ['prone', 'prone'],
  ['blind/1', 'total-blindness'],
  ['hard-to-see/1', 'partial-blindness'],
  ['Minor paralysis', 'minor-paralysis'],
  ['Partial paralysis', 'partial-paralysis'],
]);

function trappedRow(note = ''): string {
  const lostBy = Number(/^Lost the struggle by (\d+)/.exec(note)?.[1] ?? 1);
  return `${lostBy > 10 ? 'full' : lostBy > 2 ? 'partial' : 'minor'}-paralysis`;
}

/** One that a player has given a figure keeps that alone. A noted fire had no level, so it starts at the lowest. */
function giveFigures({ rules }: Fighter, draft: Vitals): void {
  for (const condition of draft.conditions ?? []) {
    const { kind = '', name, note, hazard, amount } = condition;
    if (amount || condition.row) continue;
    const row = kind === 'trapped' ? trappedRow(note) : (ROWS.get(kind) ?? ROWS.get(name));
    if (row) condition.row = row;
    if (kind === 'hard-to-see/1') condition.against = 'hard-to-see';
    if (hazard === 'gravity' && name === 'High gravity') condition.weighs ??= 2;
  }
  const isNotedFire = ({ kind, amount }: Condition): boolean => !amount && (kind === 'immolate' || kind === 'ignites');
  const noted = draft.conditions?.find(isNotedFire);
  if (!noted) return;
  if (!fireIn(draft)) {
    Object.assign(noted, onFire(rules.tables.fire.rows[0]!.from));
    delete noted.note;
  }
  draft.conditions = draft.conditions!.filter((one) => !isNotedFire(one));
}

// Frozen: the words by which the first release's conditions are known to come from Sci-Fi Additions. They are here
// because they matter most while that module is off, and so not loaded.

const WOUNDS = new Set(['Wound', 'Minor wound', 'Major wound', 'Minor burn']);
const SYMPTOMS = new Map(Object.entries({ Sick: 'sick', Fatigued: 'fatigued', 'Unexplained burns': 'burns' }));

function markModule(condition: Condition): void {
  const { name, note, hazard } = condition;
  const symptom = hazard === 'radiation' && SYMPTOMS.get(name);
  const isChoked = note === 'From lack of air.';
  if (!symptom && !isChoked && hazard !== 'warping' && !(WOUNDS.has(name) && note?.startsWith('From '))) return;
  condition.module = 'sci-fi-additions';
  if (symptom) condition.cause = symptom;
}

/** Frozen: the names by which a shot stored its target's cover. */
const COVERS = new Map(Object.entries({ Half: 'half', '3/4': 'three-quarters', '9/10': 'nine-tenths' }));

export function upgrade(fighter: Fighter, draft: Vitals): void {
  const { sheet, vitals } = fighter;
  const switches = vitals.switches && [...new Set(upgradeSwitches(sheet, vitals.switches))];
  if (!isSame(switches, vitals.switches)) draft.switches = switches;

  const cover = COVERS.get(vitals.lastShot?.target.cover ?? '');
  if (cover) draft.lastShot!.target.cover = cover;

  if (vitals.chargeUsed !== undefined) {
    const gear = sheet.gear.filter(({ uid }) => impliedNumber(uid) !== undefined);
    drawCharge({ ...fighter, sheet: { ...sheet, gear } }, draft, vitals.chargeUsed);
    delete draft.chargeUsed;
  }

  for (const system of systemsWith(fighter, 'upgrade')) system.upgrade(fighter, draft);

  for (const [index, condition] of draft.conditions?.entries() ?? []) {
    const kind = KINDS.get(condition.weapon === undefined ? condition.name : condition.name.split(':')[0]!);
    if (kind) condition.kind ??= kind;
    if (condition.uid !== undefined) continue;
    upgradeCondition(draft, condition, draft.conditions?.[index - 1]);
    markModule(condition);
    condition.uid = `condition/${index}`;
  }
  giveFigures(fighter, draft);
}

/** The fighter's vitals in today's terms: the same object, if they already are. */
export function upgradedVitals(fighter: Fighter): Vitals {
  return produce(fighter.vitals, (draft) => upgrade(fighter, draft));
}
