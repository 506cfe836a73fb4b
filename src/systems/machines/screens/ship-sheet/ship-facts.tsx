import type { ReactElement } from 'react';
import { formatSublight, type ShipSheet } from '#systems/machines/ship/sheet.ts';
import type { Value } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Fact, Facts } from '#sheet/screens/facts.tsx';
import { Follows } from '#sheet/screens/follows.tsx';

function Figure({
  value,
  label = value.name,
  text = formatNumber(value.total),
}: {
  value: Value;
  label?: string;
  text?: string;
}): ReactElement {
  return (
    <Fact label={label}>
      <Explained value={value} label={`${label}: ${text}`}>
        {text}
      </Explained>
    </Fact>
  );
}

function Lookup({ name, text, from }: { name: string; text: string; from: Value }): ReactElement {
  return (
    <Fact label={name}>
      <Follows name={name} text={text} from={from} how={`Read from the rules’ table, by the ship’s ${from.name}.`} />
    </Fact>
  );
}

export function ShipFacts({ ship }: { ship: ShipSheet }): ReactElement {
  const { sublight, fold, shield, price } = ship;
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-3">
      <Card title="Flight">
        <Facts>
          <Figure value={sublight} label="Sub-light speed" text={formatSublight(sublight.total)} />
          <Figure value={fold} label="Fold speed" />
          <Figure value={ship.manoeuvre} />
          <Figure value={ship.flight} />
          <Lookup name="A round, in air" text={ship.flying} from={ship.flight} />
          <Figure value={ship.evasion} />
        </Facts>
      </Card>
      <Card title="Hull" note={ship.frame?.size}>
        <Facts>
          <Figure value={ship.mass} />
          <Figure value={ship.lift} />
          <Lookup name="Cargo" text={ship.cargo} from={ship.lift} />
          <Figure value={price} text={formatCredits(price.total)} />
          {shield && Object.values(shield).map((value) => <Figure key={value.id} value={value} />)}
        </Facts>
      </Card>
      <Card title="Crew">
        <Facts>
          <Fact label="Pilot">
            <bdi className="wrap-anywhere">{ship.pilot ?? 'Nobody'}</bdi>
          </Fact>
          <Fact label="Aboard">{formatNumber(ship.crew)}</Fact>
          <Figure value={ship.lifeSupport} label="Life support for" />
          <Figure value={ship.quarters} label="Quarters for" />
        </Facts>
      </Card>
    </div>
  );
}
