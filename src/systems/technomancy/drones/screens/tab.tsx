import { type ReactElement, useState } from 'react';
import { addAt } from '#builder/screens/kit/preview/pointing.ts';
import { Section } from '#builder/screens/kit/section.tsx';
import { UnknownPicks } from '#builder/screens/kit/unknown-picks.tsx';
import { isWithin } from '#core/engine/problems.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { droneRules, dronesOf } from '#systems/technomancy/drones/drone.ts';
import { MOST_DRONES } from '#systems/technomancy/drones/schema.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { reveal, useWantedPath } from '#ui/reveal.ts';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import { ChassisCard } from './chassis-card.tsx';
import { DroneEditor } from './drone-editor.tsx';

function PlayAsDrone({ onBuilt }: { onBuilt: () => void }): ReactElement {
  const { id } = droneRules(useRules()).chassis.find(({ playable }) => playable)!;
  function become(): void {
    addAt('Play as an AI drone', pathTo('drones'), { id, played: true });
    onBuilt();
  }
  return (
    <div className="panel flex flex-wrap items-center gap-3 p-3.5">
      <Icon name="artificial-intelligence" className="size-9 text-accent" />
      <p className="min-w-44 flex-1 text-[0.8125rem] text-muted">
        With your GM’s leave, your character can be a drone: the standard one of level IV, with an AI. It costs nothing,
        but owns nothing and never heals. <Citation ruling="T69" />
      </p>
      <Button onClick={become}>Play as an AI drone</Button>
    </div>
  );
}

export function DronesTab(): ReactElement {
  const { rules, choices } = useTechnomancer();
  const drones = dronesOf(rules, choices);
  const count = choices.drones?.length ?? 0;
  const [open, setOpen] = useState(count === 1 ? choices.drones?.[0]?.uid : undefined);
  const wanted = useWantedPath();
  const sought = wanted && drones.find(({ path }) => isWithin(wanted, path))?.choice.uid;
  if (sought && sought !== open) setOpen(sought);
  const showNew = (): void => reveal(pathTo('drones', count));
  return (
    <div className="space-y-3" {...useKeptFocus(count)}>
      <UnknownPicks listPath={pathTo('drones')} />
      {drones.length > 0 && (
        <Section title="Your drones" note="Only a working drone holds tech points.">
          <ul className="space-y-2.5">
            {drones.map((drone) => {
              const { uid } = drone.choice;
              const toggle = (): void => setOpen(open === uid ? undefined : uid);
              return <DroneEditor key={uid} drone={drone} isOpen={open === uid} onToggle={toggle} />;
            })}
          </ul>
        </Section>
      )}
      <Section
        title="Build a drone"
        note="Learn Drones on the Techniques tab, then choose a chassis of up to that level."
      >
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(15.5rem,100%),1fr))] gap-2.5">
          {droneRules(rules).chassis.map((chassis) => (
            <ChassisCard key={chassis.id} chassis={chassis} onBuilt={showNew} />
          ))}
        </ul>
      </Section>
      {count < MOST_DRONES && !drones.some(({ choice }) => choice.played) && <PlayAsDrone onBuilt={showNew} />}
    </div>
  );
}
