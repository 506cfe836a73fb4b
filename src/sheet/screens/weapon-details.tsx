import type { ReactElement } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import type { Special, Weapon } from '#systems/gear/lines.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { Popover } from '#ui/popover.tsx';
import { Citation } from './citation.tsx';
import { Explained } from './explained.tsx';
import { Follows } from './follows.tsx';

export function SpecialChip({ special: { label, summary, page } }: { special: Special }): ReactElement {
  return (
    <Popover
      label={label}
      className="min-h-6 rounded-md border border-violet/30 bg-violet/8 px-1.5 text-left text-xs font-medium text-violet transition-colors hover:border-violet"
      content={() => (
        <>
          <p className="font-semibold">
            {label} <Citation page={page} />
          </p>
          <p className="mt-1 leading-relaxed text-muted">{summary}</p>
        </>
      )}
    >
      {label}
    </Popover>
  );
}

function Bands({ weapon: { name, bands }, range }: { weapon: Weapon; range: Value }): ReactElement {
  return (
    <span className="flex rounded-md bg-raised @max-xl:w-full">
      {bands.map(({ upTo, penalty }, index) => {
        const distance = upTo === undefined ? 'beyond' : `${formatNumber(upTo)} m`;
        const amount = penalty === 0 ? '±0' : signed(penalty);
        return (
          <Follows
            key={index}
            name={`${name}, Attack ${upTo === undefined ? 'beyond the last band' : `up to ${distance}`}`}
            text={penalty === 0 ? 'No penalty' : amount}
            from={range}
            how="Each band is one range increment long, and each after the first makes the shot harder."
            className="grow py-0.5 whitespace-nowrap @xl:px-2"
          >
            <span className="text-muted @max-xl:block">
              {upTo !== undefined && <span className="@max-xl:hidden">to </span>}
              {distance}
            </span>{' '}
            <b className="font-semibold">{amount}</b>
          </Follows>
        );
      })}
    </span>
  );
}

/** What only some weapons have: range, further figures, specials and notes. */
export function WeaponDetails({ weapon }: { weapon: Weapon }): ReactElement {
  const { name, range, rangeName, bands, electricalDamage, requiredStrength, strength, specials, notes } = weapon;
  const figures = [electricalDamage, strength, requiredStrength].filter((value) => value !== undefined);
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-xs pt-1.5 empty:hidden @5xl:pl-7">
      {rangeName && (
        <span>
          <span className="text-muted">{bands.length > 0 ? `${rangeName} range` : rangeName} </span>
          {range && (
            <Explained value={range} of={name}>
              <b className="font-semibold">{formatNumber(range.total)} m</b>
            </Explained>
          )}
        </span>
      )}
      {range && bands.length > 0 && <Bands weapon={weapon} range={range} />}
      {figures.map((value) => (
        <span key={value.id} className="font-semibold">
          <span className="font-normal text-muted">{value.name}</span> <Explained value={value} of={name} />
        </span>
      ))}
      {specials.map((special) => (
        <SpecialChip key={special.id} special={special} />
      ))}
      {notes.length > 0 && <p className="min-w-0 leading-relaxed text-muted">{notes.join(' · ')}</p>}
    </div>
  );
}
