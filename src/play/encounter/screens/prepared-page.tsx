import { UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { rulesWith } from '#documents/rules.ts';
import { LootFields } from '#gm/awards/screens/loot-fields.tsx';
import { PrintCards } from '#gm/bestiary/screens/print-cards.tsx';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { undo } from '#play/apply.ts';
import { isMember, lootOf } from '#play/encounter/aftermath.ts';
import { buildsOf } from '#play/encounter/builds.ts';
import type { Combatant } from '#play/encounter/encounter.ts';
import { encounterName } from '#play/encounter/filing.ts';
import { rowsOf } from '#play/encounter/rows.ts';
import { renewed, stages } from '#play/encounter/stages.ts';
import { UndoBar } from '#play/screens/undo-bar.tsx';
import { ForecastCard } from '#play/simulator/screens/forecast-card.tsx';
import { creatureFrom } from '#systems/creatures/from-character.ts';
import { boarders } from '#systems/machines/play/crew/aboard.ts';
import { Button } from '#ui/button.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { Card } from './card.tsx';
import { LootList } from './loot-list.tsx';
import { PartyCard } from './party-card.tsx';
import { PreparedRow } from './prepared-row.tsx';
import type { Fight } from './use-fight.ts';

interface PreparedPageProps {
  fight: Fight;
  /** Those whom Start would bring in, with what they carry. */
  party: Combatant[];
  /** The party's machines that are in it, as they now stand. */
  machines: Combatant[];
  onAdd: () => void;
}

export function PreparedPage({ fight, party, machines, onAdd }: PreparedPageProps): ReactElement {
  const { encounter, fighters, act } = fight;
  const rules = rulesWith(useDeskCampaign().campaign);
  const { notes = '', loot, absent, undo: [last] = [] } = encounter;
  const rows = rowsOf(fighters);
  const [foes, allies] = (['opponents', 'party'] as const).map((side) =>
    rows
      .filter(({ lead }) => lead.entry.side === side)
      .map((row) => <PreparedRow key={row.lead.entry.id} {...{ row, fight }} />),
  );
  const cards = fighters
    .filter(({ entry }) => entry.creature ?? entry.character)
    .map((one) => ({
      ...(one.entry.creature ?? creatureFrom(one.rules, one.entry.character!, one.sheet)),
      name: one.entry.group?.name ?? one.entry.name,
    }));
  const refitted = buildsOf({ fighters: machines });
  const hulls = fighters.flatMap(({ entry, sheet }) => {
    const { machine } = (isMember(entry) && refitted.get(entry.from!)?.sheet) || sheet;
    return machine ? { ...machine, name: entry.group?.name ?? entry.name } : [];
  });
  const everyone = [...encounter.fighters.map((one) => renewed(one, machines)), ...party];
  const places = boarders(everyone, (one) => party.includes(one));
  const forecast = everyone.map((one) => (places.has(one.id) ? { ...one, aboard: places.get(one.id) } : one));
  return (
    <div className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="min-w-0 space-y-4">
        <Card
          title="Foes"
          actions={
            <>
              {cards.length + hulls.length > 0 && (
                <PrintCards rules={rules} creatures={cards} machines={hulls} title={encounterName(encounter)} />
              )}
              <Button onClick={onAdd}>
                <UserPlus /> Add fighters
              </Button>
            </>
          }
        >
          {foes!.length === 0 && (
            <p className="py-6 text-center text-muted">
              No foes yet. Take them from the bestiary or your cast, or type one of your own.
            </p>
          )}
          <ul aria-label="Foes" className="divide-y empty:hidden">
            {foes}
          </ul>
          {allies!.length > 0 && (
            <>
              <h2 className="eyebrow pt-2 text-accent">Allies</h2>
              <ul aria-label="Allies" className="divide-y">
                {allies}
              </ul>
            </>
          )}
          {last && <UndoBar last={last.label} onUndo={() => act(undo(last.id))} />}
        </Card>
        <ForecastCard campaign={encounter.campaign} fighters={forecast} act={act} />
        <Card title="Notes">
          <TextArea
            label="Notes"
            hideLabel
            placeholder="The place, what the foes want, when the hidden ones come"
            maxLength={LIMITS.textLength}
            value={notes}
            onChange={({ target }) => act(stages.describe('notes', target.value))}
          />
        </Card>
      </div>
      <div className="min-w-0 space-y-4">
        <PartyCard absent={absent} onAbsent={(ids) => act(stages.describe('absent', ids))} />
        <Card title="Loot">
          <h3 className="font-semibold">On the foes</h3>
          <LootList rules={rules} loot={lootOf(encounter.fighters)} />
          <h3 className="border-t pt-2 font-semibold">Besides that</h3>
          <LootFields rules={rules} loot={loot} onChange={(next) => act(stages.describe('loot', next))} />
        </Card>
      </div>
    </div>
  );
}
