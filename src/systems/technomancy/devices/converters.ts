import { damageFigure, readFormula, textFigure } from '#core/engine/optional/bridge.ts';
import type { Part } from '#core/engine/optional/parts.ts';
import type { ModuleCard } from '#core/engine/optional/sheet.ts';
import { error, report, unknown } from '#core/engine/problems.ts';
import type { Value } from '#core/engine/sheet.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { BRIDGE, priceOf } from '#systems/technomancy/bridge.ts';
import { priceFigure } from '#systems/technomancy/figures.ts';
import { type Choices, dataOf } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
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

/** They are numbered when there are several. */
export function converterName(rules: Rules, { workshop }: Choices, index: number): string {
  const { name } = dataOf(rules).workshop.converter;
  return (workshop?.converters?.length ?? 0) > 1 ? `${name} ${index + 1}` : name;
}

export function converterCard(rules: Rules, converter: Converter, name: string): ModuleCard {
  const { icon, summary, cellCharges, chargesEachHour, discharge } = dataOf(rules).workshop.converter;
  const charges = Math.max(0, converter.charges);
  const cells = charges * cellCharges;
  return {
    name,
    icon,
    summary,
    detail: counted(charges, 'charge'),
    figures: [
      priceFigure(rules, 'Price', purchaseDcOf(rules, converter)),
      textFigure('Fills from cells', counted(cells, 'cell charge'), `${formatNumber(cells)} cell rounds`),
      textFigure('Fills at an outlet', counted(Math.ceil(charges / chargesEachHour), 'hour')),
      damageFigure('Shock if damaged', readFormula(discharge), BRIDGE.damage),
    ],
    notes: ['If it is damaged it loses its charges, shocks its wearer and must be repaired.'],
    rulings: ['T3', 'T64'],
  };
}

export function applyConverters(tally: Tally, choices: Choices): () => Part {
  const { rules } = tally;
  const { id, summary } = dataOf(rules).workshop.converter;
  const owned = (choices.workshop?.converters ?? []).flatMap((converter, index) => {
    const path = pathTo('workshop', 'converters', index);
    if (converter.id !== id) {
      report(tally, path, unknown(converter.id, 'a converter'));
      return [];
    }
    const [name, price] = [converterName(rules, choices, index), converterPrice(rules, converter)];
    if (converter.charges < 1) report(tally, path, error('not-allowed', id, `${name} must hold at least 1 charge.`));
    charge(tally, 'credits', { label: name, amount: price.total, path });
    return [{ converter, name, price, path }];
  });
  return () => ({
    sections: [
      { title: 'Converters', cards: owned.map(({ converter, name }) => converterCard(rules, converter, name)) },
    ],
    gear: owned.map(({ converter, ...line }) => ({
      ...line,
      summary,
      effects: [`Holds ${counted(converter.charges, 'charge')}`],
    })),
  });
}
