import { Activity, Radiation, Shield, TriangleAlert, Wrench } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Rollable } from '#play/check.ts';
import { Marks, marksOf } from '#play/encounter/screens/marks.tsx';
import type { LiveFighter } from '#play/live-fighter.ts';
import { DefendDialog } from '#play/screens/attack/defend-dialog.tsx';
import { CellsCard } from '#play/screens/cells-card.tsx';
import { Attacks, WeaponRow } from '#play/screens/combat-cards.tsx';
import { ConditionsCard } from '#play/screens/conditions-card.tsx';
import { HazardDialog } from '#play/screens/hazards/hazard-dialog.tsx';
import { MovementCard } from '#play/screens/movement-card.tsx';
import { rollableOf, RollButton, StartRoll } from '#play/screens/roll-button.tsx';
import { RollDialog } from '#play/screens/roll-dialog.tsx';
import { SwitchesCard } from '#play/screens/switches.tsx';
import { TechnologyCard } from '#play/screens/technology/technology-card.tsx';
import { VitalsPanel } from '#play/screens/vitals-panel.tsx';
import { Card } from '#sheet/screens/card.tsx';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Controls } from './controls.tsx';
import { Repairs } from './repairs.tsx';

const DIALOGS = [
  { id: 'defend', label: 'Defend', Glyph: Shield },
  { id: 'state', label: 'Conditions', Glyph: Activity },
  { id: 'hazards', label: 'Hazards', Glyph: Radiation },
  { id: 'repairs', label: 'Repair', Glyph: Wrench },
] as const;

function Rolls({ robot }: { robot: LiveFighter }): ReactElement {
  const { values, machine, robot: now } = robot.sheet;
  const skills = now?.control === 'ai' ? (machine as RobotSheet).skills.map(({ id }) => values[id]!) : [];
  const rolls = { Defence: values.defence, Resistance: values['physical-resistance'] };
  return (
    <div className="grid grid-cols-3 gap-1.5">
      {[...Object.entries(rolls), ...skills.map((one) => [one.name, one] as const)].map(([label, value]) => (
        <RollButton key={value.id} fighter={robot} label={label} rollable={rollableOf(value)} />
      ))}
    </div>
  );
}

/** A robot on its owner's play sheet. It fights through the dialogs that a person does. */
export function RobotCard({ owner, robot }: { owner: LiveFighter; robot: LiveFighter }): ReactElement {
  const { name, sheet, vitals } = robot;
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]['id']>();
  const [rollable, setRollable] = useState<Rollable>();
  const close = (): void => setDialog(undefined);
  const [hands, ...mounted] = sheet.weapons;
  return (
    <StartRoll value={setRollable}>
      <Attacks fighter={robot}>
        <Card title={name} note={sheet.title !== name && sheet.title}>
          <div className="space-y-2.5">
            <Controls robot={robot} />
            <VitalsPanel fighter={robot} of={name} />
            <div className="flex flex-wrap gap-1 empty:hidden">
              <Marks marks={marksOf(robot)} />
            </div>
            <Rolls robot={robot} />
            <div className="grid grid-cols-4 gap-1">
              {DIALOGS.map(({ id, label, Glyph }) => {
                const isDue = id === 'defend' && !!vitals.incoming;
                const words = isDue ? 'Take the hit' : label;
                return (
                  <Button
                    key={id}
                    aria-label={`${name}: ${words}`}
                    variant={isDue ? 'danger' : undefined}
                    className="h-auto! flex-col gap-0.5! px-0! py-1.5 text-xs!"
                    onClick={() => setDialog(id)}
                  >
                    {isDue ? <TriangleAlert /> : <Glyph />} {words}
                  </Button>
                );
              })}
            </div>
            <ul className="divide-y border-t pt-2.5">
              {[...mounted, hands!].map((weapon) => (
                <WeaponRow key={weapon.key} fighter={robot} weapon={weapon} />
              ))}
            </ul>
          </div>
        </Card>
        {dialog === 'defend' && <DefendDialog fighter={robot} onClose={close} />}
        {dialog === 'hazards' && <HazardDialog fighter={robot} onClose={close} />}
        {(dialog === 'state' || dialog === 'repairs') && (
          <Dialog open onOpenChange={close} title={name}>
            <div className="space-y-3">
              {dialog === 'repairs' ? (
                <Repairs robot={robot} menders={owner.sheet.standalone ? [] : [{ id: 'owner', fighter: owner }]} />
              ) : (
                <>
                  <ConditionsCard fighter={robot} />
                  <MovementCard fighter={robot} />
                  <CellsCard fighter={robot} />
                  <TechnologyCard fighter={robot} />
                  <SwitchesCard fighter={robot} />
                </>
              )}
            </div>
          </Dialog>
        )}
      </Attacks>
      {rollable && <RollDialog fighter={robot} rollable={rollable} onClose={() => setRollable(undefined)} />}
    </StartRoll>
  );
}
