import type { ReactElement } from 'react';

/** What an entry is, and then what it does in this character's numbers. */
export function Description({ summary, effects }: { summary: string; effects: string[] }): ReactElement {
  return (
    <>
      <p className="mt-0.5 text-[0.8125rem] text-muted">{summary}</p>
      {effects.length > 0 && (
        <ul className="mt-1.5 flex flex-wrap gap-1 text-xs">
          {effects.map((effect, index) => (
            <li key={index} className="min-w-0 rounded-md bg-raised px-1.5 py-0.5">
              {effect}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
