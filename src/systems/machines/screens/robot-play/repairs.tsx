import { type ReactElement, useState } from 'react';
import { summed } from '#core/engine/values/sums.ts';
import { rollWith } from '#core/engine/values/values.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Job } from '#play/screens/technology/job.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { usualFigure } from '#systems/machines/crew.ts';
import { robotCommands } from '#systems/machines/play/robot/commands.ts';
import { BODYWORK, robotRepairs } from '#systems/machines/play/robot/repairs.ts';
import { Button } from '#ui/button.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Switch } from '#ui/switch.tsx';

export interface Mender {
  id: string;
  fighter: LiveFighter;
}

const TYPED = { id: '', name: 'Someone else' };

/** Somebody of whom only the skill is known. */
function typedMender({ rules, sheet, send }: LiveFighter, skill: string, amount = 0): LiveFighter {
  const roll = rollWith(amount, usualFigure(rules, 'fumble-range'), usualFigure(rules, 'open-range'));
  const value = { ...summed(skill, sheet.values[skill]!.name, [{ label: 'Typed', amount }]), roll };
  const plain = { ...sheet, knacks: {}, values: { ...sheet.values, [skill]: value } };
  return { name: TYPED.name, rules, sheet: plain, vitals: {}, send };
}

function Mending({ robot, menders }: { robot: LiveFighter; menders: Mender[] }): ReactElement {
  const [what, setWhat] = useState<string>();
  const [who, setWho] = useState(menders[0]?.id ?? TYPED.id);
  const [figure, setFigure] = useState<number>();
  const [last, setLast] = useState<string>();
  const repairs = robotRepairs(robot);
  const work = repairs.find(({ key }) => key === what) ?? repairs[0];
  const known = menders.find(({ id }) => id === who);
  const mended = last && last !== work?.name && !repairs.some(({ name }) => name === last) && `${last} repaired. `;
  return (
    <Card title="Repair">
      <div className="space-y-2">
        <p role="status" className="text-xs text-muted">
          {mended && <b className="font-semibold text-good">{mended}</b>}
          {!work && 'Nothing needs repair.'}
          {work?.key === BODYWORK &&
            `A pass restores ${robot.rules.tables.robots.repairs.life} life points, and 1 more for each point to spare.`}
        </p>
        {work && (
          <>
            <div className="flex flex-wrap gap-2 *:min-w-32 *:flex-1">
              <IdSelect
                label="What"
                among={repairs.map(({ key, name }) => ({ id: key, name }))}
                value={work.key}
                onChange={setWhat}
              />
              {menders.length > 0 && (
                <IdSelect
                  label="Who repairs it"
                  among={[...menders.map(({ id, fighter }) => ({ id, name: fighter.name })), TYPED]}
                  value={known?.id ?? TYPED.id}
                  onChange={setWho}
                />
              )}
              {!known && (
                <NumberField
                  label="Their Repair"
                  allowNegative
                  max={LIMITS.number}
                  value={figure}
                  onChange={setFigure}
                />
              )}
            </div>
            <Job
              key={work.key}
              fighter={known?.fighter ?? typedMender(robot, work.skill, figure)}
              name={work.name}
              work={work}
              onResult={({ total, text }) => {
                robot.send(robotCommands.repair(work.key, total, known ? `${known.fighter.name}, ${text}` : text));
                setLast(work.name);
              }}
            />
          </>
        )}
      </div>
    </Card>
  );
}

/** The Repair check, and a switch for each component. `menders` are the people at hand. */
export function Repairs({ robot, menders }: { robot: LiveFighter; menders: Mender[] }): ReactElement {
  const { components, damaged } = robot.sheet.robot!;
  const { used, drawn } = robot.vitals;
  return (
    <>
      <Mending robot={robot} menders={menders} />
      {components.length > 0 && (
        <Card title="Damaged components" note="A critical marks one by itself">
          {components.map((one) => {
            const isOut = damaged.some(({ key }) => key === one.key);
            return (
              <div key={one.key}>
                <Switch
                  className="w-full max-sm:min-h-11"
                  label={one.name}
                  checked={isOut}
                  onChange={(isOn) => robot.send(robotCommands.mark(one.key, isOn))}
                />
                {isOut && <p className="pb-1 text-xs text-bad">{one.effect}</p>}
              </div>
            );
          })}
        </Card>
      )}
      {(used ?? drawn) && (
        <div className="flex items-center gap-2">
          <p className="flex-1 text-xs text-muted">It has used explosives or cells. Pay for new ones yourself.</p>
          <Button className="max-sm:min-h-11" onClick={() => robot.send(robotCommands.restock())}>
            Restock
          </Button>
        </div>
      )}
    </>
  );
}
