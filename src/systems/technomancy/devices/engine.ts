import type { Path } from '#core/character/schema.ts';
import { report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Technomancer } from '#systems/technomancy/technomancer.ts';
import { bonusesOf, carry, entryIdOf } from './bonuses.ts';
import { assistantsOf, techPointsOf, totalPriceOf, weeksOf } from './costs.ts';
import { faultsOf } from './faults.ts';
import { planOf } from './plan.ts';
import type { Device } from './schema.ts';

/** A draft costs nothing, does nothing and breaks no rule. */
function build(tally: Tally, user: Technomancer, device: Device, path: Path): void {
  if (!device.finished) return;
  const plan = planOf(tally.rules, device);
  if (!plan) return report(tally, path, unknown(device.id, 'a kind of device'));
  const { name } = plan;
  for (const [at, fault] of faultsOf(user, plan))
    report(tally, [...path, ...at], { ...fault, message: `${name}: ${fault.message}` });
  charge(tally, 'credits', { label: name, amount: totalPriceOf(user, plan).total, path });
  charge(tally, 'tech-points', { label: name, amount: techPointsOf(plan)?.total ?? 0, path });
  const help = assistantsOf(user, plan).length > 0 ? `, with ${counted(weeksOf(user, plan), 'week')} of help` : '';
  tally.trusted.push({ text: `${name}: a device of level ${formatNumber(plan.level.total)} was built${help}`, path });
  carry(tally, entryIdOf(device), name, bonusesOf(tally.rules, plan), path);
}

export function applyDevices(tally: Tally, user: Technomancer): void {
  for (const [index, device] of (user.choices.devices ?? []).entries())
    build(tally, user, device, pathTo('devices', index));
}
