import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { stepLink } from '#ui/links.ts';
import { SheetView } from '#sheet/screens/sheet-view.tsx';
import { planOf, useFile } from '#documents/screens/open-character.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { buttonClass } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { REPEATS } from '#ui/ignore-double-clicks.ts';
import { Select } from '#ui/select.tsx';
import { stageAt } from './stages.ts';

export function PastSheet({ index }: { index: number }): ReactElement {
  const file = useFile();
  const [, navigate] = useLocation();
  const { character, sheet, planned } = stageAt(file, index);
  const now = sheetOf(file).level;
  const levels = sheetOf(planOf(file)).levels.map(({ level }) => level);

  // Back leads to the timeline, however many levels were leafed through.
  function show(level: number | undefined): void {
    if (level !== undefined) navigate(stepLink(file.id, 'timeline', level), { replace: true });
  }

  return (
    <div className="space-y-3">
      <nav aria-label="Levels" className="flex items-center gap-1">
        <Link href={stepLink(file.id, 'timeline')} className={`${buttonClass()} mr-auto`}>
          <ArrowLeft /> Timeline
        </Link>
        <IconButton
          {...REPEATS}
          label="Level before"
          aria-disabled={index === 0}
          onClick={() => show(levels[index - 1])}
        >
          <ChevronLeft />
        </IconButton>
        <Select
          label="Level"
          hideLabel
          value={sheet.level}
          options={levels.map((level) => ({
            value: level,
            label: `Level ${level}`,
            group: level > now ? 'Planned' : undefined,
          }))}
          onChange={({ target }) => show(Number(target.value))}
        />
        <IconButton
          {...REPEATS}
          label="Level after"
          aria-disabled={index === levels.length - 1}
          onClick={() => show(levels[index + 1])}
        >
          <ChevronRight />
        </IconButton>
      </nav>
      <SheetView character={character} sheet={sheet}>
        <Notice tone="hint">
          {planned ? `As planned for level ${sheet.level}.` : `As at the end of level ${sheet.level}.`} Gear and
          technology belong to no level, so they are left out. Experience and the log are as they are now.{' '}
          <Link href={stepLink(file.id, 'abilities', sheet.level)} className="link">
            Edit this level
          </Link>
        </Notice>
      </SheetView>
    </div>
  );
}
