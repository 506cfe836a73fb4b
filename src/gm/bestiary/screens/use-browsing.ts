import { useMemo, useState } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import { type Filter, filtered, type Foe, type Listed, NO_FILTER } from '#gm/bestiary/listing.ts';

export interface Browsing {
  rules: Rules;
  all: Listed[];
  shown: Listed[];
  filter: Filter;
  setFilter: (filter: Filter) => void;
  /** As weak or strong as it has been made here. What is stored does not change. */
  current: (one: Listed) => Foe;
  adjust: (one: Listed, to: Foe) => void;
}

export function useBrowsing(rules: Rules, all: Listed[]): Browsing {
  const [filter, setFilter] = useState(NO_FILTER);
  // By the creature itself, so that one that is edited starts afresh.
  const [changed, setChanged] = useState(new Map<object, Foe>());
  return {
    rules,
    all,
    shown: useMemo(() => filtered(rules, all, filter), [rules, all, filter]),
    filter,
    setFilter,
    current: (one) => changed.get(one.stock ?? one.creature) ?? one,
    adjust: (one, to) => setChanged(new Map(changed).set(one.stock ?? one.creature, to)),
  };
}
