import type { ReactElement } from 'react';
import { writeAt } from '../../../character/edits.ts';
import type { Path } from '../../../character/schema.ts';
import { placeOf } from '../../../components/reveal.ts';
import { isWithin } from '../../../engine/problems.ts';
import { titleOf } from '../../../rules/lookups.ts';
import { edit, useSheet } from '../../../store/open-character.ts';
import { Notice } from '../../../ui/notice.tsx';

/** The members of a list that these rules do not know. They have no card, so they are shown here. */
export function UnknownPicks({ listPath }: { listPath: Path }): ReactElement[] {
  return useSheet()
    .problems.filter(
      ({ code, path }) =>
        (code === 'unknown-id' || code === 'switched-off') &&
        isWithin(path, listPath) &&
        path.length === listPath.length + 1,
    )
    .map(({ severity, message, subject, path }) => (
      <Notice key={path.join()} tone={severity} {...placeOf(path)}>
        {message}{' '}
        <button
          type="button"
          className="link"
          onClick={() => edit(`Remove ${titleOf(subject)}`, (draft) => writeAt(draft, path, undefined))}
        >
          Remove it
        </button>
      </Notice>
    ));
}
