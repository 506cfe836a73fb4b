import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { counted } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Switch } from '#ui/switch.tsx';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { act, Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { protectionIn } from '#systems/sci-fi-additions/exposure/protection.ts';
import {
  dosesOf,
  isShown,
  isWarned,
  revealTally,
  showSymptom,
  takeDose,
  tallyFigures,
} from '#systems/sci-fi-additions/exposure/radiation.ts';
import { ZoneFields } from './zone-fields.tsx';

/** Nothing here reaches the log until it is revealed. */
function Secrets({ fighter }: InPlay): ReactElement {
  const { rules, vitals, change } = fighter;
  const { type, minutes, symptoms } = dataOf(rules).exposure.radiation;
  const { radiation, hiddenTally = 0 } = stateOf(vitals);
  function setExposed(isExposed: boolean): void {
    change((draft) => {
      if (isExposed) stateIn(draft).radiation ??= { type, minutes };
      else delete stateIn(draft).radiation;
    });
  }
  return (
    <div className="space-y-2.5 rounded-xl bg-raised px-3 pt-1.5 pb-3">
      <Switch label="Exposed to radiation" checked={!!radiation} onChange={setExposed} />
      {radiation && (
        <ZoneFields
          fighter={fighter}
          zone={radiation}
          protection={protectionIn(fighter, radiation)}
          within={(state) => state.radiation}
        />
      )}
      <Figures of="Radiation" figures={tallyFigures(fighter)} />
      <Button
        variant="primary"
        className="w-full"
        aria-disabled={hiddenTally <= 0}
        onClick={() => hiddenTally > 0 && act(fighter, 'Radiation tells', (draft) => revealTally(fighter, draft))}
      >
        Reveal the tally
      </Button>
      <div role="group" aria-label="Show a symptom" className="space-y-1.5">
        <p className="text-xs font-medium text-muted">Show a symptom</p>
        <div className="flex flex-wrap gap-1.5">
          {symptoms.map((symptom) => {
            const [{ id, name }, isDone] = [symptom, isShown(vitals, symptom)];
            const show = (): void => change((draft) => showSymptom(fighter, draft, symptom), name);
            return (
              <Button key={id} size="sm" aria-disabled={isDone} onClick={() => !isDone && show()}>
                {name}
              </Button>
            );
          })}
        </div>
      </div>
    </div>
  );
}

function Remedy({ fighter }: InPlay): ReactElement | undefined {
  const { rules, vitals, change } = fighter;
  const { left, carried } = dosesOf(fighter);
  if (carried === 0) return undefined;
  const name = entryName(rules, dataOf(rules).kit.remedy.id);
  function take(): void {
    const outcome = takeDose(fighter, structuredClone(vitals));
    change((draft) => void takeDose(fighter, draft), `A dose of ${name}. ${outcome}.`);
  }
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <p className="min-w-24 flex-1">
        {name}{' '}
        <span className="block text-xs text-muted">
          {left} of {counted(carried, 'dose')} left
        </span>
      </p>
      {left < carried && (
        <Button variant="ghost" onClick={() => change((draft) => delete stateIn(draft).doses, `${name} restocked`)}>
          Restock
        </Button>
      )}
      <Button aria-disabled={left === 0} onClick={() => left > 0 && take()}>
        Take a dose
      </Button>
    </div>
  );
}

export function RadiationCard({ fighter }: InPlay): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title="Radiation" note={<Citation rulings={['S8', 'S47']} />}>
      <div className="space-y-2.5 pb-1">
        <div role="alert" className="empty:hidden">
          {isWarned(fighter) && <Notice tone="error">Your Hazard HUD warns of radiation.</Notice>}
        </div>
        <p className="text-xs text-muted">It does its harm unseen, until your GM reveals it.</p>
        <Remedy fighter={fighter} />
        <Button className="w-full" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? <EyeOff /> : <Eye />} For the GM’s eyes only
        </Button>
        {isOpen && <Secrets fighter={fighter} />}
      </div>
    </Card>
  );
}
