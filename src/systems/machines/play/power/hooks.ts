import { forget } from '#play/drafts.ts';
import { roundsIn } from '#play/fading.ts';
import type { PlayHooks } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';
import { withPower } from './routes.ts';
import { riskShorts } from './short-circuits.ts';

export const powerStep: ShipStep = (ship, { power }, rules) => (power ? withPower(rules, ship, power) : ship);

export const powerHooks: PlayHooks = {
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
