import { signed } from '#core/rules/format.ts';
import { forget } from '#play/drafts.ts';
import type { Mark, PlayHooks } from '#play/hooks.ts';
import type { ShipStep } from '#systems/machines/play/hooks.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import { attackedLock, EVADING, flyingIn, flyingOf, isPilotsWeapon } from './helm.ts';
import { engineLock } from './locks.ts';
import { traded, tradedDefence, tradeOf } from './trade.ts';

export const flyingStep: ShipStep = (ship, { flying }, rules) => {
  const trade = tradeOf(rules, flying?.trade);
  if (!(trade ?? flying?.evading) || stationOf(ship, 'pilot')?.lock) return ship;
  const defence = flying?.evading ? { ...ship.evasion, id: ship.defence.id, name: ship.defence.name } : ship.defence;
  if (!trade) return { ...ship, defence };
  const guns = ship.guns.map((gun) => ({ ...gun, attack: traded(rules, gun.attack, [trade.attack]) }));
  return { ...ship, guns, defence: tradedDefence(rules, ship, defence, trade), hullAttack: [trade.attack] };
};

const FOR_ONE_ROUND = ['evading', 'attacked', 'turned'] as const;

export const flyingHooks: PlayHooks = {
  locksOn(fighter, { key }) {
    // The hull has no station of its own, and strikes only as the ship is flown (R158).
    const adrift = key === fighter.sheet.weapons[0]!.key && engineLock(fighter);
    if (adrift) return [adrift];
    const { evading, attacked } = flyingOf(fighter);
    if (!(evading ?? attacked === 'hull') || !isPilotsWeapon(fighter.sheet.ship!, key)) return [];
    return [attackedLock(fighter) ?? EVADING];
  },
  attacked({ sheet }, draft, { weapon }) {
    if (!isPilotsWeapon(sheet.ship!, weapon.key)) return;
    flyingIn(draft).attacked = stationOf(sheet.ship!, 'gunner', weapon.key) ? 'gun' : 'hull';
  },
  passTime(_fighter, { ship }, { isRest }) {
    if (!ship?.flying) return [];
    if (isRest || !ship.flying.trade) forget(ship, 'flying');
    else for (const key of FOR_ONE_ROUND) forget(ship.flying, key);
    return [];
  },
  marks(fighter) {
    const { evading, trade: steps } = flyingOf(fighter);
    if (stationOf(fighter.sheet.ship!, 'pilot')?.lock) return [];
    const trade = tradeOf(fighter.rules, steps);
    const marks: Mark[] = [];
    if (evading) marks.push({ text: 'Evading', title: 'Defends with Piloting until the round ends', tone: 'accent' });
    if (!trade) return marks;
    const title = `Attack ${signed(trade.attack.amount)}, Defence ${signed(trade.defence.amount)}`;
    return [...marks, { text: trade.name, title, tone: 'accent' }];
  },
};
