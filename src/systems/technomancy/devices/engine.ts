import type { Path } from '#core/character/schema.ts';
import { joinParts, type Part } from '#core/engine/optional/parts.ts';
import { report, unknown } from '#core/engine/problems.ts';
import type { Value } from '#core/engine/sheet.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { modifierOf } from '#core/engine/values/values.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Choices } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import { bonusesOf, carry, entryIdOf } from './bonuses.ts';
import { sheetCard } from './cards.ts';
import { applyConverters } from './converters.ts';
import { assistantsOf, type Builder, builderOf, quantityOf, techPointsOf, totalPriceOf, weeksOf } from './costs.ts';
import { faultsOf } from './faults.ts';
import { workingFigures } from './figures.ts';
import { type Plan, planOf } from './plan.ts';
import type { Device } from './schema.ts';
import { applyUpgrades } from './apply-upgrades.ts';
import { deviceWeapon } from './weapon.ts';

interface Built {
  device: Device;
  plan: Plan;
  price: Value;
  path: Path;
}

/** A draft costs nothing, does nothing and breaks no rule. */
function build(tally: Tally, builder: Builder, device: Device, path: Path): Built[] {
  const { rules, choices } = builder;
  if (!device.finished) return [];
  const plan = planOf(rules, device);
  if (!plan) {
    report(tally, path, unknown(device.id, 'a kind of device'));
    return [];
  }
  const { name } = plan;
  for (const { at, fault } of faultsOf(rules, choices, plan))
    report(tally, [...path, ...at], { ...fault, message: `${name}: ${fault.message}` });
  const price = totalPriceOf(builder, plan, device);
  charge(tally, 'credits', { label: name, amount: price.total, path });
  charge(tally, 'tech-points', { label: name, amount: techPointsOf(plan)?.total ?? 0, path });
  const help =
    assistantsOf(builder, plan).length > 0 ? `, with ${counted(weeksOf(builder, plan, device), 'week')} of help` : '';
  tally.trusted.push({ text: `${name}: a device of level ${formatNumber(plan.level.total)} was built${help}`, path });
  carry(tally, entryIdOf(device), name, bonusesOf(rules, plan), path);
  return [{ device, plan, price, path }];
}

function describe(tally: Tally, builder: Builder, built: Built[]): Part {
  return {
    sections: [{ title: 'Devices', cards: built.map(({ plan, device }) => sheetCard(builder, plan, device)) }],
    weapons: built.flatMap(({ plan, device }) => deviceWeapon(tally, plan, device) ?? []),
    gear: built.map(({ plan, device, price, path }) => ({
      name: quantityOf(device) > 1 ? `${plan.name} × ${formatNumber(quantityOf(device))}` : plan.name,
      summary: `${plan.mode.name} of level ${formatNumber(plan.level.total)}.`,
      effects: workingFigures(tally.rules, plan).map(({ name, bridged }) => `${name}: ${bridged?.text}`),
      price,
      path,
    })),
  };
}

export function applyDevices(tally: Tally, choices: Choices): () => Part {
  const builder = builderOf(tally.rules, choices, tally.level, modifierOf(tally, 'intelligence'));
  const workshop = [applyUpgrades(tally, builder), applyConverters(tally, choices)];
  const built = (choices.devices ?? []).flatMap((device, index) =>
    build(tally, builder, device, pathTo('devices', index)),
  );
  return () => ({
    ...joinParts([describe(tally, builder, built), ...workshop.map((part) => part())]),
    status: built.length > 0 ? counted(built.length, 'device') : undefined,
  });
}
