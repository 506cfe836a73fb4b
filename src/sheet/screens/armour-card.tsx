import type { ReactElement } from 'react';
import type { Sheet, Stats, Value } from '#core/engine/sheet.ts';
import type { Suit } from '#systems/gear/lines.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { Explained } from './explained.tsx';
import { Term } from './term.tsx';
import { Card } from './card.tsx';
import { Fact, Facts } from './facts.tsx';

function Cell({ value, className }: { value?: Value; className?: string }): ReactElement {
  return (
    <td className={classes('text-center font-display font-semibold', !value?.total && 'text-muted', className)}>
      {value ? <Explained value={value} /> : '–'}
    </td>
  );
}

function ProtectionTable({ armour }: Pick<Sheet, 'armour'>): ReactElement {
  return (
    <table className="h-full w-full table-fixed rounded-lg bg-raised">
      <thead>
        <tr className="text-xs text-muted">
          <th scope="col" className="w-13 @lg:w-17">
            <span className="sr-only">Damage type</span>
          </th>
          {armour.map(({ id, name, abbreviation }) => (
            <th key={id} scope="col" aria-label={name} className="pt-2 font-medium">
              <span className="@xl:hidden">{abbreviation}</span>
              <span className="whitespace-nowrap @max-xl:hidden">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="[&_th]:pl-2 [&_th]:text-left [&_th]:text-xs [&_th]:font-medium [&_th]:text-muted [&>:last-child>*]:pb-1.5">
        <tr>
          <th scope="row">AT</th>
          {armour.map(({ id, protection }) => (
            <Cell key={id} value={protection} className="text-xl" />
          ))}
        </tr>
        {armour.some(({ barrier }) => barrier) && (
          <tr>
            <th scope="row">Barrier</th>
            {armour.map(({ id, barrier }) => (
              <Cell key={id} value={barrier} />
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}

function SuitFacts({ suit }: { suit: Suit }): ReactElement {
  return (
    <>
      <Fact label="Suit">
        {suit.superHeavy && <Badge className="mr-2">Super-heavy</Badge>}
        {suit.name}
        {suit.notes.map((note, index) => (
          <p key={index} className="text-xs font-normal text-muted">
            {note}
          </p>
        ))}
      </Fact>
      <Fact label="Wear Armour needed">
        {suit.shortfall > 0 && (
          <Badge tone="warn" className="mr-2">
            {formatNumber(suit.shortfall)} short
          </Badge>
        )}
        <Explained value={suit.requirement} of={suit.name} />
      </Fact>
    </>
  );
}

export function ArmourCard({ sheet }: { sheet: Stats }): ReactElement {
  const { armour, suit, shield, values } = sheet;
  return (
    <div className={classes('grid gap-3', shield && '@6xl:grid-cols-[minmax(0,1fr)_17rem]')}>
      <Card title="Armour" note="Each point of AT stops a tenth of the damage">
        <div className="grid gap-x-6 gap-y-1.5 *:min-w-0 @4xl:grid-cols-[3fr_2fr] @4xl:pb-1">
          <ProtectionTable armour={armour} />
          <Facts>
            {suit && <SuitFacts suit={suit} />}
            <Fact label={<Term id="wear-armour" />}>
              <Explained value={values['wear-armour']} />
            </Fact>
          </Facts>
        </div>
      </Card>
      {shield && (
        <Card title="Shield">
          <Facts>
            <Fact label="Life points">
              <Explained value={shield.life} />
            </Fact>
            <Fact label="Defence">
              <Explained value={shield.defence} />
            </Fact>
            <Fact label="Regeneration">
              <Explained value={shield.regeneration} />
            </Fact>
          </Facts>
        </Card>
      )}
    </div>
  );
}
