import type { ReactElement } from 'react';
import { writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { isWithin } from '#core/engine/problems.ts';
import { entryName } from '#core/rules/lookups.ts';
import { useEdit, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';

/** The members of a list that these rules do not know. They have no card, so they are shown here. */
export function UnknownPicks({ listPath }: { listPath: Path }): ReactElement[] {
  const edit = useEdit();
  const rules = useRules();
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
          onClick={() => edit(`Remove ${entryName(rules, subject)}`, (draft) => writeAt(draft, path, undefined))}
        >
          Remove it
        </button>
      </Notice>
    ));
}
