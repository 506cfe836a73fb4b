import { commands } from '#play/command.ts';
import { encounterCommands } from '#play/encounter/participant.ts';
import { run } from '#play/procedure.ts';
import { inflict } from '#play/states.ts';
import { shipCritical } from './critical.ts';
import { type Harm, harmsOf, mend, shipPart, shipParts } from './harm.ts';
import { breachOf, damageIn, sealedAreas, takePartHit } from './hit.ts';
import { hasLeft } from './air.ts';
import { oneLine } from '#core/rules/format.ts';

/** What the table says has happened, with no attack. A part goes by its `key`. */
export const damageCommands = commands('damage', {
  /** As if its critical check had been failed by so much. */
  mark(ship, draft, key: string, failure: number) {
    const part = shipPart(ship, key);
    if (!part || !(failure >= 1)) return undefined;
    const failed = { failure, part, areas: sealedAreas(shipParts(ship), ship.vitals) };
    const { text, conditions, toShip } = run(() => shipCritical(ship.rules, failed), {}, ship.dice).result!;
    inflict(draft, ...conditions);
    if (toShip) takePartHit(ship.rules, draft, toShip);
    return `Marked by hand: ${text}`;
  },
  breach(ship, draft, key: string) {
    const area = sealedAreas(shipParts(ship), ship.vitals).find((one) => one.key === key);
    if (!area) return undefined;
    const hit = breachOf([area]);
    takePartHit(ship.rules, draft, hit);
    return `Marked by hand: ${hit.text}`;
  },
  /** With no repair: it was marked by mistake, or mended in dock. */
  clear(ship, draft, part: string, kind: Harm['kind']) {
    const harm = harmsOf(ship).find((one) => one.part === part && one.kind === kind);
    if (!harm) return undefined;
    mend(draft, harm);
    return `Cleared by hand: ${harm.name} is ${kind === 'breached' ? 'sealed' : 'whole'}.`;
  },
  /** One of those aboard gets away from a place that has no air, or goes back to it (R177). */
  leave({ vitals }, draft, who: string, name: string, isAway: boolean) {
    if (hasLeft(vitals.ship ?? {}, who) === isAway) return undefined;
    const damage = damageIn(draft);
    damage.left = [...(damage.left ?? []).filter((one) => one !== who), ...(isAway ? [who] : [])];
    return `${oneLine(name)} ${isAway ? 'gets away from the vacuum' : 'goes back to their place'}`;
  },
});

export const damageScene = encounterCommands('damage-scene', {});
