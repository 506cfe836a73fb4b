import type { Fault } from '#core/engine/sheet.ts';
import { allOf, counted, oneOf } from '#core/rules/format.ts';
import { listOf } from '#core/rules/lookups.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Entry, EntryOf } from '#core/rules/schema/entries.ts';
import { thoseOf } from '#core/engine/grouped.ts';
import { hint, shortOf } from '#core/engine/problems.ts';
import type { Tally } from '#core/engine/tally.ts';
import { totalOf } from '#core/engine/values/values.ts';
import { type Need, valueNeed } from '#core/engine/picks/requirements.ts';

function splicesOf(tally: Tally): EntryOf<'splice'>[] {
  return thoseOf(tally.taken, 'splice').map(({ entry }) => entry as EntryOf<'splice'>);
}

export function permitsSplice({ effects = [] }: Entry): boolean {
  return effects.some((effect) => effect.kind === 'add' && listOf(effect.to).includes('splice-permits'));
}

const permitNames = remembered((rules: Rules) =>
  [...rules.entries.values()].filter(permitsSplice).map(({ name }) => name),
);

/** R27: a permit of its own, and a limit that covers it and every earlier splice. */
export function spliceNeeds(tally: Tally, entry: EntryOf<'splice'>): Need[] {
  const earlier = splicesOf(tally);
  const total = earlier.reduce((sum, splice) => sum + splice.limit, entry.limit);
  const limit = valueNeed(tally, 'genetic-limit', total);
  const shares = earlier.length > 0 ? `, counting ${allOf([...new Set(earlier)].map((splice) => splice.name))}` : '';
  const missing = earlier.length + 1 - totalOf(tally, 'splice-permits');
  const permitted = missing <= 0;
  const permit = permitted ? 'a permit' : `${earlier.length > 0 ? 'another ' : ''}${oneOf(permitNames(tally.rules))}`;
  return [
    { met: permitted, needed: permit, code: 'prerequisite', lacks: shortOf('splice-permits', missing) },
    { ...limit, needed: limit.needed + shares },
  ];
}

export function unusedPermits(tally: Tally): Fault[] {
  const permits = totalOf(tally, 'splice-permits') - splicesOf(tally).length;
  return permits > 0 ? [hint('unspent', 'splice-permits', `You may still choose ${counted(permits, 'splice')}.`)] : [];
}
