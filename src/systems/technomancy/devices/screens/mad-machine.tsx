import { Plus } from 'lucide-react';
import { type ReactElement, useId, useMemo, useState } from 'react';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import type { Edit } from '#core/advice/edit.ts';
import { appendAt } from '#core/character/edits.ts';
import type { Tally } from '#core/engine/tally.ts';
import { formatCredits } from '#core/rules/format.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { type Item, itemName } from '#systems/gear/items.ts';
import { namedKey, upgradeCost, upgradeLocks, workbenchOf } from '#systems/technomancy/devices/upgrades.ts';
import { shortfalls } from '#systems/technomancy/faults.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { UpgradeEditor } from './upgrade-editor.tsx';

function NewUpgrade({ bench, items }: { bench: Tally; items: Item[] }): ReactElement {
  const [id, user] = [useId(), useTechnomancer()];
  const { rules, choices } = user;
  const [wanted, setWanted] = useState<string>();
  const item = items.find(({ gear }) => gear.uid === wanted) ?? items[0]!;
  const { upgrades } = dataOf(rules).workshop.madMachine;
  const rule =
    upgrades.findLast((one) => !one.branch && upgradeLocks(rules, choices, one).length === 0) ?? upgrades[0]!;
  const { total } = upgradeCost(bench, choices, item).price;
  const locks = [...upgradeLocks(rules, choices, rule), ...shortfalls(user, { credits: total })];
  const option: Edit = {
    label: `Upgrade the ${itemName(rules, item)}`,
    recipe: (draft) => appendAt(draft, pathTo('workshop', 'upgrades'), { id: rule.id, item: namedKey(draft, item) }),
  };
  return (
    <div className="space-y-1.5">
      <div className="flex flex-wrap items-end gap-2">
        <Select
          label="Item to upgrade"
          className="max-w-sm min-w-44 flex-1"
          value={item.gear.uid}
          options={items.map((one) => ({ value: one.gear.uid!, label: itemName(rules, one) }))}
          onChange={({ target }) => setWanted(target.value)}
        />
        <OfferButton option={option} locks={locks} locksId={id}>
          <Plus /> Upgrade for {formatCredits(total)}
        </OfferButton>
      </div>
      <Locks id={id} locks={locks} />
    </div>
  );
}

export function MadMachine(): ReactElement {
  const { rules, choices } = useTechnomancer();
  const character = useCharacter();
  const bench = useMemo(() => workbenchOf(rules, character), [rules, character]);
  const upgrades = choices.workshop?.upgrades ?? [];
  const items = bench.items.filter(
    ({ gear }) => gear.status !== 'gone' && !upgrades.some(({ item }) => item === gear.key),
  );
  return (
    <Section title="Mad Machine" note="Improve something that you own, for half its price. An item holds one upgrade.">
      {upgrades.map((upgrade, index) => (
        <UpgradeEditor key={upgrade.uid} bench={bench} upgrade={upgrade} path={pathTo('workshop', 'upgrades', index)} />
      ))}
      {items.length > 0 ? (
        <NewUpgrade bench={bench} items={items} />
      ) : (
        upgrades.length === 0 && (
          <Notice tone="hint">Buy a weapon, a suit or a tool on the Gear step, then upgrade it here.</Notice>
        )
      )}
    </Section>
  );
}
