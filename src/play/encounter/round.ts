import type { Combatant, Encounter } from './encounter.ts';
import { canAct, type Contender, initiativeRoll, inOrder, settle, turnFrom } from '#play/initiative.ts';
import { rollD100, type Rolled, rolledFrom } from '#play/roll.ts';
import { nextRound, withGains } from '#play/time.ts';
import { allOf, formatNumber } from '#core/rules/format.ts';
import { encounterCommands, entryIn, type Scene, setFields } from './participant.ts';
import { actingLeads, entriesWith, rowName, rowsOf } from './rows.ts';
import type { Done } from '#play/apply.ts';
import { applyToDefender } from '#play/attack/apply.ts';
import type { Plan } from '#play/attack/plan.ts';
import { fireVolley, volleyOf } from '#play/attack/volley.ts';
import { moveChase } from '#systems/machines/play/chase/moving.ts';
import { forget } from '#play/drafts.ts';

/** Until the order is settled. After that, a round in which it is nobody's turn has run its course. */
export function isDeclaring({ fighters }: Encounter): boolean {
  return !fighters.some(({ settled }) => settled);
}

export function rolledBy(fighter: Contender): Rolled | undefined {
  return rolledFrom([fighter.entry.die, fighter.entry.secondDie], initiativeRoll(fighter));
}

export function yetToRoll(fighters: Contender[]): Contender[] {
  return fighters.filter((one) => !one.entry.hidden && canAct(one) && !rolledBy(one));
}

/** One roll for each row of these. Dice that were typed stand, even the first of two. */
function rollFor({ dice }: Scene, draft: Encounter, fighters: Contender[]): void {
  for (const lead of actingLeads(fighters)) {
    const typed = lead.entry.die;
    if (typed !== undefined && rolledBy(lead)) continue;
    const faces = typed === undefined ? rollD100(dice, initiativeRoll(lead)).faces : [typed, dice(100)];
    for (const entry of entriesWith(draft, lead.entry.id)) setFields(entry, { die: faces[0], secondDie: faces[1] });
  }
}

/** A group goes by the first of its members who can act (R150). */
function settleFor({ isQuiet }: Scene, draft: Encounter, fighters: Contender[]): void {
  for (const lead of actingLeads(fighters)) {
    const rolled = rolledBy(lead);
    if (!rolled) continue;
    const settled = settle(lead, rolled, isQuiet);
    for (const entry of entriesWith(draft, lead.entry.id)) entry.settled = settled;
  }
}

/** Gives a row its place in a round that has begun. */
export function joinOrder(scene: Scene, draft: Encounter, id: string): void {
  const members = (): Contender[] => entriesWith(draft, id).flatMap((entry) => scene.fighter(entry.id) ?? []);
  rollFor(scene, draft, members());
  settleFor(scene, draft, members());
}

function startRound(scene: Scene, draft: Encounter): Done {
  if (!isDeclaring(draft)) return {};
  settleFor(scene, draft, scene.fighters());
  if (isDeclaring(draft) || scene.isQuiet) return {};
  const settled = scene.fighters();
  draft.turn = turnFrom(settled)?.entry.id;
  const order = rowsOf(inOrder(settled)).flatMap(({ name, lead: { entry } }) =>
    entry.settled ? `${name} ${formatNumber(entry.settled.total)}` : [],
  );
  return { lines: [`Round ${draft.round}: ${order.join(', ')}`] };
}

function rollAndStart(scene: Scene, draft: Encounter): Done {
  if (isDeclaring(draft)) rollFor(scene, draft, scene.fighters());
  return startRound(scene, draft);
}

const FOR_ONE_ROUND = ['die', 'secondDie', 'settled', 'attacksMade'] as const;

/** A round ends once, however many tabs end it. */
function endRound(scene: Scene, draft: Encounter, round: number): Done {
  const { change, dice, fighters, isQuiet } = scene;
  if (draft.round !== round) return {};
  const label = `End of round ${round}`;
  const lines = moveChase(scene, draft);
  for (const one of fighters()) {
    const gains = change(one, (vitals) => nextRound(one, vitals, dice));
    if (gains.length > 0 && !isQuiet) lines.push(withGains(`${one.name} · ${label}`, gains));
  }
  for (const entry of draft.fighters) {
    for (const key of FOR_ONE_ROUND) forget(entry, key);
    if (!entry.hidden) forget(entry, 'ambushed');
  }
  forget(draft, 'turn');
  draft.round += 1;
  return { label, lines };
}

/** What Undo calls each thing that a fighter declares. */
const DECLARED = { weapon: 'weapon in hand', actions: 'actions', ambushed: 'being ambushed', die: 'initiative die' };

export const rounds = encounterCommands('rounds', {
  /** For the fighter's whole group. `secondDie` goes with `die`. */
  declare(
    { fighter },
    draft,
    id: string,
    what: keyof typeof DECLARED,
    value: Combatant[typeof what],
    secondDie?: number,
  ) {
    const one = fighter(id);
    if (!one || !isDeclaring(draft)) return {};
    const fields: Partial<Record<keyof Combatant, unknown>> = what === 'die' ? { secondDie } : {};
    fields[what] = value;
    for (const entry of entriesWith(draft, id)) setFields(entry, fields as Partial<Combatant>);
    return { label: `${rowName(one.entry)}’s ${DECLARED[what]}`, merge: `${id} ${what}` };
  },

  rollTheRest(scene, draft) {
    rollFor(scene, draft, scene.fighters());
    return { label: 'Initiative rolled' };
  },

  start: startRound,

  rollAndStart,

  giveTurn({ fighter }, draft, id: string) {
    const one = fighter(id);
    if (!one?.entry.settled) return {};
    draft.turn = id;
    return { label: `The turn passed to ${rowName(one.entry)}` };
  },

  /** One step for everyone. If the attacker or the first target has left it changes nobody; another who has is spared. */
  attack({ change, dice, fighter }, draft, attackerId: string, defenderId: string, plan: Plan, others: Plan[] = []) {
    const [attacker, defender] = [fighter(attackerId), fighter(defenderId)];
    if (!attacker || !defender) return {};
    const caught = others.filter(({ target = '' }) => fighter(target));
    const defenders = [defender, ...caught.map(({ target }) => fighter(target!)!)];
    const volley = volleyOf(attacker, [plan, ...caught], defenders);
    const lines = change(attacker, (own) => fireVolley(own, volley, dice));
    volley.forEach(({ attack, outcome }, index) => {
      if (outcome && lines.length > 0) change(defenders[index]!, (own) => applyToDefender(own, attack, outcome));
    });
    if (lines.length > 0 && !plan.situation.sameShot)
      entryIn(draft, attacker).attacksMade = (attacker.entry.attacksMade ?? 0) + 1;
    const names = allOf(defenders.map(({ name }) => name));
    return { lines, label: lines.length > 1 ? `${attacker.name} attacks ${names}` : undefined };
  },

  /** Back to the declarations, with the dice as they fell. */
  reopen(_scene, draft) {
    delete draft.turn;
    for (const entry of draft.fighters) delete entry.settled;
    return { label: 'Back to the declarations' };
  },

  end: endRound,

  /** Ends this round and starts the next, with the same declarations and new dice. */
  next(scene, draft, round: number) {
    if (draft.round !== round) return {};
    const { lines: ending = [] } = endRound(scene, draft, round);
    const { lines: starting = [] } = rollAndStart(scene, draft);
    return { label: `Start of round ${draft.round}`, lines: [...ending, ...starting] };
  },
});
