import { Download, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatNumber, oneLine } from '#core/rules/format.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { useRefusals } from '#documents/screens/import/refusals.tsx';
import { useRules } from '#documents/screens/use-rules.ts';
import { creaturesIn, putCreature } from '#gm/creatures/in-packs.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { headingOf } from '#systems/creatures/stat-lines.ts';
import { IconButton } from '#ui/icon-button.tsx';
import { downloadCreature, removeCreature } from './actions.ts';
import { CreatureDialog } from './creature-dialog.tsx';
import { NewCreatureButtons } from './new-creature.tsx';

export function PackCreatures({ pack }: { pack: HomebrewPack }): ReactElement {
  const rules = useRules();
  const [editing, edit] = useState<Creature>();
  const [refusals, refuse] = useRefusals();
  return (
    <section aria-label="Creatures" className="space-y-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 grow basis-64">
          <h2 className="eyebrow text-accent">Creatures</h2>
          <p className="text-muted">They join your bestiary, and never go to players with a campaign or a character.</p>
        </div>
        <NewCreatureButtons rules={rules} pack={pack} onRefuse={refuse} />
      </div>
      {refusals}
      <ul
        aria-label="The pack’s creatures"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(20rem,100%),1fr))] gap-2.5 empty:hidden"
      >
        {creaturesIn(pack).map((creature) => (
          <li
            key={creature.id}
            className="panel relative flex items-start gap-1 p-3 transition-colors hover:border-accent"
          >
            <div className="min-w-0 flex-1 space-y-0.5 wrap-break-word">
              <h3 className="font-semibold">
                <button
                  type="button"
                  className="max-w-full text-left after:absolute after:inset-0"
                  onClick={() => edit(creature)}
                >
                  {creature.name}
                </button>
              </h3>
              <p className="text-xs text-accent">{headingOf(rules, creature)}</p>
              <p className="text-xs text-muted">
                Life {formatNumber(creature.life)} · Attack {formatNumber(creature.attack)} ·{' '}
                {creature.damageResistance ? 'No defence' : `Defence ${formatNumber(creature.defence)}`}
              </p>
            </div>
            <IconButton
              label={`Download ${creature.name}`}
              className="relative"
              onClick={() => downloadCreature(creature)}
            >
              <Download />
            </IconButton>
            <IconButton
              label={`Remove ${creature.name}`}
              className="relative"
              onClick={() => removeCreature(pack, creature)}
            >
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
      {editing && (
        <CreatureDialog
          rules={rules}
          creature={editing}
          title={`Edit ${oneLine(editing.name)}`}
          onSave={(changed) => putCreature(pack, changed)}
          onClose={() => edit(undefined)}
        />
      )}
    </section>
  );
}
