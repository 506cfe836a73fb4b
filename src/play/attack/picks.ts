import type { Picks } from '#play/vitals.ts';
import { attackOffers } from './attack-offers.ts';
import type { Attack, Situation } from './attack.ts';
import { defenceOffers } from './defence-offers.ts';
import type { Offer, Option } from './offer.ts';
import { bandOf, bandsOf, isCalledOut } from './tactics.ts';

// What was chosen for an attack, by the ids of the choices. Unlike a situation, picks can be put to another weapon or
// target, or read from a file: whatever is not on offer there counts for nothing.

export interface Scope extends Pick<Offer, 'lasts' | 'shapesHit'> {
  side: 'attack' | 'defence';
}

/** The figures that can be typed instead of picked. They are true of one target. */
const TYPED = { metres: 'attack', attackModifier: 'attack', defenceModifier: 'defence' } as const;
const TYPED_KEYS = Object.keys(TYPED) as (keyof typeof TYPED)[];

function offersOf(attack: Attack): (Offer & Scope)[] {
  const own = attackOffers(attack).filter(({ shapesHit }) => shapesHit ?? !isCalledOut(attack));
  return [
    ...own.map((offer) => ({ ...offer, side: 'attack' as const })),
    ...defenceOffers(attack).map((offer) => ({ ...offer, side: 'defence' as const })),
  ];
}

function isOn({ situation }: Attack, { sets, isOn: given, locked }: Option): boolean {
  return (
    !locked && (given ?? Object.entries(sets).every(([key, value]) => situation[key as keyof Situation] === value))
  );
}

const isBand = ({ sets }: Option): boolean => sets.band !== undefined;

/** The range of a chase is no pick, and there the nearest band has to be one. */
function startOfBand(attack: Attack): number | undefined {
  const start = bandsOf(attack)[bandOf(attack) - 1]?.upTo;
  if (!attack.apart) return start;
  return attack.situation.band === undefined ? undefined : (start ?? 0);
}

/** Each group on offer has a key, so that these picks replace earlier ones. A band is the distance at which it starts. */
export function picksOf(attack: Attack, isWanted: (scope: Scope) => boolean = () => true): Picks {
  const picks: Picks = {};
  for (const offer of offersOf(attack).filter(isWanted)) {
    const on = offer.options.filter((option) => isOn(attack, option));
    picks[offer.id] = on.filter((option) => !isBand(option)).map(({ id }) => id);
    if (offer.options.some(isBand)) picks.beyond = on.some(isBand) ? startOfBand(attack) : undefined;
  }
  for (const key of TYPED_KEYS) if (isWanted({ side: TYPED[key], lasts: 'target' })) picks[key] = attack.situation[key];
  return picks;
}

/** The attack's situation with these picks made. One choice may bring another group on offer. */
export function situationWith(attack: Attack, picks: Picks): Situation {
  const situation = { ...attack.situation };
  const made = { ...attack, situation };
  for (const key of TYPED_KEYS) if (typeof picks[key] === 'number') situation[key] = picks[key];
  const left = Object.entries(picks).flatMap(([group, ids]) =>
    Array.isArray(ids) ? ids.map((id) => [group, id]) : [],
  );
  while (left.length > 0) {
    const open = offersOf(made).flatMap(({ id: group, options }) => options.map((option) => ({ group, option })));
    const placeOf = ({ group, option }: (typeof open)[number]): number =>
      option.locked ? -1 : left.findIndex(([one, id]) => one === group && id === option.id);
    const next = open.find((one) => placeOf(one) >= 0);
    if (!next) break;
    left.splice(placeOf(next), 1);
    Object.assign(situation, next.option.sets);
  }
  if (typeof picks.beyond === 'number' && situation.metres === undefined && bandsOf(made).length > 0)
    situation.band = bandOf({ ...attack, situation: { ...situation, metres: picks.beyond + 1 } });
  return situation;
}

/** Only the picks that a change to the situation makes or unmakes. */
export function picksChanged(attack: Attack, change: Situation, isWanted?: (scope: Scope) => boolean): Picks {
  const before = picksOf(attack, isWanted);
  const after = picksOf({ ...attack, situation: { ...attack.situation, ...change } }, isWanted);
  const changed = Object.keys({ ...before, ...after }).filter((key) => String(before[key]) !== String(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key]]));
}

/** Without the groups in which nothing is picked. */
export function tidied(picks: Picks): Picks {
  return Object.fromEntries(Object.entries(picks).filter(([, one]) => (Array.isArray(one) ? one.length : one)));
}
