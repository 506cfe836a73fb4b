import type { ReactNode } from 'react';
import type { Match } from '#gm/awards/match.ts';
import { MATCH_WORDS } from '#gm/awards/words.ts';
import { Card } from '#sheet/screens/card.tsx';
import { Badge } from '#ui/badge.tsx';

/** In a review: each award on the sheet against the GM's own, whatever needs a look first. */
export function MatchCard({ matches }: { matches: Match[] }): ReactNode {
  if (matches.length === 0) return undefined;
  const isAlarm = ({ state, isApproved }: Match): boolean => MATCH_WORDS[state].tone === 'bad' && !isApproved;
  const rank = (match: Match): number => (isAlarm(match) ? 0 : match.state === 'matches' ? 2 : 1);
  return (
    <Card title="Awards" rulings={['R155']} className={matches.some(isAlarm) ? 'border-bad/60' : undefined}>
      <ul className="divide-y divide-line/60">
        {matches
          .toReversed()
          .toSorted((a, b) => rank(a) - rank(b))
          .map((match, index) => {
            const { label, tone } = MATCH_WORDS[match.state];
            return (
              <li key={index} className="space-y-0.5 py-2">
                <p className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
                  <b className="min-w-0 font-semibold">{match.title}</b>
                  <Badge tone={match.isApproved && tone !== 'good' ? 'neutral' : tone}>
                    {label}
                    {match.isApproved && tone !== 'good' && ', and approved'}
                  </Badge>
                </p>
                {match.given && <p className="text-muted">You gave {match.given}</p>}
                {match.differences.map((text, line) => (
                  <p key={line} className={isAlarm(match) ? 'font-medium text-bad' : undefined}>
                    {text}
                  </p>
                ))}
              </li>
            );
          })}
      </ul>
    </Card>
  );
}
