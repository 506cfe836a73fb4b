import { type ReactElement, useState } from 'react';
import { allOf, counted, formatNumber, oneLine } from '#core/rules/format.ts';
import { rulesWith } from '#documents/rules.ts';
import { AwardButton } from '#gm/awards/screens/award-button.tsx';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { everyoneIn, isMember, lootOf } from '#play/encounter/aftermath.ts';
import { buildsOf } from '#play/encounter/builds.ts';
import { encounterName, type Filed } from '#play/encounter/filing.ts';
import { contender } from '#play/encounter/participant.ts';
import { type Row, rowsOf } from '#play/encounter/rows.ts';
import { spentBy } from '#play/encounter/wounds/toll.ts';
import type { Contender } from '#play/initiative.ts';
import { canDefend, outOfAction } from '#play/life.ts';
import { pooled } from '#systems/gear/loot.ts';
import { harmsOf } from '#systems/machines/play/damage/harm.ts';
import { Switch } from '#ui/switch.tsx';
import { Card } from './card.tsx';
import { LootList } from './loot-list.tsx';
import { PartyCard } from './party-card.tsx';

const hasFallen = (one: Contender): boolean => !canDefend(one);

/** In this fight, less what they got back in it. */
function lifeLostBy({ entry }: Contender): number {
  return Math.max(0, (entry.vitals.lifeLost ?? 0) - (entry.brought?.vitals.lifeLost ?? 0));
}

/** What this fight alone did to one of the party. How they stand now is on the party's card. */
function tollOn(one: Contender, hasLeft: boolean): string {
  const spent = spentBy(one, one.entry.brought?.vitals);
  return [
    lifeLostBy(one) > 0 ? `Lost ${counted(lifeLostBy(one), 'life point')}` : 'Lost no life',
    spent.length > 0 && `Spent ${allOf(spent)}`,
    ...harmsOf(one).map(({ text }) => text.slice(0, -1)),
    hasFallen(one) && oneLine(outOfAction(one)!.label),
    hasLeft && (one.entry.gotAway ? 'Got away' : 'Left the fight'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "3 dead and 1 standing". */
function fateOf({ members }: Row, hasLeft: (one: Contender) => boolean): string {
  const fates = members.map((one) => {
    if (one.entry.hidden) return 'never came';
    if (one.entry.gotAway) return 'got away';
    return hasFallen(one) ? oneLine(outOfAction(one)!.label).toLowerCase() : hasLeft(one) ? 'left' : 'standing';
  });
  if (fates.length === 1) return fates[0]!;
  return allOf([...new Set(fates)].map((fate) => `${fates.filter((one) => one === fate).length} ${fate}`));
}

/** An encounter summed up, and its loot. */
export function EndedPage({ filed: { id, data: encounter } }: { filed: Filed }): ReactElement {
  const rules = rulesWith(useDeskCampaign().campaign);
  const [isFallenOnly, setFallenOnly] = useState(false);
  const entries = everyoneIn(encounter);
  const builds = buildsOf({ ...encounter, fighters: entries });
  const everyone = entries.map((entry) => contender(entry, builds.get(entry.id)!));
  const hasLeft = ({ entry }: Contender): boolean => !encounter.fighters.includes(entry);
  const present = everyone.filter(({ entry }) => !entry.hidden && !entry.deployed);
  const [party, foes] = (['party', 'opponents'] as const).map((side) =>
    present.filter(({ entry }) => entry.side === side),
  ) as [Contender[], Contender[]];
  const fallen = foes.filter(hasFallen);
  const loot = pooled([lootOf((isFallenOnly ? fallen : foes).map(({ entry }) => entry)), encounter.loot]);
  const members = party.flatMap(({ entry }) => (isMember(entry) && !entry.machine ? entry.from! : []));
  const rows = rowsOf(everyone.filter(({ entry }) => entry.side === 'opponents'));
  const figures = {
    Rounds: formatNumber(encounter.round),
    'Foes fallen': `${fallen.length} of ${foes.length}`,
    'Party fallen': `${party.filter(hasFallen).length} of ${party.length}`,
    'Life the party lost': formatNumber(party.reduce((all, one) => all + lifeLostBy(one), 0)),
  };
  const { notes, log = [] } = encounter;
  return (
    <>
      <dl className="grid grid-cols-2 gap-2 @2xl:grid-cols-4 @2xl:gap-4">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label} className="panel px-4 py-2.5">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-display text-2xl font-bold">{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="min-w-0 space-y-4">
          {party.length > 0 && (
            <Card title="How the party came out">
              <ul className="divide-y">
                {party.map((one) => (
                  <li
                    key={one.entry.id}
                    aria-label={one.name}
                    className="grid grid-cols-2 gap-x-3 py-2 wrap-break-word"
                  >
                    <b className="font-semibold">{one.name}</b>
                    <span className="text-muted">{tollOn(one, hasLeft(one))}</span>
                  </li>
                ))}
              </ul>
            </Card>
          )}
          {rows.length > 0 && (
            <Card title="Foes">
              <ul className="divide-y">
                {rows.map((row) => (
                  <li key={row.id} className="grid grid-cols-2 gap-x-3 py-2 wrap-break-word">
                    <b className="font-semibold">{row.name}</b>
                    <span className="text-muted first-letter:uppercase">{fateOf(row, hasLeft)}</span>
                  </li>
                ))}
              </ul>
            </Card>
          )}
          {notes && (
            <Card title="Notes">
              <p className="whitespace-pre-line wrap-break-word">{notes}</p>
            </Card>
          )}
          {log.length > 0 && (
            <details className="panel">
              <summary className="eyebrow rounded-xl p-4 text-accent">Log</summary>
              <ol aria-label="Log" className="divide-y px-4 pb-2">
                {log.toReversed().map(({ text }, index) => (
                  <li key={index} className="py-1.5 wrap-anywhere">
                    {text}
                  </li>
                ))}
              </ol>
            </details>
          )}
        </div>
        <div className="min-w-0 space-y-4 @max-4xl:order-first">
          <Card title="Loot">
            <LootList rules={rules} loot={loot} />
            {fallen.length < foes.length && (
              <Switch
                label="Leave out foes who did not fall"
                className="w-full"
                checked={isFallenOnly}
                onChange={setFallenOnly}
              />
            )}
            <AwardButton
              start={{ title: encounterName(encounter), loot, from: id, ...(members.length > 0 && { to: members }) }}
            />
          </Card>
          {party.some(({ entry }) => isMember(entry)) && <PartyCard title="The party now" />}
        </div>
      </div>
    </>
  );
}
