import { type ReactElement, useState } from 'react';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import { damageOf } from '#systems/technomancy/techniques/stats.ts';
import { repairAttempt, repairTasks, rollDamage, rollRepair } from '#systems/technomancy/techniques/tasks.ts';
import { Segmented } from '#ui/segmented.tsx';
import { optionsFrom } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { CheckPanel } from './check-panel.tsx';
import { type Practised, Roll, TechniqueFrame } from './in-play.tsx';

const WRECK = 'Wreck an inactive machine';

export function RepairCard(props: Practised): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const form = forms[0]!;
  const tasks = repairTasks(form);
  const [taskId, setTaskId] = useState<string>();
  const [isFight, setFight] = useState(true);
  const task = tasks.find(({ id }) => id === taskId) ?? tasks[0]!;
  return (
    <TechniqueFrame held={held}>
      <Figures of={held.technique.name} figures={figuresOf(rules, form)} />
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <Switch label="In a fight" checked={isFight} onChange={setFight} />
        {tasks.length > 1 && (
          <Segmented label="Task" size="sm" value={task.id} options={optionsFrom(tasks)} onChange={setTaskId} />
        )}
      </div>
      <CheckPanel
        {...props}
        name={task.name}
        attempt={repairAttempt(task, isFight)}
        steps={(test) => rollRepair(rules, form, task, test)}
      />
      <Fold title={WRECK}>
        <Roll {...props} isUse name="damage" procedure={() => rollDamage(WRECK, damageOf(form, 'damage')!)} />
      </Fold>
    </TechniqueFrame>
  );
}
