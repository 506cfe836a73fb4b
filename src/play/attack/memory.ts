import type { Picks, Vitals } from '#play/vitals.ts';
import { picksOf, tidied } from './picks.ts';
import type { Aimed } from './volley.ts';
import type { TypedDefender } from './typed.ts';

// What a fighter keeps in mind from one attack to the next (R110).

/** Whom Defend remembers its choices for. */
export const ATTACKER = 'attacker';
/** The key, among this round's picks, of those that hold whoever the target is. */
const OWN = 'own';
/** An encounter has no more fighters than this. */
export const MOST_FOES = 60;

/** What there is to remember of one target, as plain data. */
export interface Memo {
  target: string;
  lasting: Picks;
  /** Until the round ends: of the target, and of the attacker. */
  theirs: Picks;
  own: Picks;
  figures?: TypedDefender;
  grenade?: string;
}

export function memoOf({ plan, attack }: Aimed): Memo[] {
  const { target, typedDefender: figures, grenade } = plan;
  if (target === undefined) return [];
  // Each attacker whom one defends against may do something else.
  const isKept = (side: string): boolean => target !== ATTACKER || side === 'defence';
  const forRound = (wanted: string): Picks =>
    picksOf(attack, ({ side, lasts }) => lasts === 'round' && side === wanted && isKept(side));
  const lasting = picksOf(attack, ({ side, lasts }) => lasts === 'target' && isKept(side));
  // In a chase the range changes from round to round.
  if (attack.apart) Object.assign(lasting, { range: [], beyond: undefined, metres: undefined });
  return [{ target, lasting, theirs: forRound('defence'), own: forRound('attack'), figures, grenade }];
}

export function foeOf({ foes }: Vitals, target: string): NonNullable<Vitals['foes']>[number] | undefined {
  return foes?.find(({ id }) => id === target);
}

/** Defend does not know who attacks, so it takes them for the one who has surprised the defender (R171). */
function isCaughtOut({ conditions = [] }: Vitals, target: string): boolean {
  return conditions.some((one) => (target === ATTACKER ? one.surprisedBy !== undefined : one.surprises === target));
}

/** What was last chosen against this target, as far as it still holds. */
export function picksFor(vitals: Vitals, target: string): Picks {
  const picks = { ...foeOf(vitals, target)?.picks, ...vitals.thisRound?.picks?.[target] };
  if (isCaughtOut(vitals, target))
    picks['defender-states'] = [...new Set([picks['defender-states'] ?? [], 'surprised'].flat().map(String))];
  return picks;
}

/** What holds against any target: the round's choices, and a counterattack that is due. */
export function ownPicks({ thisRound, counter }: Vitals): Picks {
  return { ...thisRound?.picks?.[OWN], ...(counter !== undefined && { counter: ['counter'] }) };
}

function keepForRound(draft: Vitals, key: string, picks: Picks): void {
  const was = draft.thisRound?.picks?.[key];
  const now = tidied({ ...was, ...picks });
  if (was ?? Object.keys(now).length > 0)
    draft.thisRound = { ...draft.thisRound, picks: { ...draft.thisRound?.picks, [key]: now } };
}

/** The first of them becomes the latest target. */
export function remember(draft: Vitals, memos: Memo[]): void {
  for (const { target, lasting, theirs, own, figures, grenade } of memos.toReversed()) {
    const was = foeOf(draft, target);
    const loaded = grenade ?? was?.grenade;
    const foe = {
      id: target,
      picks: tidied({ ...was?.picks, ...lasting }),
      ...(figures && { figures }),
      ...(loaded !== undefined && { grenade: loaded }),
    };
    draft.foes = [foe, ...(draft.foes ?? []).filter(({ id }) => id !== target)].slice(0, MOST_FOES);
    keepForRound(draft, target, theirs);
    keepForRound(draft, OWN, own);
  }
}

/** After the attack, no aim is left on anyone, and a foe who is typed in has lost what it took. */
export function rememberAttack(draft: Vitals, volley: Aimed[]): void {
  const memos = volley.flatMap((one) =>
    memoOf(one).map((memo) => {
      const [life, lost = 0] = [memo.figures?.['life-points'], one.outcome?.damage?.lifeLost.total];
      return life === undefined ? memo : { ...memo, figures: { ...memo.figures, 'life-points': life - lost } };
    }),
  );
  remember(draft, memos);
  for (const { picks } of draft.foes ?? []) delete picks.aim;
}
