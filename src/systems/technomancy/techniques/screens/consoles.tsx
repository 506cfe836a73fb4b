import { type ReactElement, useState } from 'react';
import { appendAt } from '#core/character/edits.ts';
import { formatCredits } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { edit, useHasFile } from '#documents/screens/open-character.ts';
import { workingCopy } from '#documents/working-copy.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { rollTest } from '#systems/technomancy/techniques/checks.ts';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import { formName } from '#systems/technomancy/techniques/held.ts';
import { damageOf } from '#systems/technomancy/techniques/stats.ts';
import {
  defenderFigures,
  hackAttempt,
  penaltyFigures,
  repairAttempt,
  repairTasks,
  rollCommand,
  rollDamage,
  rollRepair,
  rollSiphon,
  rollWarfare,
  warfareAttempt,
} from '#systems/technomancy/techniques/tasks.ts';
import { techniquePlay } from '#systems/technomancy/techniques/use.ts';
import { Button } from '#ui/button.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { optionsFrom } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Switch } from '#ui/switch.tsx';
import { toast } from '#ui/toast.tsx';
import { Aside, CheckPanel, type Practised, Roll, TechniqueFrame } from './in-play.tsx';

// The cards of the techniques that are used with a skill check.

const MOST_HELPERS = 99;
const WRECK = 'Wreck an inactive machine';

function Siphon({ fighter, held }: Practised): ReactElement {
  const [credits, setCredits] = useState<number>();
  const hasFile = useHasFile();
  function keep(): void {
    const note = 'Siphoned by Combat Hacking';
    const before = workingCopy()?.character;
    edit('Log siphoned credits', (draft) => appendAt(draft, ['ledger'], { credits, note }));
    // A refused edit has said why.
    if (workingCopy()?.character === before) return;
    toast(`${formatCredits(credits!)} added to your credits.`);
    setCredits(undefined);
  }
  return (
    <Aside
      title="Siphon credits"
      about="From a personal network that you have hacked. In d20 Modern you may take +1 Wealth instead."
    >
      <RollPanel
        name="siphon"
        procedure={() => rollSiphon(fighter.rules)}
        onResult={(result) => {
          fighter.send(techniquePlay.record(held.key, result));
          setCredits(result.credits);
        }}
      />
      {credits && hasFile && (
        <Button size="sm" onClick={keep}>
          Add {formatCredits(credits)} to my credits
        </Button>
      )}
    </Aside>
  );
}

function HackingCard(props: Practised): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const { steps, security, commands, targets } = dataOf(rules).hacking;
  const [taskId, setTaskId] = useState(security[0]!.id);
  const [target, setTarget] = useState(targets[0]!.id);
  const [branch, setBranch] = useState<string>();
  const [helpers, setHelpers] = useState(0);
  const [isFight, setFight] = useState(true);
  const groups = Object.entries({ 'Before and around it': steps, 'Break in': security, 'Give a command': commands });
  const tasks = groups.flatMap(([group, members]) => members.map((one) => ({ ...one, group })));
  const task = withId([...steps, ...security, ...commands], taskId)!;
  const form = forms.find((one) => (one.branch?.id ?? '') === branch) ?? forms[0]!;
  const branches = forms.map((one) => one.branch ?? { id: '', name: 'Plain' });
  const isCommand = commands.includes(task);
  const shown = ['range', 'targets', isCommand && !task.instant && target];
  return (
    <TechniqueFrame held={held}>
      <div className="flex flex-wrap gap-2 *:flex-1 *:basis-44">
        <IdSelect label="Task" among={tasks} value={taskId} onChange={setTaskId} />
        {forms.length > 1 && (
          <IdSelect label="Branch" among={branches} value={form.branch?.id ?? ''} onChange={setBranch} />
        )}
        {isCommand && <IdSelect label="Target" among={targets} value={target} onChange={setTarget} />}
      </div>
      <p className="text-xs text-muted">{task.summary}</p>
      <Figures of={formName(form)} figures={figuresOf(rules, form).filter(({ id }) => shown.includes(id))} />
      {!task.skill && (
        <div className="flex flex-wrap items-center gap-x-2">
          <Switch label="In a fight" checked={isFight} onChange={setFight} className="mr-auto" />
          <span aria-hidden className="text-xs text-muted">
            Helpers
          </span>
          <Stepper label="Helpers" size="sm" value={helpers} typedMax={MOST_HELPERS} onChange={setHelpers} />
        </div>
      )}
      <CheckPanel
        {...props}
        name={task.name}
        attempt={hackAttempt(rules, task, helpers, isFight)}
        steps={(test) => (isCommand ? rollCommand(rules, form, task, target, test) : rollTest(task.name, test))}
        isUse={security.includes(task)}
      />
      <div>
        <Siphon {...props} />
        <Aside title="Risks and defenders">
          {form.notes.map((note) => (
            <p key={note} className="text-xs text-muted">
              {note}
            </p>
          ))}
        </Aside>
      </div>
    </TechniqueFrame>
  );
}

function WarfareCard(props: Practised): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const { actions, bonuses } = dataOf(rules).warfare;
  const [actionId, setActionId] = useState(actions[0]!.id);
  const [switched, setSwitched] = useState<string[]>([]);
  const action = withId(actions, actionId)!;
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

function RepairCard(props: Practised): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const form = forms[0]!;
  const tasks = repairTasks(form);
  const [taskId, setTaskId] = useState<string>();
  const [isFight, setFight] = useState(true);
  const task = withId(tasks, taskId) ?? tasks[0]!;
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

export const CONSOLES = { hacking: HackingCard, warfare: WarfareCard, repair: RepairCard };
