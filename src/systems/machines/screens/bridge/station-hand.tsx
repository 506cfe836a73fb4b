import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber, signed } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { sum } from '#core/engine/values/stages.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Hand } from '#systems/machines/crew.ts';
import { crewCommands } from '#systems/machines/play/crew/commands.ts';
import { ASKS_FOR } from '#systems/machines/play/crew/crewed.ts';
import { figureAt, handsOn, type Station } from '#systems/machines/ship/stations.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { Switch } from '#ui/switch.tsx';

interface StationHandProps {
  ship: LiveFighter;
  station: Station;
}

const SOURCES: Record<Hand['source'], string> = {
  live: 'own figures count, with their wounds, fatigue and conditions.',
  copy: 'figures are those that came with the ship, since they are not here themselves.',
  typed: 'figures were typed in with the ship.',
};

function Choice({ ship, station, close }: StationHandProps & { close: () => void }): ReactElement {
  const { rules, send } = ship;
  const { stations } = ship.sheet.ship!;
  const { id, role, hand, isPilots } = station;
  const own = isPilots ? undefined : hand;
  const others = handsOn(ship.sheet.ship!).filter(({ who }) => who !== own?.who);
  const placeOf = ({ who }: Hand): string =>
    stations.find((one) => !one.isPilots && one.hand?.who === who)?.name ?? 'No station';
  function take(who?: string): void {
    close();
    send(crewCommands.take(id, who));
  }
  const look = 'h-auto! min-h-11 justify-between! gap-4! px-2! py-1 text-left whitespace-normal!';
  return (
    <div className="grid w-72 max-w-full gap-1">
      <p className="text-xs text-muted">
        {isPilots && 'It has nobody of its own, so the pilot works it. '}
        {hand ? `${hand.name}’s ${SOURCES[hand.source]}` : 'Nobody is at it.'}
      </p>
      {own && own.source !== 'live' && (
        <Switch
          label="Out of action"
          className="w-full max-sm:min-h-11"
          checked={!!own.out}
          onChange={(isOut) => send(crewCommands.setOut(own.who, isOut))}
        />
      )}
      {others.length > 0 && <p className="eyebrow mt-1">Put someone else here</p>}
      {others.map((one) => (
        <Button key={one.who} variant="ghost" className={look} disabled={!!one.out} onClick={() => take(one.who)}>
          <span className="min-w-0 wrap-anywhere text-ink">
            {one.name} <span className="block text-xs font-normal text-muted">{one.out ?? placeOf(one)}</span>
          </span>
          {!one.out && (
            <span className="shrink-0 text-xs font-normal">
              {valueName(rules, ASKS_FOR[role])}{' '}
              {formatNumber(figureAt(rules, { ...station, hand: one }, ASKS_FOR[role]).total)}
            </span>
          )}
        </Button>
      ))}
      {own && role !== 'pilot' && (
        <Button variant="ghost" className={look} onClick={() => take()}>
          Leave it to the pilot
        </Button>
      )}
    </div>
  );
}

/** For a station's heading: who is there, their state, and the choice of someone else. */
export function StationHand({ ship, station }: StationHandProps): ReactElement {
  const { name, role, hand, isPilots } = station;
  const ailments = hand?.inPlay?.[ASKS_FOR[role]] ?? [];
  const change = sum(ailments);
  const who = hand?.name ?? 'Nobody';
  return (
    <span className="flex min-w-0 items-center gap-1">
      <Popover
        label={`${name}’s station`}
        aria-label={`${name}: ${who}`}
        title="Who is at this station"
        className={`${buttonClass({ variant: 'ghost', size: 'sm' })} min-w-0 shrink! gap-1! px-1.5! max-sm:min-h-11`}
        content={(close) => <Choice {...{ ship, station, close }} />}
      >
        <span className={`truncate ${isPilots || !hand ? 'font-normal' : 'text-ink'}`}>{who}</span>
        <ChevronDown />
      </Popover>
      {hand?.out ? (
        <Badge tone="bad" className="shrink-0 py-0!">
          {hand.out}
        </Badge>
      ) : (
        change !== 0 && (
          <Badge
            tone={change < 0 ? 'warn' : 'good'}
            className="shrink-0 py-0!"
            title={ailments.map(({ label, amount }) => `${label} ${signed(amount)}`).join(', ')}
          >
            {signed(change)}
          </Badge>
        )
      )}
    </span>
  );
}
