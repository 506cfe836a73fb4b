import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { oneLine } from '#core/rules/format.ts';
import { Switch } from '#ui/switch.tsx';
import { Card } from './card.tsx';
import { isFresh, MemberMenu, MemberState, PartyRest } from './carried.tsx';
import { useMembers } from './use-members.ts';
import { usePartyMachines } from './use-party-machines.ts';

interface PartyCardProps {
  title?: string;
  absent?: string[];
  /** With this, each can be left out. */
  onAbsent?: (ids: string[]) => void;
}

/** How the party stands before its next fight. */
export function PartyCard({ title = 'The party', absent = [], onAbsent }: PartyCardProps): ReactElement {
  const members = useMembers();
  const damaged = usePartyMachines().filter((one) => !isFresh(one));
  return (
    <Card
      title={title}
      actions={onAbsent && members.length > 0 && <span className="text-xs text-muted">Takes part</span>}
    >
      {members.length + damaged.length === 0 ? (
        <p className="text-muted">
          Nobody is in it yet. Add your players’ characters under{' '}
          <Link href="/review" className="link">
            Review
          </Link>
          .
        </p>
      ) : (
        <ul className="divide-y">
          {[...members, ...damaged].map((one) => (
            <li key={one.id} aria-label={oneLine(one.name)} className="py-2 first:pt-0">
              <div className="flex items-center justify-between gap-2">
                <bdi className="min-w-0 grow font-semibold wrap-break-word">{one.name}</bdi>
                <div className="-my-2">
                  <MemberMenu member={one} />
                </div>
                {onAbsent && !one.entry.machine && (
                  <Switch
                    label={`${oneLine(one.name)} takes part`}
                    hideLabel
                    className="sm:-my-2"
                    checked={!absent.includes(one.id)}
                    onChange={(isIn) => onAbsent(isIn ? absent.filter((id) => id !== one.id) : [...absent, one.id])}
                  />
                )}
              </div>
              {absent.includes(one.id) ? (
                <p className="text-xs text-muted">Sits this one out</p>
              ) : (
                <MemberState fighter={one} />
              )}
            </li>
          ))}
        </ul>
      )}
      <PartyRest />
    </Card>
  );
}
