import { signed } from '#core/rules/format.ts';
import { applyToDefender } from '#play/attack/apply.ts';
import { foeName } from '#play/attack/typed.ts';
import { commands } from '#play/command.ts';
import { forget } from '#play/drafts.ts';
import { encounterCommands, entryIn } from '#play/encounter/participant.ts';
import { flyingIn, flyingOf } from './helm.ts';
import { evasionLock, tradeLock, turnLock } from './locks.ts';
import { applyRam, collisionNotes, madeCollision, type Ram } from './ram.ts';
import { tradeOf } from './trade.ts';
import { noteDogfight, outflew, outflownBy, resolveTurn, type Turn } from './turn.ts';

/** Each does nothing while it is locked. A foe is typed in. */
export const flyingCommands = commands('flying', {
  evade(ship, draft, isOn: boolean) {
    if (evasionLock(ship) ?? isOn === !!flyingOf(ship).evading) return undefined;
    if (isOn) flyingIn(draft).evading = true;
    else forget(flyingIn(draft), 'evading');
    return isOn ? 'Takes evasive manoeuvres' : 'Stops evading';
  },
  /** Steps of broadside, or below 0 of flying cautious. */
  trade(ship, draft, steps: number) {
    const isOffered = Number.isInteger(steps) && Math.abs(steps) <= ship.rules.starships.trade.times;
    if (tradeLock(ship) ?? (!isOffered || steps === (flyingOf(ship).trade ?? 0))) return undefined;
    const trade = tradeOf(ship.rules, steps);
    if (!trade) {
      forget(flyingIn(draft), 'trade');
      return 'Flies level again';
    }
    flyingIn(draft).trade = steps;
    return `${trade.name}: Attack ${signed(trade.attack.amount)}, Defence ${signed(trade.defence.amount)}`;
  },
  ram(ship, draft, ram: Ram) {
    const collision = madeCollision(ship, ram);
    if (collision) applyRam(draft, collision, ship.dice);
    return collision && collisionNotes(collision).join(' ');
  },
  turn(ship, draft, turn: Turn) {
    const result = turnLock(ship) ? undefined : resolveTurn(ship, turn);
    if (!result) return undefined;
    flyingIn(draft).turned = true;
    const [id, { surprise }] = [turn.foe?.id, result];
    if (id === undefined) return result.text;
    const left =
      surprise && (surprise.of === 'foe' ? outflew(id, surprise.rounds) : outflownBy(id, foeName(id), surprise.rounds));
    noteDogfight(draft, id, left);
    return result.text;
  },
});

/** Each changes two ships in one step, and nobody if either has left. */
export const flyingScene = encounterCommands('flying-scene', {
  ram({ change, dice, fighter }, draft, id: string, ram: Ram) {
    const [ship, target] = [fighter(id), fighter(ram.target ?? '')];
    if (!ship?.sheet.ship || !target?.sheet.ship || id === ram.target) return {};
    const collision = madeCollision(ship, ram, target);
    if (!collision) return {};
    change(ship, (own) => applyRam(own, collision, dice));
    change(target, (own) => applyToDefender(own, collision.hit.attack, collision.hit.outcome!));
    entryIn(draft, ship).attacksMade = (ship.entry.attacksMade ?? 0) + 1;
    return { label: `${ship.name} rams ${target.name}`, lines: collisionNotes(collision) };
  },
  dogfight({ change, fighter }, _draft, id: string, turn: Turn) {
    const [ship, foe] = [fighter(id), fighter(turn.foe?.id ?? '')];
    if (!ship?.sheet.ship || !foe?.sheet.ship || id === foe.entry.id || turnLock(ship)) return {};
    const result = resolveTurn(ship, turn, foe);
    if (!result) return {};
    const { surprise } = result;
    change(ship, (own) => {
      flyingIn(own).turned = true;
      const lost = surprise?.of === 'ship' ? outflownBy(foe.entry.id, foe.name, surprise.rounds) : undefined;
      noteDogfight(own, foe.entry.id, lost);
    });
    change(foe, (own) =>
      noteDogfight(own, id, surprise?.of === 'foe' ? outflownBy(id, ship.name, surprise.rounds) : undefined),
    );
    return { label: `${ship.name}’s dogfight with ${foe.name}`, lines: [`${ship.name} · ${result.text}`] };
  },
});
