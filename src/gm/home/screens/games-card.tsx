import { ChevronRight, type LucideIcon, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { LIMITS } from '#core/character/limits.ts';
import { counted } from '#core/rules/format.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { games } from '#gm/home/documents.ts';
import { type Game, gameName, HOME_LIMITS, type Kept, readGame } from '#gm/home/records.ts';
import { dayName, dayOf, history, nextGame } from '#gm/home/games.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { NumberField } from '#ui/number-field.tsx';
import { TextField } from '#ui/text-field.tsx';
import { HomeCard, ROW, ROW_TITLE } from './home-card.tsx';
import { NotesField } from './notes-field.tsx';

const SHOWN = 6;

/** An encounter that was ended, or an award that was given. */
export interface GameEvent {
  id: string;
  at: number;
  kind: 'Encounter' | 'Award';
  name: string;
  Glyph: LucideIcon;
  href?: string;
}

function Events({ events, withDates }: { events: GameEvent[]; withDates?: boolean }): ReactElement {
  return (
    <ul className="empty:hidden">
      {events.map(({ id, at, kind, name, Glyph, href }) => (
        <li key={kind + id} className="relative flex min-h-11 items-center gap-2 sm:min-h-7">
          <Glyph className="size-4 shrink-0 text-muted" />
          <p className="min-w-0">
            <span className="text-muted">{kind}:</span>{' '}
            {href ? (
              <Link href={href} className="link after:absolute after:inset-0">
                <bdi>{name}</bdi>
              </Link>
            ) : (
              <bdi>{name}</bdi>
            )}
            {withDates && <span className="text-muted">, {dayName(dayOf(at))}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}

function GameForm({ id, data, events }: Kept<Game> & { events: GameEvent[] }): ReactElement {
  const set = (fields: Partial<Game>): boolean => games.change(id, (draft) => Object.assign(draft, fields));
  // A date or a number that is half typed is not kept.
  const [typed, setTyped] = useState<{ date?: string; isNumberEmpty?: boolean }>({});
  function typeDate(date: string): void {
    setTyped({ date });
    if (date >= '1970' && 'data' in readGame({ ...data, date })) set({ date });
  }
  function typeNumber(number: number | undefined): void {
    setTyped({ isNumberEmpty: number === undefined });
    if (number !== undefined) set({ number });
  }
  return (
    <div role="group" aria-label={`Game ${data.number}`} className="space-y-3 pt-1 pb-3 sm:pl-7">
      <div
        className="grid grid-cols-[5rem_minmax(0,1fr)] gap-2 sm:grid-cols-[5rem_10rem_minmax(0,1fr)]"
        onBlur={() => setTyped({})}
      >
        <NumberField
          label="Number"
          max={HOME_LIMITS.gameNumber}
          value={typed.isNumberEmpty ? undefined : data.number}
          onChange={typeNumber}
        />
        <TextField
          label="Date"
          type="date"
          max="9999-12-31"
          value={typed.date ?? data.date}
          onChange={({ target }) => typeDate(target.value)}
        />
        <TextField
          label="Title"
          className="max-sm:col-span-full"
          maxLength={LIMITS.lineLength}
          value={data.title ?? ''}
          onChange={({ target }) => set({ title: target.value })}
        />
      </div>
      <NotesField
        label="What happened"
        placeholder="Only you see this"
        notes={data.notes}
        onChange={(recipe) => games.change(id, recipe)}
      />
      <Events events={events} />
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-muted">
          It lists the encounters ended and awards given from its date until the next game.
        </p>
        <Button
          size="sm"
          variant="ghost"
          onClick={() =>
            void removeDocuments([['game', id]], `Deleted ${gameName(data)}. Its encounters and awards stay.`)
          }
        >
          <Trash2 /> Delete the game
        </Button>
      </div>
    </div>
  );
}

function tally(events: GameEvent[]): string[] {
  return Object.entries(Object.groupBy(events, ({ kind }) => kind)).map(([kind, all]) =>
    counted(all.length, kind.toLowerCase()),
  );
}

interface GamesCardProps {
  deskId: string;
  played: Kept<Game>[];
  events: GameEvent[];
}

export function GamesCard({ deskId, played, events }: GamesCardProps): ReactElement {
  const { games: all, before } = history(played, events);
  const [openId, open] = useState(() => all.find(({ data }) => data.date === dayOf(Date.now()))?.id);
  const [isWhole, setWhole] = useState(false);
  return (
    <HomeCard
      title="Games so far"
      empty={
        all.length === 0 &&
        'Add a game each time you play. It holds your notes, and gathers that day’s encounters and awards.'
      }
      actions={
        <Button size="sm" onClick={() => open(games.add(nextGame(deskId, played, Date.now())))}>
          <Plus /> New game
        </Button>
      }
    >
      <ul className="empty:hidden">
        {all
          .filter(({ id }, index) => isWhole || index < SHOWN || id === openId)
          .map((game) => {
            const isOpen = game.id === openId;
            return (
              <li key={game.id}>
                <div className={classes(ROW, 'flex-wrap gap-y-0')}>
                  <ChevronRight className={classes('size-4 shrink-0 text-muted', isOpen && 'rotate-90')} />
                  <button
                    type="button"
                    aria-expanded={isOpen}
                    className={classes(ROW_TITLE, 'flex-1 basis-48')}
                    onClick={() => open(isOpen ? undefined : game.id)}
                  >
                    {gameName(game.data)}
                  </button>
                  <p className="text-xs text-muted max-sm:w-full max-sm:pl-7">
                    {[...tally(game.events), dayName(game.data.date)].join(' · ')}
                  </p>
                </div>
                {isOpen && <GameForm {...game} />}
              </li>
            );
          })}
      </ul>
      {before.length > 0 && (
        <div role="group" aria-label="In no game" className="border-t pt-2">
          <h3 className="eyebrow mb-1">In no game</h3>
          <Events withDates events={isWhole ? before : before.slice(-SHOWN)} />
        </div>
      )}
      {Math.max(all.length, before.length) > SHOWN && (
        <Button size="sm" variant="ghost" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show the latest only' : 'Show earlier ones'}
        </Button>
      )}
    </HomeCard>
  );
}
