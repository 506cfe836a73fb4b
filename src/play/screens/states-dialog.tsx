import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Command } from '#play/command.ts';
import { stateText } from '#play/condition-text.ts';
import { play } from '#play/fighter-commands.ts';
import { fireIn, flames } from '#play/fire.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { conditionsOf } from '#play/standing.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { classes } from '#ui/classes.ts';
import { Dialog } from '#ui/dialog.tsx';

interface Offer {
  name: string;
  text: string;
  under: string;
  isOn: boolean;
  /** What turns it on, or off. */
  command: Command;
}

function offersFor(fighter: LiveFighter): Offer[] {
  const { states, fire } = fighter.rules.tables;
  const { ship } = fighter.sheet;
  const rows = states.flatMap((row): Offer[] => {
    const held = conditionsOf(fighter).find(({ kind }) => kind === row.id);
    const command = held ? play.removeCondition(held.uid) : play.enterState(row.id);
    const { name, offeredUnder: under } = row;
    // A line for each figure.
    const text = row.helpless ? row.summary : stateText(fighter, row).replaceAll(/; | · /g, '\n');
    return under && (!ship || row.befallsVessels || held) ? [{ name, text, under, isOn: !!held, command }] : [];
  });
  const isOn = !!fireIn(fighter.vitals);
  if (ship && !isOn) return rows;
  const text = `Starts at level ${fire.rows[0]!.from}, and grows by ${fire.grows} a round`;
  const command = isOn ? flames.douse() : flames.ignite();
  return [...rows, { name: 'On fire', text, under: fire.offeredUnder, isOn, command }];
}

/** The table of states, one tap each. */
export function StatesDialog({ fighter, onClose }: { fighter: LiveFighter; onClose: () => void }): ReactElement {
  const offers = offersFor(fighter);
  function choose(command: Command): void {
    fighter.send(command);
    onClose();
  }
  return (
    <Dialog
      open
      size="lg"
      onOpenChange={onClose}
      title="Add a condition"
      description={
        <>
          For <bdi>{fighter.name}</bdi>. Its figures count in every roll. <Citation ruling="R98" />
        </>
      }
    >
      <div className="space-y-4">
        {[...new Set(offers.map(({ under }) => under))].map((heading) => (
          <div key={heading} role="group" aria-label={heading}>
            <h3 className="eyebrow mb-1.5 text-accent">{heading}</h3>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-1.5">
              {offers
                .filter(({ under }) => under === heading)
                .map(({ name, text, isOn, command }) => (
                  <button
                    key={name}
                    type="button"
                    aria-pressed={isOn}
                    className={classes(
                      'flex min-h-11 cursor-pointer flex-col rounded-lg border px-2.5 py-1.5 text-left transition-colors',
                      isOn ? 'border-accent bg-accent-soft' : 'border-line-strong/60 hover:bg-raised',
                    )}
                    onClick={() => choose(command)}
                  >
                    <span className="flex items-center gap-1 font-semibold">
                      {name} {isOn && <Check className="size-4 text-accent" />}
                    </span>{' '}
                    <span className="text-xs whitespace-pre-line text-muted">{text}</span>
                  </button>
                ))}
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
