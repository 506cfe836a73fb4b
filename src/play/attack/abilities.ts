import { counted, formatNumber } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { eased } from '#play/standing.ts';
import { type Attack, isRanged, knacksOf, qualityWith, statusIn, worked } from './attack.ts';
import { furtherLines, sameShotOf } from './same-shot.ts';
import type { Side } from './sides.ts';

function coverLines(attack: Attack): Line[] {
  const { cover } = attack.situation;
  const rows = attack.rules.tables.combat.cover;
  const row = rows.findIndex(({ id }) => id === cover);
  const line = { label: 'Cover', detail: rows[row]?.name.toLowerCase(), amount: rows[row]?.penalty ?? 0, page: 19 };
  const { lowersCover } = statusIn(attack);
  if (!lowersCover) return eased(line, knacksOf(attack)['halves-cover']);
  const left = rows[row - lowersCover.steps];
  const detail = left ? `counts as ${left.name.toLowerCase()}` : 'lifts it';
  return [line, { ...lowersCover.source, detail, amount: (left?.penalty ?? 0) - line.amount, eases: true }];
}

function shootingLines(attack: Attack): Line[] {
  const { metres = 0, fire, radius = 1, aimed, moving = 0, movingSlowly } = attack.situation;
  const { burst, fullAutomatic } = attack.rules.tables.combat;
  const knacks = knacksOf(attack);
  const band = attack.weapon.bands.find(({ upTo = Infinity }) => metres <= upTo);
  const range = { label: 'Range', detail: `${formatNumber(metres)} m`, amount: band?.penalty ?? 0, page: 18 };
  const spread = Math.min(radius, burst.widest);
  return [
    ...eased(range, aimed && knacks['halves-aimed-range']),
    ...coverLines(attack),
    ...(fire === 'burst'
      ? [{ label: 'Burst', detail: `${spread} m radius`, amount: spread * burst.eachMetre, page: 52 }]
      : []),
    ...(fire === 'automatic' ? [{ label: 'Full automatic', amount: fullAutomatic.penalty, page: 51 }] : []),
    ...eased({ label: 'Moving', amount: -moving }, knacks['shoots-on-the-move'], movingSlowly ? 1 : 0.5),
  ];
}

/** A counterattack is spared Taking Fire (p. 19). */
function underFireLines(attack: Attack): Line[] {
  const { counter } = attack.situation;
  if (counter !== undefined) return [{ label: 'Counterattack', amount: counter }];
  const { each, most } = attack.rules.tables.combat.takingFire;
  const defences = attack.attacker.vitals.takingFire ?? 0;
  const line = {
    label: 'Taking Fire',
    detail: counted(defences, 'defence'),
    amount: Math.max(most, defences * each),
    page: 19,
  };
  return eased(line, knacksOf(attack)['halves-taking-fire']);
}

/** The ability as it stands in play, with the terms of this one attack. */
function abilityOf(side: Side, own: Value, id: 'attack' | 'defence', terms: (Line | false | undefined)[]): Value {
  const more = terms.filter((line) => !!line);
  return {
    ...worked(titleOf(id), side.inPlay(own, id, more).lines),
    roll: own.roll,
  };
}

/** The attacker's ability before the die. */
export function attackAbility(attack: Attack): Value {
  const { attacker, weapon, situation } = attack;
  const { unguided, cannotMiss } = statusIn(attack);
  const shot = sameShotOf(attack);
  if (shot) return worked(cannotMiss?.name ?? 'Attack', furtherLines(attack, shot));
  if (cannotMiss) return cannotMiss;
  const shooting = isRanged(weapon) ? shootingLines(attack) : [];
  const other = { label: 'Other', amount: situation.attackModifier ?? 0 };
  if (unguided) return worked('Attack', [...unguided.lines, ...shooting, other]);
  const { extraAttacks = 0, targetChanges = 0, offHand, aimed, calledShot = 0, manoeuvre = 0 } = situation;
  const { combat } = attack.rules.tables;
  const knacks = knacksOf(attack);
  const { 'free-manoeuvres': free, 'eases-off-hand': twoHanded } = knacks;
  const extra = extraAttacks * weapon.extraAttack.total;
  return abilityOf(attacker, weapon.attack, 'attack', [
    ...shooting,
    { label: 'Extra attacks', detail: `${extraAttacks} × ${formatNumber(weapon.extraAttack.total)}`, amount: extra },
    {
      label: 'Changed target',
      detail: counted(targetChanges, 'time'),
      amount: targetChanges * combat.changedTarget,
      page: 19,
    },
    offHand && { label: 'Off hand', amount: combat.offHand },
    offHand && twoHanded && { ...twoHanded, eases: true },
    ...underFireLines(attack),
    ...eased({ label: 'Called shot', amount: -calledShot }, aimed && qualityWith(attack, 'halvesCalledShot')),
    ...eased(
      { label: 'Trap, takedown or disarm', amount: -manoeuvre },
      free ?? knacks['halves-manoeuvres'],
      free ? 1 : 0.5,
    ),
    other,
  ]);
}

/** The defender's ability before the die. */
export function defenceAbility({ rules, defender, situation }: Attack): Value {
  const penalties = rules.tables.combat.repeatedDefences;
  const after = (defences: number): number => penalties[Math.max(0, Math.min(defences, penalties.length - 1))]!;
  const made = defender.vitals.defences ?? 0;
  const free = defender.knacks['free-defences'];
  return abilityOf(defender, defender.value('defence')!, 'defence', [
    { label: 'Repeated defence', detail: `number ${made + 1} this round`, amount: after(made), ruling: 'R50' },
    free && {
      ...free,
      detail: 'additional defences',
      amount: after(made - free.amount) - after(made),
      ruling: 'R79',
      eases: true,
    },
    { label: 'Other', amount: situation.defenceModifier ?? 0 },
  ]);
}
