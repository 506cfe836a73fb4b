import {
  ChevronsDown,
  ChevronsUp,
  Eye,
  EyeOff,
  Pencil,
  RefreshCw,
  ScrollText,
  TextCursorInput,
  Trash2,
  Users,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { rulesWith } from '#documents/rules.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { CreatureDialog } from '#gm/creatures/screens/creature-dialog.tsx';
import { isMember } from '#play/encounter/aftermath.ts';
import { cast } from '#play/encounter/cast.ts';
import { MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import type { Participant } from '#play/encounter/participant.ts';
import type { Row } from '#play/encounter/rows.ts';
import { weaponInHand } from '#play/initiative.ts';
import { creatureFrom } from '#systems/creatures/from-character.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { adjusted, adjustmentOf, canAdjust } from '#systems/creatures/strength.ts';
import { aboutMachine, placeOf, takesPeople } from '#systems/machines/play/crew/aboard.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { REPEATS } from '#ui/ignore-double-clicks.ts';
import { RenameDialog } from '#ui/rename-dialog.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { toast } from '#ui/toast.tsx';
import { AboardDialog } from './aboard-dialog.tsx';
import { copyOfCharacter } from './character-foes.tsx';
import { MachineSheetDialog } from './machine-figures.tsx';
import { MoreMenu } from './menu.tsx';
import type { Fight } from './use-fight.ts';

const STEPS = [
  { steps: -1, word: 'Weaker', Glyph: ChevronsDown },
  { steps: 1, word: 'Stronger', Glyph: ChevronsUp },
];

function figuresOf(fighter: Participant): string {
  const { values } = fighter.sheet;
  const { name, attack, damage } = weaponInHand(fighter);
  return [
    `Life ${formatNumber(values['life-points'].total)}`,
    `Attack ${formatNumber(attack.total)}`,
    fighter.entry.creature?.damageResistance ? 'Damage resistance' : `Defence ${formatNumber(values.defence.total)}`,
    damage ? `${name}, damage\u00A0${formatNumber(damage.total)}` : name,
  ].join(' · ');
}

/** A foe, an ally or a group of them, before the fight. */
export function PreparedRow({
  row,
  fight: { encounter, fighters, act },
}: {
  row: Row<Participant>;
  fight: Fight;
}): ReactElement {
  const { id, name, lead, members, isGroup } = row;
  const { creature, character, machine, hidden, from } = lead.entry;
  const rules = rulesWith(useDeskCampaign().campaign);
  const [task, setTask] = useState<'edit' | 'rename' | 'aboard' | 'sheet'>();
  const [place, isPartys] = [placeOf(lead, fighters), isMember(lead.entry)];
  const close = (): void => setTask(undefined);

  function save(edited: Creature): void {
    act(cast.replace(id, { creature: edited }, edited.name));
  }
  async function renew(source: string): Promise<void> {
    const latest = await copyOfCharacter(source);
    if (latest) act(cast.replace(id, { character: latest }));
    else toast('That character is gone or cannot be read, so this copy stays as it is.');
  }

  return (
    <li aria-label={name} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2.5">
      <div className="min-w-0 grow basis-56 @2xl:basis-0 wrap-break-word">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
          <b className="min-w-0 font-semibold">{name}</b>
          <Badge>
            {creature
              ? `Level ${creature.level} ${creature.grade}`
              : machine
                ? aboutMachine(lead.sheet)
                : `Level ${lead.sheet.level} character`}
          </Badge>
          {creature?.adjusted && <Badge tone="warn">{adjustmentOf(creature)}</Badge>}
          {hidden && (
            <Badge tone="violet">
              <EyeOff /> Hidden
            </Badge>
          )}
        </p>
        <p className="text-xs text-muted">{figuresOf(lead)}</p>
        {place && <p className="text-xs text-muted">{place}</p>}
        {isPartys && lead.sheet.ship && <p className="text-xs text-muted">The party goes aboard at the start.</p>}
      </div>
      <div className={classes('flex flex-wrap items-center', !isPartys && '@max-2xl:w-full')}>
        <Stepper
          label={`Number of ${name}`}
          className={classes('mr-auto @2xl:mr-2', isPartys && 'hidden!')}
          typedMin={1}
          typedMax={members.length + MOST_FIGHTERS - encounter.fighters.length}
          value={members.length}
          onChange={(count) => act(cast.setCount(id, count))}
        />
        {STEPS.map(({ steps, word, Glyph }) => (
          <Button
            variant="ghost"
            key={word}
            aria-label={`Make ${name} ${word.toLowerCase()}`}
            className={classes('gap-1! px-1.5!', !creature && 'invisible', isPartys && 'hidden!')}
            {...REPEATS}
            disabled={!creature || !canAdjust(rules, creature, steps)}
            onClick={() => act(cast.replace(id, { creature: adjusted(rules, creature!, steps) }))}
          >
            <Glyph className="@max-sm:hidden" /> {word}
          </Button>
        ))}
        <MoreMenu
          name={name}
          items={[
            machine && { label: 'Sheet', Glyph: ScrollText, act: () => setTask('sheet') },
            !isGroup && takesPeople(lead) && { label: 'Who is aboard', Glyph: Users, act: () => setTask('aboard') },
            !machine && { label: creature ? 'Edit' : 'Edit as a creature', Glyph: Pencil, act: () => setTask('edit') },
            !!character && !!from && { label: 'Use its latest version', Glyph: RefreshCw, act: () => void renew(from) },
            { label: 'Rename', Glyph: TextCursorInput, act: () => setTask('rename') },
            hidden
              ? { label: 'There from the start', Glyph: Eye, act: () => act(cast.reveal(id)) }
              : { label: 'Hide until revealed', Glyph: EyeOff, act: () => act(cast.hide(id)) },
            { label: 'Remove', Glyph: Trash2, act: () => act(cast.removeRow(id)) },
          ]}
        />
      </div>
      {task === 'edit' && (
        <CreatureDialog
          rules={rules}
          creature={{ ...(creature ?? creatureFrom(lead.rules, character!, lead.sheet)), name }}
          title={`Edit ${name}`}
          onSave={save}
          onClose={close}
        />
      )}
      {task === 'aboard' && <AboardDialog fighter={lead} fighters={fighters} onClose={close} />}
      {task === 'sheet' && <MachineSheetDialog fighter={lead} onClose={close} />}
      {task === 'rename' && (
        <RenameDialog
          shown={name}
          name={name}
          ifEmpty="A fighter needs a name."
          onRename={(to) => act(isGroup ? cast.renameGroup(id, to) : cast.rename(id, to))}
          onClose={close}
        />
      )}
    </li>
  );
}
