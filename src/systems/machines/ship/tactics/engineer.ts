import type { Block, Item } from '#core/blocks.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { present } from '#sheet/model/parts.ts';
import { formatSublight, type ShipSheet } from '#systems/machines/ship/sheet.ts';

/** What a system does with power taken from it, and with power sent to it. */
export const REROUTED = { starved: 'Starved', boosted: 'Boosted' };

function rerouted(id: string, name: string, starved: string, boosted: string): Item {
  const figures = [
    { id: 'starved', label: REROUTED.starved, text: starved },
    { id: 'boosted', label: REROUTED.boosted, text: boosted },
  ];
  return { id, name, figures };
}

/** Page 37's table, for the systems that this ship has. */
function rerouting(rules: Rules, { shield, guns, sublight, lifeSupport }: ShipSheet): Item[] {
  const { engineBoost, lifeSupport: suffocating } = rules.starships.rerouting;
  const step = rules.tables.qualityStep;
  const recharge = (factor: number): string =>
    `Recharges ${formatNumber((shield?.regeneration.total ?? 0) * factor)} a round`;
  const speed = (hundredths: number): string => `Sub-light ${formatSublight(hundredths)}`;
  const armed = guns.map(({ key, name, attack, damage, penetration }) => {
    const starved = damage ? `Damage ${formatNumber(Math.floor(damage.total / 2))}` : 'No change';
    const boosted = present([
      `Attack ${formatNumber(attack.total + step.attack)}`,
      damage && `damage ${formatNumber(damage.total + step.damage)}`,
      `ignores ${formatNumber(penetration.total + step.penetration)} AT`,
    ]);
    return rerouted(key, name, starved, boosted.join(', '));
  });
  return present([
    sublight.total > 0 && rerouted('engine', 'Engine', speed(sublight.total / 2), speed(sublight.total + engineBoost)),
    shield && rerouted('shield', 'Shield', recharge(0.5), recharge(2)),
    // Identical guns share a row.
    ...new Map(armed.map((row) => [JSON.stringify([row.name, row.figures]), row])).values(),
    lifeSupport.total > 0 && rerouted('life-support', 'Life support', suffocating, 'No change'),
  ]);
}

export function engineerBlocks(rules: Rules, ship: ShipSheet): Block[] {
  const { check, risk } = rules.starships.rerouting;
  const items = rerouting(rules, ship);
  return [{ id: 'rerouting', title: 'Rerouting power', items, notes: items.length > 0 ? [check, risk] : [] }];
}
