import type { ReactElement, ReactNode } from 'react';
import { appendAt } from '#core/character/edits.ts';
import type { Edit } from '#core/advice/edit.ts';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { addMounts, type Held, makeRoom, roomFor } from '#systems/machines/robot/mounting.ts';
import { placeOf } from '#ui/reveal.ts';
import { isForSale } from '#systems/gear/items.ts';
import { fits } from '#systems/technology/fittings.ts';
import { holderOf } from '#systems/machines/robot/frame.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { moduleOf } from '#core/rules/modules.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { UnknownPicks } from '#builder/screens/kit/unknown-picks.tsx';
import { inUse } from '#systems/machines/blocks.ts';
import { EntrySelect, MountedItem, MountedTechnology } from './mounted.tsx';
import { useRobot } from '#systems/machines/screens/viewed-machine.ts';

interface RackProps {
  held: Held;
  label: string;
  entries: Entry[];
  children: ReactNode;
}

/** What is mounted, and a list to mount more from. A mount comes with what lacks one, and can go once it is empty. */
function Rack({ held, label, entries, children }: RackProps): ReactElement {
  const rules = useRules();
  const { robot, at } = useRobot();
  const holder = holderOf(rules, held);
  const path = at(held === 'weapon' ? 'gear' : 'technology');
  const empty = roomFor(robot, held).left;
  const hint = empty <= 0 ? `This adds a ${holder.name} too, which is in the price.` : undefined;
  const mounting = ({ id, name, kind }: Entry): Edit => ({
    label: `Mount ${name}`,
    recipe(draft) {
      appendAt(draft, at(kind === 'technology' ? kind : 'gear'), kind === 'armour' ? { id, worn: true } : { id });
      makeRoom(rules, draft, robot, held, 1);
    },
  });
  const noun = held === 'weapon' ? 'mount' : 'array';
  const clearing: Edit = {
    label: empty === 1 ? `Remove the empty ${noun}` : `Remove ${formatNumber(empty)} empty ${noun}s`,
    recipe: (draft) => addMounts(rules, draft, robot, held, -empty),
  };
  return (
    <div className="space-y-2" {...placeOf(path)}>
      {children}
      <UnknownPicks listPath={path} />
      <ProblemsAt path={path} />
      {empty > 0 && (
        <OfferButton size="sm" className="max-sm:min-h-11" option={clearing}>
          {clearing.label}
        </OfferButton>
      )}
      <EntrySelect label={label} hint={hint} entries={entries} optionOf={mounting} />
    </div>
  );
}

export function WeaponSystems(): ReactElement {
  const { weaponSystems, frame, stats } = useRobot().robot;
  const weapons = entriesOf(useRules(), 'weapon').filter(isForSale);
  const weaponFactor = frame?.weaponFactor ?? 1;
  const sized = weaponFactor === 1 ? '' : `; on this frame, damage and price are × ${weaponFactor}`;
  return (
    <Section title="Weapon systems" note={`${inUse(weaponSystems)} in use${sized}`}>
      <Rack held="weapon" label="Mount a weapon" entries={weapons}>
        {stats.gear.map((line) => line.kind === 'weapon' && <MountedItem key={line.uid} line={line} />)}
      </Rack>
    </Section>
  );
}

export function Arrays(): ReactElement {
  const rules = useRules();
  const { arrays, power, techPoints, stats } = useRobot().robot;
  // A module's technology works only for a person.
  const technology = entriesOf(rules, 'technology').filter((one) => fits(one, undefined) && !moduleOf(rules, one.id));
  const devices = [...technology, ...entriesOf(rules, 'equipment'), ...entriesOf(rules, 'armour')];
  const note = [
    `${inUse(arrays)} in use`,
    techPoints.total > 0 && `${formatNumber(techPoints.total)} of the owner’s tech points`,
    power.spent + power.total > 0 && `${formatNumber(power.spent)} of ${counted(power.total, 'power unit')}`,
  ];
  return (
    <Section title="Arrays" note={note.filter(Boolean).join(' · ')}>
      <Rack held="device" label="Fill an array" entries={devices}>
        {stats.gear.map((line) => line.kind !== 'weapon' && <MountedItem key={line.uid} line={line} />)}
        {stats.technology.map((line) => (
          <MountedTechnology key={line.uid} line={line} className="panel p-3" />
        ))}
      </Rack>
    </Section>
  );
}
