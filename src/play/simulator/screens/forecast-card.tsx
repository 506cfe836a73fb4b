import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { buildsOf } from '#play/encounter/builds.ts';
import type { Combatant, Encounter } from '#play/encounter/encounter.ts';
import type { Act } from '#play/encounter/participant.ts';
import { Card } from '#play/encounter/screens/card.tsx';
import { Button } from '#ui/button.tsx';
import { Forecast } from './forecast.tsx';

function whyNot(fighters: Combatant[]): string | undefined {
  if (!fighters.some(({ side }) => side === 'opponents')) return 'Add foes, and see how the party would fare.';
  if (!fighters.some(({ side }) => side === 'party')) return 'It needs a party to fight against.';
  return undefined;
}

type ForecastCardProps = Pick<Encounter, 'fighters' | 'campaign'> & { act: Act };

/** `fighters` are all who would be in the fight, the party too. */
export function ForecastCard({ fighters, campaign, act }: ForecastCardProps): ReactElement {
  const [isAsked, setAsked] = useState(false);
  const reason = whyNot(fighters);
  if (isAsked && !reason) {
    const builds = buildsOf({ fighters, campaign });
    const contestants = fighters.map((entry) => ({ entry, rules: builds.get(entry.id)!.rules }));
    return (
      <Card title="Simulation">
        <Forecast contestants={contestants} act={act} />
      </Card>
    );
  }
  const button = (
    <Button className="max-sm:min-h-11" disabled={!!reason} onClick={() => setAsked(true)}>
      <Dices /> Simulate
    </Button>
  );
  return (
    <Card title="Simulation" actions={button}>
      <p className="text-muted">{reason ?? 'Fight it a thousand times against the party as they are now.'}</p>
    </Card>
  );
}
