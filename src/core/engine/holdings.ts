import type { Options, Path } from '#core/character/schema.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { EffectOf } from '#core/rules/schema/effects.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { kindOf } from '#core/rules/kinds.ts';
import { pickName } from './describe/options.ts';
import { appliesTo, contribute } from './effects.ts';
import { thoseOf } from './grouped.ts';
import { hint, report } from './problems.ts';
import { alter, type Holding, type Tally } from './tally.ts';

export function newHolding(tally: Tally, entry: Entry, path: Path, more?: Partial<Holding>): Holding {
  return { entry, options: {}, grade: 1, copies: 1, since: tally.level, path, ...more };
}

/** The holding of this entry with these very options. */
export function findHolding(tally: Tally, entry: Entry, options: Options): Holding | undefined {
  const keys = Object.keys(entry.options ?? {});
  return thoseOf(tally.holdings, entry).find((holding) =>
    keys.every((key) => String(holding.options[key]) === String(options[key])),
  );
}

function addCopies(tally: Tally, holding: Holding, more: number): void {
  const copies = holding.copies + more;
  alter(tally, holding, { copies, grade: copies });
}

function grant(tally: Tally, from: Holding, effect: EffectOf<'grant'>): void {
  const entry = tally.rules.entries.get(effect.grant);
  if (!entry) return;
  const options = { ...from.options, ...effect.options };
  let holding = findHolding(tally, entry, options);
  if (!holding) {
    holding = hold(tally, newHolding(tally, entry, from.path, { options, from }));
    // Anything else that was granted can still be bought.
    if (kindOf(tally.rules, entry).grantIsPurchase) tally.taken.push({ entry, options, level: tally.level });
  } else if (!effect.extra && !kindOf(tally.rules, entry).asGrant) {
    const name = pickName(tally.rules, entry, 1, options);
    const message = `${from.entry.name} gives ${name}, which you already have. A second adds nothing.`;
    report(tally, from.path, hint('no-effect', from.entry.id, message, { ruling: 'R44' }));
  }
  if (effect.extra) addCopies(tally, holding, effect.extra);
}

function takeEffect(tally: Tally, holding: Holding): void {
  const effects = holding.entry.effects ?? [];
  const first = findHolding(tally, holding.entry, holding.options);
  // A copy too many counts again (R2), but its notes need not be listed again beside every value.
  const isRepeat = !holding.host && first !== holding && first?.grade === holding.grade;
  contribute(tally, holding, isRepeat ? effects.filter((effect) => effect.kind !== 'note') : effects);
  for (const effect of effects) {
    if (effect.kind === 'grant' && appliesTo(effect, holding.options)) grant(tally, holding, effect);
  }
}

/** Gives the character an entry. A further identical purchase of one that repeats becomes its next grade (R28). */
export function hold(tally: Tally, holding: Holding): Holding {
  const { entry, options } = holding;
  const repeats = (entry.max ?? 1) !== 1 && gradeCount(entry) === 1 && !holding.host;
  const earlier = repeats ? findHolding(tally, entry, options) : undefined;
  if (earlier) {
    addCopies(tally, earlier, 1);
  } else {
    tally.holdings.push(holding);
    if (holding.grade > 0) takeEffect(tally, holding);
  }
  return earlier ?? holding;
}

export function upgrade(tally: Tally, holding: Holding, grade: number): void {
  const wasInert = holding.grade === 0;
  alter(tally, holding, { grade });
  if (wasInert) takeEffect(tally, holding);
}
