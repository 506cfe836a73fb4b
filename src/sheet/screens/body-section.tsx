import type { ComponentProps, ReactElement } from 'react';
import type { Sheet, Value } from '#core/engine/sheet.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { Explained } from './explained.tsx';
import { Card } from './card.tsx';
import { Fact, Facts } from './facts.tsx';
import { Follows } from './follows.tsx';

function Stat({ value, unit = '' }: { value: Value; unit?: string }): ReactElement {
  return (
    <Fact label={value.name}>
      <Explained value={value}>{formatNumber(value.total) + unit}</Explained>
    </Fact>
  );
}

function FromTable(props: ComponentProps<typeof Follows>): ReactElement {
  return (
    <Fact label={props.name}>
      <Follows {...props} />
    </Fact>
  );
}

function Tiredness({ sheet: { body, values } }: { sheet: Sheet }): ReactElement {
  return (
    <div className="border-t border-line/60 pt-1.5">
      <p className="text-muted">All actions, as fatigue runs low</p>
      <div className="mt-1 flex rounded-md bg-raised text-xs">
        {body.tiredness.toReversed().map(({ left, penalty }) => (
          <Follows
            key={left}
            name={`All actions with ${counted(left, 'fatigue point')} left`}
            text={formatNumber(penalty)}
            from={values['fatigue-penalties']!}
            how="The rules’ usual penalty, of which you take the percentage below."
            className="flex-1 py-1"
          >
            <span className="block text-muted">{left} left</span>
            <b className="font-semibold">{formatNumber(penalty)}</b>
          </Follows>
        ))}
      </div>
    </div>
  );
}

export function BodySection({ sheet }: { sheet: Sheet }): ReactElement {
  const { body, values } = sheet;
  const { movement, flight, size, regeneration } = values;
  return (
    <div className="grid gap-3 @xl:grid-cols-2 @6xl:grid-cols-4">
      <Card title="Movement" note="Distances in a round">
        <Facts>
          <Stat value={movement} />
          <FromTable name="Top speed" text={body.speed} from={movement} />
          <FromTable name="Running" text={body.running} from={movement} how="Two steps below your top speed." />
          {body.flying && (
            <>
              <Stat value={flight} />
              <FromTable name="Flying" text={body.flying} from={flight} />
            </>
          )}
        </Facts>
      </Card>
      <Card title="Build">
        <Facts>
          <Stat value={size} />
          <Stat value={values.appearance} />
          <FromTable name="Carries freely" text={body.freeLoad} from={values.strength!} />
          <FromTable name="Lifts at most" text={body.maxLoad} from={values.strength!} />
        </Facts>
      </Card>
      <Card title="Senses" note="Reach without a penalty">
        <Facts>
          {body.senses.map((sense) => (
            <Stat key={sense.id} value={sense} unit=" m" />
          ))}
        </Facts>
      </Card>
      <Card title="Recovery">
        <Facts>
          <Stat value={regeneration} />
          <FromTable name="Healing" text={body.healing} from={regeneration} />
          <FromTable name="Penalties fade" text={body.penaltiesFade} from={regeneration} />
        </Facts>
        {body.tiredness.length > 0 && <Tiredness sheet={sheet} />}
      </Card>
      {body.gifts.length > 0 && (
        <Card title="Gifts" note="From high Regeneration and Perception" className="col-span-full">
          <ul className="flex list-disc flex-wrap gap-x-9 gap-y-0.5 pl-4 text-[0.8125rem] marker:text-muted">
            {body.gifts.map((gift) => (
              <li key={gift}>{gift}</li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
