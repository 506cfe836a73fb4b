import { kindOf } from '#core/rules/kinds.ts';
import { describeHolding, targetNames } from './describe/effects.ts';
import { pickDetail } from './describe/options.ts';
import { appliesTo } from './effects.ts';
import type { Sheet, Trait } from './sheet.ts';
import type { Holding, Tally } from './tally.ts';
import { situationalOf } from './values/stages.ts';
import { totalOf } from './values/values.ts';

function traitOf(tally: Tally, holding: Holding): Trait {
  const { entry, grade, options, copies, since, until, from, path } = holding;
  const repeats = copies > 1 ? `× ${copies}` : undefined;
  const former = until === undefined ? undefined : `until level ${until}`;
  const effects = entry.effects?.filter((effect) => effect.kind !== 'grant' || entry.kind !== 'race');
  return {
    id: entry.id,
    kind: entry.kind,
    name: entry.name,
    grade,
    detail: [pickDetail(tally.rules, entry, grade, options), repeats, former].filter(Boolean).join(', ') || undefined,
    summary: entry.summary,
    effects: describeHolding(tally, holding, effects),
    from: from?.entry.name,
    giver: from && { id: from.entry.id, kind: from.entry.kind },
    level: since,
    page: entry.page,
    rulings: entry.rulings ?? [],
    path,
  };
}

export function traitsOf(tally: Tally): Trait[] {
  return tally.holdings
    .filter(({ entry, host }) => !host && !kindOf(tally.rules, entry).hasOwnLine)
    .map((holding) => traitOf(tally, holding));
}

/** Each of the character's situational bonuses once, however many values it is listed beside. */
export function situationalsOf(tally: Tally): Sheet['situational'] {
  return tally.holdings.flatMap((holding) =>
    (holding.entry.effects ?? [])
      .filter(
        (effect) =>
          effect.kind === 'note' && effect.to && !effect.on && holding.grade > 0 && appliesTo(effect, holding.options),
      )
      .flatMap((effect) =>
        situationalOf(tally, { effect, holding }, totalOf).map((bonus) => ({
          ...bonus,
          to: targetNames(tally.rules, effect, holding),
        })),
      ),
  );
}
