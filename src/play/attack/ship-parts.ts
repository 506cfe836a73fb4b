import { counted } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Line } from '#core/engine/sheet.ts';
import { type PartRole, partsOf, ROLE_NAMES, type ShipPart, structureOf } from '#systems/machines/ship/parts.ts';
import { criticalEffects, shareNames } from '#systems/machines/ship/tactics/gunner.ts';
import { type Attack, payloadOf } from './attack.ts';
import { type Offer, offer } from './offer.ts';
import { canPick } from './tactics.ts';
import { isAtShip } from './targets.ts';

// A called shot at a ship (p. 38).

/** Most modules of most ships are in this row of the table of shares. */
const USUAL_SHARE = 1;

/** A ship that is typed in has one part of each kind, of whatever share is said. */
function typedParts(rules: Rules, share = USUAL_SHARE): ShipPart[] {
  const { penalty } = rules.starships.targeting[share] ?? rules.starships.targeting[0]!;
  const structure = structureOf(rules);
  return (Object.entries(ROLE_NAMES) as [PartRole, string][]).map(
    ([role, name]) => structure.find((one) => one.role === role) ?? { key: role, name, role, penalty },
  );
}

function partsInSight({ rules, defender, situation }: Attack): ShipPart[] {
  return defender.ship ? partsOf(rules, defender.ship) : typedParts(rules, situation.shipShare);
}

/** The one that is aimed at, if the target has it. */
export function shipPartOf(attack: Attack): ShipPart | undefined {
  const { shipPart } = attack.situation;
  if (shipPart === undefined || !isAtShip(attack) || !canPick(attack)) return undefined;
  return partsInSight(attack).find(({ key }) => key === shipPart);
}

export function shipPartLine(attack: Attack): Line | undefined {
  const part = shipPartOf(attack);
  return part && { label: 'Called shot', detail: part.name, amount: part.penalty, page: 38, ruling: 'R173' };
}

/** What a hit there does, for whoever aims or is told of it. */
export function stakesOf({ rules, defender: { life } }: Attack, { role }: ShipPart): string {
  const { vitalShare } = rules.tables.combat.criticals;
  const enough =
    life && life > 0 ? counted(Math.ceil(life * vitalShare), 'life point') : `${vitalShare * 100}% of its life left`;
  const effect = criticalEffects(rules)[role];
  return `A hit for ${enough} forces a check. If that fails: ${effect[0]!.toLowerCase()}${effect.slice(1)}`;
}

export function shipPartOffers(attack: Attack): Offer[] {
  if (!isAtShip(attack) || !canPick(attack)) return [];
  const { rules, defender, situation } = attack;
  const aimedAt = shipPartOf(attack);
  const hasShare = !defender.ship && !!aimedAt && aimedAt.role !== 'bridge' && aimedAt.role !== 'hull';
  return [
    ...offer(
      { id: 'ship-part', label: 'Part of the ship', lasts: 'target', isMain: true, shapesHit: true },
      !!payloadOf(attack).damage &&
        partsInSight(attack).map((part) => ({
          id: part.key,
          label: part.name,
          hint: stakesOf(attack, part),
          sets: { shipPart: part.key },
        })),
    ),
    ...offer(
      {
        id: 'ship-share',
        label: 'Its share of the ship’s slots',
        lasts: 'target',
        isMain: true,
        apart: { shipPart: undefined },
      },
      hasShare &&
        shareNames(rules).map((label, shipShare) => ({
          id: String(shipShare),
          label,
          sets: { shipShare },
          isOn: shipShare === (situation.shipShare ?? USUAL_SHARE),
        })),
    ),
  ];
}
