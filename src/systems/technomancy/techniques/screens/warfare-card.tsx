import { type ReactElement, useState } from 'react';
import { dataOf } from '#systems/technomancy/schema.ts';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import { penaltyFigures } from '#systems/technomancy/techniques/table-cards.ts';
import { defenderFigures, rollWarfare, warfareAttempt } from '#systems/technomancy/techniques/tasks.ts';
import { IdSelect } from '#ui/id-select.tsx';
import { Switch } from '#ui/switch.tsx';
import { CheckPanel } from './check-panel.tsx';
import { Aside, type Practised, TechniqueFrame } from './in-play.tsx';

export function WarfareCard(props: Practised): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const { actions, bonuses } = dataOf(rules).warfare;
  const [actionId, setActionId] = useState(actions[0]!.id);
  const [switched, setSwitched] = useState<string[]>([]);
  const action = actions.find(({ id }) => id === actionId)!;
  const form = forms[0]!;
  const figures = figuresOf(rules, form).filter(({ id }) => id !== 'duration' || !action.instant);
  return (
    <TechniqueFrame held={held}>
      <IdSelect label="Action" among={actions} value={actionId} onChange={setActionId} />
      <p className="text-xs text-muted">{action.summary}</p>
      <Figures of={action.name} figures={[...figures, ...penaltyFigures(rules, action)]} />
      <CheckPanel
        {...props}
        name={action.name}
        attempt={warfareAttempt(rules, action, switched)}
        steps={(test) => rollWarfare(fighter, form, action, test)}
      />
      <div>
        <Aside title={switched.length > 0 ? `From a vehicle (${switched.length} on)` : 'From a vehicle'}>
          {bonuses.map(({ id, name }) => (
            <Switch
              key={id}
              label={name}
              checked={switched.includes(id)}
              onChange={(isOn) => setSwitched(isOn ? [...switched, id] : switched.filter((one) => one !== id))}
            />
          ))}
        </Aside>
        <Aside
          title="Defenders"
          about="An enemy tech negates it by beating your check, at a penalty for less of the technique."
        >
          <Figures of="Defenders" figures={defenderFigures(rules, form)} />
        </Aside>
      </div>
    </TechniqueFrame>
  );
}
