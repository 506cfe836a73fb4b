import { type ReactElement, useState } from 'react';
import type { LiveFighter } from '#play/live-fighter.ts';
import { classes } from '#ui/classes.ts';
import { Segmented } from '#ui/segmented.tsx';
import { DevicesInPlay } from '#systems/technomancy/devices/screens/play.tsx';
import { workingDrones } from '#systems/technomancy/drones/play.ts';
import { DronesInPlay } from '#systems/technomancy/drones/screens/play.tsx';
import { RunningCard } from './running-card.tsx';
import { choicesIn } from '#systems/technomancy/stored.ts';
import { heldBy } from '#systems/technomancy/techniques/held.ts';
import { TechniquesInPlay } from '#systems/technomancy/techniques/screens/play.tsx';

/** One subject at a time on a phone. */
export function Play({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { rules, sheet } = fighter;
  const choices = choicesIn(sheet);
  const hasTechniques = heldBy(rules, choices).some(({ technique }) => technique.weapon || technique.console);
  const hasDevices = choices.devices?.some(({ finished }) => finished) || choices.workshop?.converters?.length;
  const subjects = [
    { label: 'Techniques', Cards: TechniquesInPlay, has: hasTechniques },
    { label: 'Devices', Cards: DevicesInPlay, has: hasDevices },
    { label: 'Drones', Cards: DronesInPlay, has: workingDrones(rules, choices).length },
  ].filter(({ has }) => has);
  const [chosen, setChosen] = useState<string>();
  const shown = subjects.find(({ label }) => label === chosen) ?? subjects[0];
  if (!shown) {
    return (
      <p className="col-span-full text-muted">
        Nothing to use yet. Learn a technique, finish a device or build a drone on the Technomancy step.
      </p>
    );
  }
  return (
    <>
      {subjects.length > 1 && (
        <Segmented
          label="Subject"
          size="sm"
          className="col-span-full lg:hidden"
          value={shown.label}
          onChange={setChosen}
          options={subjects.map(({ label }) => ({ value: label, label }))}
        />
      )}
      {subjects.some(({ Cards }) => Cards !== DronesInPlay) && <RunningCard fighter={fighter} />}
      {subjects.map(({ label, Cards }) => (
        <div key={label} className={classes('contents', label !== shown.label && 'max-lg:hidden')}>
          <Cards fighter={fighter} />
        </div>
      ))}
    </>
  );
}
