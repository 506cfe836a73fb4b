import { Flag } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { Emblem } from '#ui/emblem.tsx';
import { aboutLine } from '#documents/summary-text.ts';
import { Verdict } from './verdict.tsx';
import { CharacteristicTile } from './tiles.tsx';
import type { Outline } from '#sheet/model/outline.ts';
import { blocksIn, pullOut } from '#sheet/model/parts.ts';
import { countProblems } from '#core/engine/severity.ts';

/** A longer name is set smaller. */
const SHORT_NAME = 24;

interface SheetHeaderProps {
  outline: Outline;
  action?: ReactNode;
  verdict?: ReactNode;
}

export function SheetHeader({ outline, action, verdict }: SheetHeaderProps): ReactElement {
  const { character, sheet, sections } = outline;
  const [[characteristics]] = pullOut(blocksIn(sections, 'combat'), ['characteristics']);
  const name = character.name?.trim() || 'Unnamed';
  const player = character.player?.trim();
  return (
    <header className="panel grid items-center gap-x-8 gap-y-4 bg-linear-to-br from-accent-soft/70 to-panel to-45% p-3.5 @2xl:p-5 @6xl:grid-cols-[minmax(0,1fr)_41rem]">
      <div className="flex min-w-0 items-center gap-4 @2xl:gap-5">
        <Emblem
          portrait={character.portrait}
          icon={(sheet.standalone ?? sheet.race)?.icon}
          className="size-22 self-start @2xl:size-32"
        />
        <div className="min-w-0">
          <h1
            className={classes(
              'font-display font-bold',
              name.length > SHORT_NAME ? 'text-lg/6 @2xl:text-2xl/7' : 'text-2xl/7 @2xl:text-4xl/10',
            )}
          >
            {name}
          </h1>
          <p className="mt-1 @2xl:text-base">
            {aboutLine({ line: sheet.title, level: sheet.standalone ? undefined : sheet.level })}
          </p>
          <div className="mt-2 flex flex-wrap items-center gap-x-2 gap-y-1">
            {action}
            {verdict ?? <Verdict {...countProblems(sheet.problems)} />}
            {!verdict && sheet.campaign && (
              <Badge tone="violet" className="max-w-full">
                <Flag aria-label="Campaign" /> <span className="truncate">{sheet.campaign}</span>
              </Badge>
            )}
            {player && <p className="min-w-0 text-xs text-muted">Played by {player}</p>}
          </div>
        </div>
      </div>
      {characteristics && (
        <div
          role="group"
          aria-label={characteristics.title}
          className="grid grid-cols-4 gap-1.5 @2xl:grid-cols-8 @2xl:gap-2"
        >
          {characteristics.figures?.map((figure) => (
            <CharacteristicTile key={figure.id} figure={figure} />
          ))}
        </div>
      )}
    </header>
  );
}
