import type { Item } from '#core/blocks.ts';
import type { Path } from '#core/character/schema.ts';
import { readFormula } from '#core/engine/formula.ts';
import { error, report, unknown } from '#core/engine/problems.ts';
import type { Value } from '#core/engine/sheet.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { damageFigure, figure } from '#systems/bridge/figures.ts';
import { BRIDGE, priceOf } from '#systems/technomancy/bridge.ts';
import { alike, priceFigure } from '#systems/technomancy/figures.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Technomancer } from '#systems/technomancy/technomancer.ts';
import type { Converter } from './schema.ts';

function purchaseDcOf(rules: Rules, { charges }: Converter): Value {
  const { base, each, charges: step } = dataOf(rules).workshop.converter.purchaseDc;
  const amount = each * Math.ceil(Math.max(0, charges) / step);
  return summed('purchase-dc', 'Purchase DC', [
    { label: 'Base', amount: base },
    { label: counted(charges, 'charge'), detail: `${each} for each ${step}`, amount },
  ]);
}

export function converterPrice(rules: Rules, converter: Converter): Value {
  const dc = purchaseDcOf(rules, converter).total;
  return summed('price', 'Price', [{ label: `Purchase DC ${dc}`, amount: priceOf(rules, dc), ruling: BRIDGE.credits }]);
}

/** A converter of the file. */
export interface Owned {
  converter: Converter;
  /** With a number, where there are several. */
  name: string;
  path: Path;
  isKnown: boolean;
}

export function convertersOf({ rules, choices }: Technomancer): Owned[] {
  const { id, name } = dataOf(rules).workshop.converter;
  return (choices.workshop?.converters ?? []).map((converter, index, all) => ({
    converter,
    name: all.length > 1 ? `${name} ${index + 1}` : name,
    path: pathTo('workshop', 'converters', index),
    isKnown: converter.id === id,
  }));
}

export function converterCard(rules: Rules, { converter, name }: Owned): Item {
  const { icon, summary, cellCharges, chargesEachHour, discharge } = dataOf(rules).workshop.converter;
  const charges = Math.max(0, converter.charges);
  const cells = charges * cellCharges;
  return {
    id: converter.uid!,
    name,
    icon,
    summary,
    detail: counted(charges, 'charge'),
    figures: [
      priceFigure(rules, 'price', 'Price', purchaseDcOf(rules, converter)),
      figure('cells', 'Fills from cells', counted(cells, 'cell charge'), `${formatNumber(cells)} cell rounds`),
      alike('outlet', 'Fills at an outlet', counted(Math.ceil(charges / chargesEachHour), 'hour')),
      damageFigure('shock', 'Shock if damaged', readFormula(discharge), BRIDGE.damage),
    ],
    notes: ['If it is damaged it loses its charges, shocks its wearer and must be repaired.'],
    rulings: ['T3', 'T64'],
  };
}

/** Its line among the gear. */
export function converterLine(rules: Rules, { converter, name }: Owned): Item {
  const { summary } = dataOf(rules).workshop.converter;
  const effects = [`Holds ${counted(converter.charges, 'charge')}`];
  return { id: converter.uid!, name, summary, effects, price: converterPrice(rules, converter) };
}

export function applyConverters(tally: Tally, user: Technomancer): void {
  for (const { converter, name, path, isKnown } of convertersOf(user)) {
    const { id, charges } = converter;
    if (!isKnown) report(tally, path, unknown(id, 'a converter'));
    else if (charges < 1) report(tally, path, error('not-allowed', id, `${name} must hold at least 1 charge.`));
    if (isKnown) charge(tally, 'credits', { label: name, amount: converterPrice(user.rules, converter).total, path });
  }
}
