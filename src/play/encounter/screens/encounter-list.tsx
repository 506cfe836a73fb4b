import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import type { Encounter } from '#play/encounter/encounter.ts';
import { deskOf, encounterName } from '#play/encounter/filing.ts';
import { rowId, rowName } from '#play/encounter/rows.ts';
import { Badge } from '#ui/badge.tsx';
import { timeAgo } from '#ui/time-ago.ts';
import { addressOf } from './actions.ts';
import { THUMBS } from './card.tsx';
import { EncounterMenu } from './encounter-menu.tsx';
import { useEncounters } from './use-encounters.ts';

const MOST_NAMED = 4;

/** "Thug × 4 and Ravager". */
function foesOf({ fighters }: Encounter): string {
  const foes = fighters.filter(({ side }) => side === 'opponents');
  const names = [...new Set(foes.map(rowId))].map((id) => {
    const row = foes.filter((one) => rowId(one) === id);
    return `${rowName(row[0]!)}${row.length > 1 ? ` ×\u00A0${row.length}` : ''}`;
  });
  const others = names.length - MOST_NAMED;
  return allOf(others > 1 ? [...names.slice(0, MOST_NAMED), `${others} others`] : names) || 'No foes';
}

function Standing({ encounter: { stage, round, endedAt } }: { encounter: Encounter }): ReactElement | undefined {
  if (stage === 'prepared') return undefined;
  if (stage === 'running') return <Badge tone="accent">Round {formatNumber(round)}</Badge>;
  return <Badge>{[counted(round, 'round'), endedAt && timeAgo(endedAt)].filter(Boolean).join(' · ')}</Badge>;
}

/** The open desk's, at these stages. Nothing, if there are none. */
export function EncounterList({ only }: { only: Encounter['stage'][] }): ReactElement | undefined {
  const { campaigns } = useDeskCampaign();
  const shown = useEncounters().filter(({ data }) => only.includes(data.stage));
  if (shown.length === 0) return undefined;
  return (
    <ul className={`space-y-2 ${THUMBS}`}>
      {shown.map((filed) => (
        <li
          key={filed.id}
          className="panel relative flex items-center gap-2 py-2.5 pr-2 pl-4 outline-offset-2 outline-accent transition-colors hover:border-accent has-[a:focus-visible]:outline-2"
        >
          <div className="min-w-0 flex-1 wrap-break-word">
            <p className="flex flex-wrap items-center gap-x-2">
              <Link
                href={addressOf(filed.id)}
                className="min-w-0 font-display text-base font-semibold outline-none after:absolute after:inset-0"
              >
                {encounterName(filed.data)}
              </Link>
              <Standing encounter={filed.data} />
              {filed.data.campaign !== deskOf(filed.data, campaigns) && (
                <Badge tone="warn">Its campaign is no longer here</Badge>
              )}
            </p>
            <p className="text-muted">{foesOf(filed.data)}</p>
          </div>
          <EncounterMenu filed={filed} />
        </li>
      ))}
    </ul>
  );
}
