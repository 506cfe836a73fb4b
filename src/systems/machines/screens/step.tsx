import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { appendAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import { newUid } from '#core/character/uids.ts';
import { machineLink } from '#ui/links.ts';
import { counted } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { edit, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { StepHeader } from '#builder/screens/kit/step-header.tsx';
import type { WizardStep } from '#builder/screens/kit/step.ts';
import { useViewedMachine } from './viewed-machine.ts';
import { HangarFunds } from './hangar-funds.tsx';
import { KINDS } from './kinds.ts';
import { MachineCard } from './machine-card.tsx';
import type { MachineKind } from './machine-kind.ts';
import { MachinePage } from './machine-page.tsx';
import { ReadyMade } from './ready-made.tsx';

const GRID = 'grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-2.5';
/** Where overspending is filed: an owner's credits, an owner's tech points, a hangar's funds. */
const FUNDS_AT = ['gear', 'technology', 'hangar'];

function Bay({ kind, list, icon, about, readyMade }: MachineKind): ReactElement {
  const { id } = useCharacter();
  const machines = useSheet().machines.filter((machine) => machine.kind === kind);
  const [, navigate] = useLocation();
  const isFull = machines.length >= LIMITS.machines;

  function add(name: string, choices: object): void {
    const uid = newUid();
    edit(`Add ${name}`, (draft) => appendAt(draft, [list], { uid, ...choices }));
    navigate(machineLink(id, uid));
  }
  return (
    <Section title={titleOf(list)}>
      {machines.length > 0 && (
        <ul className={GRID}>
          {machines.map((machine) => (
            <MachineCard key={machine.uid} machine={machine} />
          ))}
        </ul>
      )}
      <div className="panel space-y-3 border-dashed p-3.5">
        <div className="flex flex-wrap items-center gap-3">
          <Icon name={icon} className="size-9 text-accent" />
          <p className="flex-1 basis-48 text-muted">{about}</p>
          <Button disabled={isFull} onClick={() => add(`a ${kind}`, {})}>
            <Plus /> New {kind}
          </Button>
        </div>
        {readyMade && !isFull && <ReadyMade list={list} designs={readyMade} onChoose={add} />}
      </div>
    </Section>
  );
}

function HangarScreen(): ReactElement {
  const machine = useViewedMachine();
  const { standalone, machines } = useSheet();
  if (machine) return <MachinePage machine={machine} />;
  return (
    <>
      <StepHeader title="Hangar">
        {standalone
          ? 'Ships and robots that belong to a party or a GM, with funds of their own.'
          : 'Build starships and robots with your own credits. Most characters start without any.'}
      </StepHeader>
      {standalone && <HangarFunds />}
      {machines.length > 0 && FUNDS_AT.map((key) => <ProblemsAt key={key} path={[key]} boxed />)}
      {KINDS.map((kind) => (
        <Bay key={kind.kind} {...kind} />
      ))}
    </>
  );
}

export const hangarStep: WizardStep = {
  id: 'hangar',
  name: 'Hangar',
  icon: 'spaceship',
  forMachines: true,
  budgets: ['credits', 'tech-points'],
  status: ({ machines }) =>
    machines.length > 1 ? counted(machines.length, 'machine') : (machines[0]?.name ?? 'Optional'),
  Screen: HangarScreen,
};
