import { type ReactElement, useState } from 'react';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import { numeral } from '#systems/technomancy/techniques/stats.ts';
import { penaltyFigures } from '#systems/technomancy/techniques/table-cards.ts';
import { defenderFigures, rollWarfare, warfareAttempt } from '#systems/technomancy/techniques/tasks.ts';
import { optionsFrom, Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { CheckPanel } from './check-panel.tsx';
import { DrainField } from './drain-field.tsx';
import { type InPlay, record } from './in-play.ts';

export function WarfareCard(props: InPlay): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const { actions, bonuses } = dataOf(rules).warfare;
  const [actionId, setActionId] = useState(actions[0]!.id);
  const [switched, setSwitched] = useState<string[]>([]);
  const action = actions.find(({ id }) => id === actionId)!;
  const form = forms[0]!;
  const figures = figuresOf(rules, form).filter(({ id }) => id !== 'duration' || !action.instant);
  return (
    <Card title={held.technique.name} note={`Level ${numeral(held.level)}`}>
      <div className="space-y-2.5">
        <Select
          label="Action"
          value={actionId}
          options={optionsFrom(actions)}
          onChange={(event) => setActionId(event.target.value)}
        />
        <p className="text-xs text-muted">{action.summary}</p>
        <Figures of={action.name} figures={[...figures, ...penaltyFigures(rules, action)]} />
        <CheckPanel
          fighter={fighter}
          name={action.name}
          attempt={warfareAttempt(rules, action, switched)}
          steps={(test) => rollWarfare(fighter, form, action, test)}
          onResult={(result) => record(props, result, true)}
        />
        <DrainField {...props} />
        <div>
          <Fold title={switched.length > 0 ? `From a vehicle (${switched.length} on)` : 'From a vehicle'}>
            <div className="space-y-2">
              {' '}
              {bonuses.map(({ id, name }) => (
                <Switch
                  key={id}
                  label={name}
                  checked={switched.includes(id)}
                  onChange={(isOn) => setSwitched(isOn ? [...switched, id] : switched.filter((one) => one !== id))}
                />
              ))}
            </div>
          </Fold>
          <Fold title="Defenders">
            <div className="space-y-2">
              {' '}
              <p className="text-xs text-muted">
                An enemy tech negates it by beating your check, at a penalty for less of the technique.
              </p>
              <Figures of="Defenders" figures={defenderFigures(rules, form)} />
            </div>
          </Fold>
        </div>
      </div>
    </Card>
  );
}
