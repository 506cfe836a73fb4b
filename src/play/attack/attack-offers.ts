import { counted } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { type Attack, isRanged, knacksOf, payloadOf, qualityWith, statusIn } from './attack.ts';
import { A_SHIP, effortOptions, isLikelyShip, stateOffers } from './defence-offers.ts';
import { extraAttacksOf, shotsOf, sweepOf } from './firing.ts';
import { counts, type Offer, offer } from './offer.ts';
import { bandName } from './shooting.ts';
import {
  aimActionsLeft,
  bandOf,
  bandsOf,
  barTo,
  canPickBody,
  hasBodyParts,
  isGuided,
  isShot,
  manoeuvreOf,
  partOf,
  stanceOf,
  weaponToTake,
} from './tactics.ts';
import { isAtShip } from './targets.ts';
import { shipPartOffers } from './ship-parts.ts';

/** As far as the choices go. The situation takes any number. */
const [MOST_TARGET_CHANGES, MOST_ROUNDS_ON_TARGET] = [3, 10];

function coverOffers({ rules }: Attack): Offer[] {
  return offer(
    { id: 'cover', label: 'Cover', lasts: 'target', isMain: true },
    rules.tables.combat.cover.map(({ id, name }) => ({ id, label: name, sets: { cover: id } })),
  );
}

function rangeOffers(attack: Attack): Offer[] {
  const { rules, situation } = attack;
  const { within } = rules.tables.tactics.pointBlank;
  return offer({ id: 'range', label: 'Range', lasts: 'target', isMain: true }, [
    !attack.attacker.isShip && {
      id: 'point-blank',
      label: 'Point blank',
      hint: `Under ${within} m`,
      sets: { pointBlank: true },
    },
    ...bandsOf(attack).map((_, band) => ({
      id: String(band),
      label: bandName(attack, band),
      sets: { band, metres: undefined },
      isOn: !situation.pointBlank && bandOf(attack) === band,
    })),
  ]);
}

function fireOffers(attack: Attack): Offer[] {
  const { rules, weapon, situation } = attack;
  const shots = shotsOf({ ...attack, situation: { fire: 'automatic' } });
  const hint = weapon.clip && `Sweeps ${sweepOf(attack)} m, and takes ${counted(shots, 'shot')}`;
  return [
    ...offer(
      {
        id: 'fire',
        label: 'Fire',
        lasts: 'target',
        isMain: true,
        apart: { calledShot: undefined, manoeuvre: undefined },
      },
      qualityWith(attack, 'automatic') && [
        { id: 'burst', label: 'Burst', hint: 'At everyone in a circle', sets: { fire: 'burst' } },
        { id: 'automatic', label: 'Full automatic', hint, sets: { fire: 'automatic' } },
      ],
    ),
    ...offer(
      { id: 'radius', label: 'Burst radius', lasts: 'target', isMain: true },
      situation.fire === 'burst' &&
        counts(rules.tables.combat.burst.widest, (radius) => ({
          label: `${radius} m`,
          sets: { radius },
          isOn: radius === (situation.radius ?? 1),
        })),
    ),
  ];
}

function aimOffers(attack: Attack): Offer[] {
  const quick = knacksOf(attack)['aims-in-an-action'];
  const apart = { calledShot: undefined, band: undefined, metres: undefined };
  return [
    ...offer(
      { id: 'aim', label: 'Aim', lasts: 'target', isMain: true, apart },
      counts(attack.rules.tables.tactics.aiming.length, (aim) => ({ label: counted(aim, 'round'), sets: { aim } })),
    ),
    ...offer(
      { id: 'aim-actions', label: quick?.label ?? '', isMain: true, apart },
      counts(quick?.amount ?? 0, (aimActions) => ({
        label: `Aim for ${counted(aimActions, 'action')}`,
        locked: aimActions > aimActionsLeft(attack) ? 'Used up this round' : undefined,
        sets: { aimActions },
      })),
    ),
  ];
}

function movementOffers({ rules }: Attack): Offer[] {
  const { moving, targetSpeed } = rules.tables.tactics;
  return [
    ...offer(
      { id: 'moving', label: 'Your movement', lasts: 'round' },
      moving.map(({ id, name }) => ({ id, label: name, sets: { moving: id } })),
    ),
    ...offer(
      { id: 'target-speed', label: 'Target’s speed', lasts: 'target' },
      targetSpeed.map(({ id, name }) => ({ id, label: name, sets: { targetSpeed: id } })),
    ),
  ];
}

function pickingOffers(attack: Attack): Offer[] {
  const { rules, weapon, defender } = attack;
  const { parts, manoeuvres } = rules.tables.tactics;
  const made = manoeuvreOf(attack);
  const held = made?.disarms ? (defender.held?.() ?? []) : [];
  return [
    ...offer(
      { id: 'called-shot', label: 'Called shot', lasts: 'target', isMain: true, shapesHit: true },
      !!payloadOf(attack).damage &&
        hasBodyParts(attack) &&
        parts.map(({ id, name, vital }) => ({
          id,
          label: name,
          hint: vital && 'Vital: a small wound is critical',
          sets: { calledShot: id, manoeuvre: undefined },
          isOn: partOf(attack)?.id === id,
          unsets: { calledShot: undefined },
        })),
    ),
    ...offer(
      { id: 'manoeuvre', label: 'Manoeuvre', isMain: !isShot(attack), shapesHit: true },
      !qualityWith(attack, 'traps') &&
        manoeuvres
          .filter((one) => !isRanged(weapon) || !barTo(attack, one))
          .map((one) => ({
            id: one.id,
            label: one.name,
            hint: one.summary,
            locked: barTo(attack, one),
            sets: { manoeuvre: one.id, calledShot: undefined },
            isOn: one === made,
            unsets: { manoeuvre: undefined },
          })),
    ),
    ...offer({ id: 'manoeuvre-terms', label: made?.name ?? '', isMain: true, isSeveral: true, shapesHit: true }, [
      made?.mayHarm && { id: 'harms', label: 'Also deal half damage', sets: { harms: true } },
      !!made?.quadruped && { id: 'quadruped', label: 'They have four legs', sets: { quadruped: true } },
    ]),
    ...offer(
      { id: 'disarm', label: 'Weapon to take', isMain: true, shapesHit: true },
      held.map(({ key, name }) => ({
        id: key,
        label: name,
        sets: { disarms: key },
        isOn: key === weaponToTake(attack)?.key,
      })),
    ),
  ];
}

function computerOffers(attack: Attack): Offer[] {
  const { 'computes-manoeuvres': computer, hud } = knacksOf(attack);
  if (!computer || !(partOf(attack) ?? manoeuvreOf(attack))) return [];
  const defence = attack.defender.value('defence')?.total;
  return offer({ id: 'computer', label: computer.label, isMain: true }, [
    {
      id: 'computed',
      label: 'Computers check passed',
      hint: `Roll it first, against their Defence${defence ? ` of ${defence}` : ''}`,
      locked: hud ? undefined : 'It needs a working HUD',
      sets: { computed: true },
    },
  ]);
}

function weaponOffers(attack: Attack): Offer[] {
  const { rules, weapon } = attack;
  const second = withId(rules.tables.damageTypes, weapon.secondTypeId);
  return offer({ id: 'weapon', label: 'Weapon', isMain: true, isSeveral: true }, [
    !!weapon.thrown && !isRanged(weapon) && { id: 'thrown', label: 'Throw it', sets: { thrown: true } },
    second && { id: 'second-type', label: `${second.name} damage`, sets: { secondType: true } },
  ]);
}

function roundOffers(attack: Attack): Offer[] {
  const { attacker, weapon, situation } = attack;
  const { thisRound, defences, counter = situation.counter } = attacker.vitals;
  const taken = thisRound?.stance && `Total ${thisRound.stance} lasts until the round ends`;
  return [
    ...offer(
      { id: 'counter', label: 'Counterattack', isMain: true },
      counter !== undefined && !isShot(attack) && [{ id: 'counter', label: 'Counterattack', sets: { counter } }],
    ),
    ...offer({ id: 'fatigue', label: 'Fatigue', isMain: true }, effortOptions(attack, 'attacker')),
    ...offer(
      { id: 'attacks', label: 'Attacks this round', lasts: 'round' },
      counts(extraAttacksOf(attack), (extraAttacks) => ({
        label: counted(extraAttacks + 1, 'attack'),
        sets: { extraAttacks },
      })),
    ),
    ...offer(
      { id: 'target-changes', label: 'Changed target', lasts: 'round' },
      counts(MOST_TARGET_CHANGES, (targetChanges) => ({
        label: counted(targetChanges, 'time'),
        sets: { targetChanges },
      })),
    ),
    ...offer(
      { id: 'style', label: 'How you fight', isSeveral: true },
      !attacker.isShip && [
        {
          id: 'total-attack',
          label: 'Total attack',
          hint: 'Your Defence counts as 0 this round',
          locked: taken ?? (defences ? 'You have defended this round' : undefined),
          sets: { totalAttack: true },
          isOn: stanceOf(attack, 'attacker') === 'attack',
        },
        !weapon.tags?.includes('two-handed') &&
          weapon.grip?.hands !== 2 && {
            id: 'off-hand',
            label: 'Second weapon',
            hint: 'One more attack, with your other hand',
            sets: { offHand: true },
          },
      ],
    ),
  ];
}

/** What may differ from one target of a shot to the next. */
function targetOffers(attack: Attack): Offer[] {
  const { sameShot } = attack.situation;
  const isLarge = isShot(attack) && !sameShot && !isAtShip(attack) && !statusIn(attack).cannotMiss;
  return [
    ...offer(
      { id: 'rounds-on-target', label: 'Rounds on target before this one', isMain: true, shapesHit: true },
      qualityWith(attack, 'damageEachRound') &&
        counts(MOST_ROUNDS_ON_TARGET, (roundsOnTarget) => ({ label: `${roundsOnTarget}`, sets: { roundsOnTarget } })),
    ),
    ...offer({ id: 'target', label: 'The target', lasts: 'target', isSeveral: true }, [
      isLarge && { id: 'large', label: 'Large target', sets: { largeTarget: true } },
      knacksOf(attack)['strikes-from-hiding'] && { id: 'hidden', label: 'From hiding', sets: { hidden: true } },
    ]),
    ...offer({ id: 'kind', label: 'Kind of target', lasts: 'target' }, [
      attack.defender.isTyped && !isLikelyShip(attack) && A_SHIP,
    ]),
  ];
}

/** What the attacker can choose. */
export function attackOffers(attack: Attack): Offer[] {
  const isAimed = isShot(attack) && !statusIn(attack).cannotMiss;
  if (attack.situation.sameShot) return [...(isAimed ? coverOffers(attack) : []), ...targetOffers(attack)];
  return [
    ...weaponOffers(attack),
    ...(isAimed ? [...rangeOffers(attack), ...coverOffers(attack), ...fireOffers(attack)] : []),
    ...(isAimed && isGuided(attack) ? aimOffers(attack) : []),
    ...(canPickBody(attack) ? [...pickingOffers(attack), ...computerOffers(attack)] : []),
    ...shipPartOffers(attack),
    ...(isGuided(attack) ? [...roundOffers(attack), ...stateOffers(attack, 'attacker')] : []),
    ...(isAimed && !attack.attacker.isShip ? movementOffers(attack) : []),
    ...targetOffers(attack),
  ];
}
