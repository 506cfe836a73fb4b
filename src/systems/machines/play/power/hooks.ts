import { counted } from '#core/rules/format.ts';
import { forget } from '#play/drafts.ts';
import { roundsIn } from '#play/fading.ts';
import type { Mark, PlayHooks } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { partName, routesOf, withPower } from './routes.ts';
import { nextRisk, riskShorts } from './short-circuits.ts';

export const powerStep: ShipStep = (ship, { power }, rules) => (power ? withPower(rules, ship, power) : ship);

export const powerHooks: PlayHooks = {
  marks(ship) {
    const marks = routesOf(ship).map((route): Mark => {
      const { chance, dueIn } = nextRisk(ship.rules, route);
      const title = `From ${partName(ship, route.from)}. ${chance}% risk of a short circuit in ${counted(dueIn, 'round')}`;
      return { text: `${partName(ship, route.to)} boosted`, title, tone: 'accent' };
    });
    const isDown = ship.vitals.ship?.power?.shieldDown && (ship.sheet.machine as ShipSheet).shield;
    return isDown ? [...marks, { text: 'Shield down', title: 'Lowered at the arrays', tone: 'warn' }] : marks;
  },
  passTime(ship, draft, span, dice) {
    const power = draft.ship?.power;
    if (!power) return [];
    forget(power, 'moved');
    forget(power, 'isBusy');
    const rounds = span.count * roundsIn(ship.rules, span.period);
    // A lowered shield is off the sheet, so the rest itself had none to recharge.
    if (power.shieldDown && span.isRest && rounds > 0 && draft.shieldLost)
      Object.assign(draft, { shieldLost: 0, shieldLostBefore: 0 });
    return riskShorts(ship, draft, rounds, dice);
  },
};
