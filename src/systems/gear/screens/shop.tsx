import { Tabs } from 'radix-ui';
import { type ReactElement, useMemo, useState } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Switch } from '#ui/switch.tsx';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { AboutMakes, type Make, MakePickers, makersOf } from './make-pickers.tsx';
import { type Shelf, shelvesOf } from './shelves.ts';
import { ShopTable } from './shop-table.tsx';
import { useOffers } from '#builder/screens/kit/use-offers.ts';

function ArmourKey(): ReactElement {
  const { values } = useSheet();
  return (
    <p className="px-1 text-xs text-muted">
      The columns give each suit’s AT (armour type) against a kind of damage: the higher, the less gets through. “Needs”
      is the Wear Armour it takes; yours is{' '}
      <b className="font-semibold text-ink">
        <Explained value={values['wear-armour']} />
      </b>
      .
    </p>
  );
}

function NothingFound({ elsewhere, onGo }: { elsewhere: Shelf[]; onGo: (shelf: Shelf) => void }): ReactElement {
  return (
    <div className="panel flex flex-wrap items-center justify-center gap-2 border-dashed p-8 text-muted">
      <p className="w-full text-center">Nothing here matches your search and filters.</p>
      {elsewhere.map((shelf) => (
        <Button key={shelf.id} size="sm" onClick={() => onGo(shelf)}>
          Look in {shelf.name}
        </Button>
      ))}
    </div>
  );
}

export function Shop(): ReactElement {
  const rules = useRules();
  const offers = useOffers();
  const filter = useListFilter('Search the shop', 'Only what I can afford');
  const [onlyUsable, setOnlyUsable] = useState(false);
  const shelves = useMemo(() => shelvesOf(rules), [rules]);
  const [shelfId, setShelfId] = useState<string>();
  const shelf = shelves.find(({ id }) => id === shelfId) ?? shelves[0]!;
  const [make, setMake] = useState<Make>({});

  const sample = shelf.wares[0]!;
  const maker = makersOf(rules, sample).find(({ id }) => id === make.maker);
  const choices = { quality: make.quality, maker: maker?.id };
  const rows = shelf.wares
    .filter(filter.matches)
    .map((entry) => ({ entry, choices, offer: offers.buy(entry, choices) }))
    .filter(({ offer }) => (!filter.onlyOpen || offer.locks.length === 0) && (!onlyUsable || offer.usable));

  return (
    <Tabs.Root value={shelf.id} onValueChange={setShelfId} className="space-y-2.5">
      <div className="panel">
        <Tabs.List aria-label="Kinds of gear" className="flex border-b px-1">
          {shelves.map(({ id, name, icon }) => (
            <Tabs.Trigger
              key={id}
              value={id}
              className="-mb-px flex min-h-11 flex-auto items-center justify-center gap-x-2 gap-y-0.5 rounded-t-md border-b-2 border-transparent py-2 font-medium text-muted -outline-offset-2 transition-colors hover:text-ink aria-selected:border-accent aria-selected:text-accent @max-xl:flex-col @max-xl:text-xs"
            >
              <Icon name={icon} />
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <div className="space-y-2 p-3">
          <div className="flex flex-wrap items-center gap-x-4 *:first:grow">
            {filter.controls}
            <Switch label="Only what I can use" checked={onlyUsable} onChange={setOnlyUsable} />
          </div>
          <div className="flex flex-wrap items-end gap-x-3 gap-y-1">
            <MakePickers
              entry={sample}
              make={choices}
              onChange={(key, value) => setMake({ ...make, [key]: value })}
              className="flex-1 basis-36 @2xl:max-w-48 @2xl:nth-2:max-w-56"
            />
            <div className="@2xl:pb-1.5 @max-2xl:w-full">
              <AboutMakes />
            </div>
          </div>
          {maker && (
            <p className="text-xs text-muted">
              <b className="font-semibold text-ink">{maker.name}.</b> {maker.summary}
            </p>
          )}
        </div>
      </div>
      <Tabs.Content value={shelf.id} tabIndex={-1} className="space-y-2.5 outline-none">
        {shelf.id === 'armour' && <ArmourKey />}
        {rows.length > 0 ? (
          <ShopTable key={shelf.id} shelf={shelf} rows={rows} />
        ) : (
          <NothingFound
            elsewhere={shelves.filter((other) => other !== shelf && other.wares.some(filter.matches))}
            onGo={({ id }) => setShelfId(id)}
          />
        )}
      </Tabs.Content>
    </Tabs.Root>
  );
}
