import type { ReactElement } from 'react';
import { MakeFields, PricePaid } from '#systems/machines/screens/item-fields.tsx';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { writing } from '#core/advice/edit.ts';
import { Price } from '#sheet/screens/price.tsx';
import { mountOf } from '#systems/machines/ship/guns.ts';
import type { ShipModuleLine } from '#systems/machines/ship/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { findEntry } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { CrewPicker } from '#systems/machines/screens/crew-picker.tsx';
import { gunItem } from '#systems/machines/ship/blocks.ts';
import { CountField } from './count-field.tsx';
import { OfferDialog } from './offer-dialog.tsx';
import { TechnologyList } from './technology-list.tsx';
import { barsOf, namedBars, optionOf, useYard } from './yard.ts';
import { GunFigures } from '#systems/machines/screens/sheet-parts.tsx';

function MountSizes({ index }: { index: number }): ReactElement {
  const rules = useRules();
  const { choices, offers } = useYard();
  const fitted = mountOf(rules, choices.modules![index]!);
  const sizes = rules.starships.mounts.map((mount) => ({ mount, quote: offers.refit(index, { mount: mount.id }) }));
  return (
    <>
      <div role="group" aria-label="Size of mount" className="grid max-w-lg auto-cols-fr grid-flow-col gap-1.5">
        {sizes.map(({ mount, quote }) => (
          <Chip
            key={mount.id}
            state={mount === fitted ? 'chosen' : barsOf(quote).length > 0 ? 'locked' : 'open'}
            option={optionOf(`Make the mount ${mount.name}`, quote)}
            detail={`${counted(mount.slots, 'slot')} · damage ×\u00a0${mount.factor}`}
          >
            {mount.name}
          </Chip>
        ))}
      </div>
      <Locks locks={sizes.flatMap(({ mount, quote }) => namedBars(mount.name, quote))} />
    </>
  );
}

/** A Weapon System's size, its weapon, and who fires it. */
export function MountEditor({ line }: { line: ShipModuleLine }): ReactElement {
  const rules = useRules();
  const { choices, offers } = useYard();
  const { gun, path } = line;
  const index = Number(path.at(-1));
  const { weapon, gunner } = choices.modules![index]!;
  const entry = findEntry(rules, weapon?.id, 'weapon');
  const place = [...path, 'weapon'];
  const oneMore =
    weapon && entry?.category === 'explosive' ? { ...weapon, quantity: (weapon.quantity ?? 1) + 1 } : undefined;
  const tooDear = oneMore && offers.refit(index, { weapon: oneMore }).locks[0]?.message;
  return (
    <>
      <MountSizes index={index} />
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        {gun && (
          <>
            <h4 className="font-semibold wrap-anywhere">{gun.name}</h4>
            <Price price={gun.price} />
          </>
        )}
        <OfferDialog
          title={gun ? 'Change weapon' : 'Choose a weapon'}
          offers={() => offers.weapons(index)}
          detail={({ sheet }) => <GunFigures gun={gunItem(sheet.guns.find((one) => one.path.at(-1) === index)!)} />}
        />
        {gun ? (
          <RefundButton name={gun.name} path={place} />
        ) : (
          <OfferButton size="sm" option={writing(`Remove the empty ${line.name}`, path, undefined)}>
            Remove the empty mount
          </OfferButton>
        )}
      </div>
      {gun && weapon && entry && (
        <>
          <GunFigures gun={gunItem(gun)} />
          <div className="flex flex-wrap items-end gap-2">
            <MakeFields className="w-36" entry={entry} name={gun.name} path={place} />
            <PricePaid className="w-32" name={gun.name} path={place} />
            <CrewPicker label="Gunner" path={[...path, 'gunner']} place="gunner" />
            {!gunner && <p className="pb-2.5 text-xs text-muted">The pilot fires it.</p>}
          </div>
          {entry.category === 'explosive' && (
            <CountField
              label="Number bought"
              path={[...place, 'quantity']}
              usual={1}
              min={1}
              max={tooDear ? (weapon.quantity ?? 1) : undefined}
              maxReason={tooDear && `One more: ${tooDear}`}
              note="Each is paid for, and dropped once. Raise this to restock."
            />
          )}
          <TechnologyList line={line} listPath={[...place, 'technology']} />
        </>
      )}
    </>
  );
}
