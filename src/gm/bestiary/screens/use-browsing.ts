import { useMemo, useState } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import { type Filter, filtered, type Listed, NO_FILTER } from '#gm/bestiary/listing.ts';
import type { Creature } from '#systems/creatures/schema.ts';

export interface Browsing {
  rules: Rules;
  all: Listed[];
  shown: Listed[];
  filter: Filter;
  setFilter: (filter: Filter) => void;
  /** As weak or strong as it has been made here. What is stored does not change. */
  current: (one: Listed) => Creature;
  adjust: (one: Listed, to: Creature) => void;
}

export function useBrowsing(rules: Rules, all: Listed[]): Browsing {
  const [filter, setFilter] = useState(NO_FILTER);
  // By the creature itself, so that one that is edited starts afresh.
  const [changed, setChanged] = useState(new Map<Creature, Creature>());
  return {
    rules,
    all,
    shown: useMemo(() => filtered(rules, all, filter), [rules, all, filter]),
    filter,
    setFilter,
    current: ({ creature }) => changed.get(creature) ?? creature,
    adjust: ({ creature }, to) => setChanged(new Map(changed).set(creature, to)),
  };
}
