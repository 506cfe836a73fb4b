import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Emblem } from '#ui/emblem.tsx';
import { aboutLine } from '#documents/summary-text.ts';
import { isError } from '#core/engine/severity.ts';
import { IconButton } from '#ui/icon-button.tsx';
import { remove } from './actions.ts';
import { Flags, Standing } from './case-badges.tsx';
import type { Case } from '#gm/review/case.ts';
import { Questions } from './questions.tsx';
import { reviewLink } from '#ui/links.ts';

export function About({ one: { sheet, character } }: { one: Case }): ReactElement {
  return (
    <p className="text-muted">
      {aboutLine({ line: sheet.title, level: sheet.standalone ? undefined : sheet.level })}
      {character.player && (
        <>
          {' '}
          · <bdi>{character.player}</bdi>
        </>
      )}
    </p>
  );
}

export function CaseRow({ one, namesake }: { one: Case; namesake?: Case }): ReactElement {
  const { id, name, character, sheet } = one;
  const problem = sheet.problems.find(isError);
  return (
    <li
      aria-label={name}
      className="panel relative grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 gap-y-2 p-3 wrap-break-word transition-colors hover:border-accent @3xl:grid-cols-[auto_17rem_minmax(0,1fr)_auto]"
    >
      <Emblem portrait={character.portrait} icon={sheet.race?.icon} className="size-14" />
      <div>
        <h2 className="font-display text-lg/6 font-bold">
          <Link href={reviewLink(one.id)} className="after:absolute after:inset-0">
            {name}
          </Link>
        </h2>
        <About one={one} />
      </div>
      <IconButton
        label={`Remove ${name}`}
        className="relative @3xl:col-start-4 @3xl:row-start-1"
        onClick={() => remove(id, name)}
      >
        <Trash2 />
      </IconButton>
      <div className="space-y-1.5 @max-3xl:col-span-full">
        <Standing one={one} />
        {problem && <p className="line-clamp-2 text-[0.8125rem]">{problem.message}</p>}
        <Flags one={one} />
      </div>
      <Questions one={one} namesake={namesake} />
    </li>
  );
}
