import { counted, signed } from '#core/rules/format.ts';
import { lastingRows } from '#play/states.ts';
import { type Attack, makesDefence, qualityWith, statusIn } from './attack.ts';
import { counts, type Offer, offer, type Option } from './offer.ts';
import { isShot, isTrapped, stanceOf } from './tactics.ts';
import { isAtShip } from './targets.ts';

/** None for a side whose fatigue is not kept. */
export function effortOptions(attack: Attack, side: 'attacker' | 'defender'): Option[] {
  const { mostEffort, vitals } = attack[side];
  if (mostEffort === undefined) return [];
  const { most } = attack.rules.tables.effort;
  const isLimit = mostEffort + (vitals.effortSpent ?? 0) >= most;
  return counts(most, (points) => ({
    label: counted(points, 'point'),
    locked: points <= mostEffort ? undefined : isLimit ? `At most ${most} a round` : 'Too tired',
    sets: side === 'attacker' ? { fatigue: points } : { defenceFatigue: points },
  }));
}

/** The rows of the table of states that can hold for one attack. Those that a side is in already count by themselves. */
export function stateOffers(attack: Attack, side: 'attacker' | 'defender'): Offer[] {
  const key = `${side}States` as const;
  const chosen = attack.situation[key] ?? [];
  const isShip = side === 'attacker' ? attack.attacker.isShip : isAtShip(attack);
  const rows = attack.rules.tables.states.filter(
    ({ inOneAttack, befallsVessels }) => inOneAttack?.includes(side) && (befallsVessels || !isShip),
  );
  const label = side === 'attacker' ? 'Your situation' : 'The defender’s situation';
  return offer(
    { id: `${side}-states`, label, lasts: 'round', isMain: side === 'defender', isSeveral: true },
    rows.map(({ id, name, summary, ladder }) => {
      const lasting = lastingRows(attack[side].vitals.conditions).includes(id);
      const rivals = rows.filter((row) => row.id === id || (ladder && row.ladder === ladder)).map((row) => row.id);
      const others = chosen.filter((one) => !rivals.includes(one));
      return {
        id,
        label: name,
        hint: summary,
        locked: lasting ? 'Counted already, as a condition' : undefined,
        sets: { [key]: [...others, id] },
        unsets: { [key]: others },
        isOn: lasting || chosen.includes(id),
      };
    }),
  );
}

function guardOffers({ rules, defender }: Attack): Offer[] {
  const { vitals, knacks } = defender;
  const locked = vitals.thisRound?.guarded && !knacks['guards-many'] ? 'Only once a round' : undefined;
  const { protecting } = rules.tables.tactics.situations;
  const hint = 'If you fail, you are both hit';
  return offer({ id: 'guard', label: 'Defending another' }, [
    { id: 'anyone', label: 'Defend another', hint, locked, sets: { defendsAnother: 'anyone' } },
    defender.value('defence')?.situational.some(({ situation }) => situation === protecting) && {
      id: 'weaker',
      label: 'Defend someone weaker',
      hint,
      locked,
      sets: { defendsAnother: 'weaker' },
    },
  ]);
}

export const A_SHIP: Option = {
  id: 'ship',
  label: 'A ship',
  hint: 'All of its AT counts, and it has modules in place of a body',
  sets: { ship: true },
};

/** Whether to ask in plain sight if a target that is typed in is one. */
export function isLikelyShip({ rules, attacker, defender, weapon }: Attack): boolean {
  return !!attacker.isShip || (defender.armour(weapon.damageTypeId ?? '').at ?? 0) > rules.tables.highestAt;
}

/** What the defender can choose, and what the weapon needs to know of them. */
export function defenceOffers(attack: Attack): Offer[] {
  const { defender, weapon } = attack;
  const { shield, carriedShield, knacks, isHelpless, vitals } = defender;
  const { stance, attacked } = vitals.thisRound ?? {};
  const unless = statusIn(attack).ignoresArmour?.unless;
  const isArchaic = defender.armour(weapon.damageTypeId ?? '').againstFirearms !== undefined;
  const defends = makesDefence(attack);
  const isShip = isAtShip(attack);
  const goesByKind = !!weapon.damageTo && !defender.isMachine && !isShip;
  const harmsMachines = qualityWith(attack, 'harms')?.harms === 'machines' && !defender.isMachine && !isShip;
  return [
    ...offer({ id: 'exceptions', label: 'The target is', lasts: 'target', isMain: true, isSeveral: true }, [
      (goesByKind || harmsMachines) && {
        id: 'machine',
        label: 'A robot or a device',
        sets: { machine: true, synthetic: undefined },
        isOn: !!attack.situation.machine,
      },
      goesByKind &&
        !knacks.synthetic && {
          id: 'synthetic',
          label: 'An android or another synthetic',
          sets: { synthetic: true, machine: undefined },
          isOn: !!attack.situation.synthetic,
        },
      defender.isTyped && isLikelyShip(attack) && A_SHIP,
      !!unless && { id: 'armour-holds', label: unless, sets: { armourHolds: true } },
      qualityWith(attack, 'timesIfTrapped') &&
        !isShip &&
        !isTrapped({ ...attack, situation: {} }) && { id: 'trapped', label: 'Trapped', sets: { trapped: true } },
    ]),
    ...(defends ? stateOffers(attack, 'defender') : []),
    ...offer({ id: 'defence', label: 'How you defend', isMain: true, isSeveral: true }, [
      defends &&
        !isShip && {
          id: 'total-defence',
          label: 'Total defence',
          hint: 'No attacks this round',
          locked: stance ? `Total ${stance} lasts until the round ends` : attacked && 'You have attacked this round',
          sets: { totalDefence: true },
          isOn: stanceOf(attack, 'defender') === 'defence',
        },
      !isHelpless &&
        !defender.fixedDefence &&
        !defender.hasDamageResistance && { id: 'no-defence', label: 'Makes no defence', sets: { noDefence: true } },
    ]),
    ...offer({ id: 'defence-fatigue', label: 'Fatigue', isMain: true }, defends && effortOptions(attack, 'defender')),
    ...(defends && !isShip ? guardOffers(attack) : []),
    ...offer({ id: 'carried-shield', label: 'Carried shield', lasts: 'target', isMain: true }, [
      isShot(attack) &&
        carriedShield && {
          id: 'facing',
          label: `Faces the shot: ${signed(carriedShield.facing.amount)} AT`,
          hint: 'Against Cut, Impact and Thrust',
          locked: carriedShield.down && `It is ${carriedShield.down}`,
          sets: { shieldFacing: true },
        },
    ]),
    ...offer({ id: 'protection', label: 'Protection', lasts: 'target', isSeveral: true }, [
      shield && { id: 'shield-off', label: `${shield.source.label} is off`, sets: { shieldOff: true } },
      weapon.category === 'firearm' &&
        !isArchaic &&
        !isShip && { id: 'archaic', label: 'Archaic armour', sets: { archaicArmour: true } },
      defender.isTyped && { id: 'no-criticals', label: 'Immune to criticals', sets: { noCriticals: true } },
    ]),
  ];
}
