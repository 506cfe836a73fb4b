import type { Path } from '#core/character/schema.ts';
import { joinParts, type Part } from '#core/engine/optional/parts.ts';
import { report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Describe, Technomancer } from '#systems/technomancy/technomancer.ts';
import { applyUpgrades } from './apply-upgrades.ts';
import { bonusesOf, carry, entryIdOf } from './bonuses.ts';
import { deviceCard, makingFigures } from './cards.ts';
import { applyConverters } from './converters.ts';
import { assistantsOf, techPointsOf, totalPriceOf, weeksOf } from './costs.ts';
import { faultsOf } from './faults.ts';
import { workingFigures } from './figures.ts';
import { type Plan, planOf } from './plan.ts';
import type { Device } from './schema.ts';
import { deviceWeapon } from './weapon.ts';

/** A draft costs nothing, does nothing and breaks no rule. */
function build(tally: Tally, user: Technomancer, device: Device, path: Path): { plan: Plan; path: Path }[] {
  if (!device.finished) return [];
  const plan = planOf(tally.rules, device);
  if (!plan) {
    report(tally, path, unknown(device.id, 'a kind of device'));
    return [];
  }
  const { name } = plan;
  for (const [at, fault] of faultsOf(user, plan))
    report(tally, [...path, ...at], { ...fault, message: `${name}: ${fault.message}` });
  charge(tally, 'credits', { label: name, amount: totalPriceOf(user, plan).total, path });
  charge(tally, 'tech-points', { label: name, amount: techPointsOf(plan)?.total ?? 0, path });
  const help = assistantsOf(user, plan).length > 0 ? `, with ${counted(weeksOf(user, plan), 'week')} of help` : '';
  tally.trusted.push({ text: `${name}: a device of level ${formatNumber(plan.level.total)} was built${help}`, path });
  carry(tally, entryIdOf(device), name, bonusesOf(tally.rules, plan), path);
  return [{ plan, path }];
}

export function applyDevices(tally: Tally, user: Technomancer): Describe {
  const { rules, choices } = user;
  const workshop = [applyUpgrades(tally, user), applyConverters(tally, choices)];
  const built = (choices.devices ?? []).flatMap((device, index) =>
    build(tally, user, device, pathTo('devices', index)),
  );
  const describe = (): Part => ({
    sections: [{ title: 'Devices', cards: built.map(({ plan }) => deviceCard(user, plan, makingFigures(user, plan))) }],
    weapons: built.flatMap(({ plan }) => deviceWeapon(tally, plan) ?? []),
    gear: built.map(({ plan, path }) => ({
      name: plan.quantity > 1 ? `${plan.name} × ${formatNumber(plan.quantity)}` : plan.name,
      summary: `${plan.mode.name} of level ${formatNumber(plan.level.total)}.`,
      effects: workingFigures(rules, plan).map(({ name, bridged }) => `${name}: ${bridged?.text}`),
      price: totalPriceOf(user, plan),
      path,
    })),
  });
  return () => ({
    ...joinParts([describe, ...workshop].map((part) => part())),
    status: built.length > 0 ? counted(built.length, 'device') : undefined,
  });
}
