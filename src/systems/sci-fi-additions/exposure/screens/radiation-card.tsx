import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Card } from '#sheet/screens/card.tsx';
import { counted } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Switch } from '#ui/switch.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { dosesOf, isShown, isWarned, tallyFigures } from '#systems/sci-fi-additions/exposure/radiation.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { ZoneFields } from './zone-fields.tsx';
import { ButtonRow } from './button-row.tsx';

/** Nothing here reaches the log until it is revealed. */
function Secrets({ fighter }: InPlay): ReactElement {
  const { data, state, send } = fighter;
  const { radiation, hiddenTally = 0 } = state;
  const symptoms = data.exposure.radiation.symptoms.map((one) => ({ ...one, isDone: isShown(fighter, one.id) }));
  return (
    <div className="space-y-2.5 rounded-xl bg-raised px-3 pt-1.5 pb-3">
      <Switch label="Exposed to radiation" checked={!!radiation} onChange={(isIn) => send(sciFi.setRadiation(isIn))} />
      {radiation && <ZoneFields fighter={fighter} place="radiation" zone={radiation} />}
      <Figures of="Radiation" figures={tallyFigures(fighter)} />
      <Button
        variant="primary"
        className="w-full"
        aria-disabled={hiddenTally <= 0}
        onClick={() => hiddenTally > 0 && send(sciFi.revealTally())}
      >
        Reveal the tally
      </Button>
      <ButtonRow label="Show a symptom" things={symptoms} onPress={(id) => send(sciFi.showSymptom(id))} />
    </div>
  );
}

function Remedy({ fighter }: InPlay): ReactElement | undefined {
  const { rules, data, send } = fighter;
  const { left, carried } = dosesOf(fighter);
  if (carried === 0) return undefined;
  const name = entryName(rules, data.kit.remedy.id);
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <p className="min-w-24 flex-1">
        {name}{' '}
        <span className="block text-xs text-muted">
          {left} of {counted(carried, 'dose')} left
        </span>
      </p>
      {left < carried && (
        <Button variant="ghost" onClick={() => send(sciFi.restock(), `${name} restocked`)}>
          Restock
        </Button>
      )}
      <Button aria-disabled={left === 0} onClick={() => left > 0 && send(sciFi.takeDose())}>
        Take a dose
      </Button>
    </div>
  );
}

export function RadiationCard({ fighter }: InPlay): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title="Radiation" rulings={['S8', 'S47']}>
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
