import { Pencil, Plus, ScrollText, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { countProblems } from '#core/engine/severity.ts';
import { capitalised } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { useRulesOf } from '#documents/screens/use-rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { aboutLine } from '#documents/summary-text.ts';
import { CreaturePicker } from '#gm/bestiary/screens/picker.tsx';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { StatBlock } from '#gm/creatures/screens/stat-block.tsx';
import { npcs } from '#gm/home/documents.ts';
import type { Npc } from '#gm/home/records.ts';
import { Verdict } from '#sheet/screens/verdict.tsx';
import type { Creature } from '#systems/creatures/schema.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { stepLink } from '#ui/links.ts';
import { Notice } from '#ui/notice.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { HomeCard, ROW, ROW_TITLE } from './home-card.tsx';
import { NotesField } from './notes-field.tsx';
import { type CastMember, useCast } from './use-cast.ts';

const CreatureDialog = onDemand(async () => (await import('#gm/creatures/screens/creature-dialog.tsx')).CreatureDialog);
const NewCharacterDialog = onDemand(async () => (await import('./new-character-dialog.tsx')).NewCharacterDialog);

const ABSENT = {
  gone: 'Its character is no longer among yours. Import it to have it back.',
  unreadable: 'Its character cannot be opened. Its card under Characters says why.',
};

const CREATURE = { icon: 'claw-slashes' };

function lineOf({ creature, character, absent }: CastMember): string {
  if (creature) return `${capitalised(creature.grade)} creature, level ${creature.level}`;
  if (!character) return absent ? ABSENT[absent] : '';
  const { title, level } = sheetOf(character);
  return aboutLine({ line: title, level });
}

interface MemberDialogProps {
  member: CastMember;
  rules: Rules;
  onClose: () => void;
}

function MemberDialog({ member, rules, onClose }: MemberDialogProps): ReactElement {
  const { id, name, npc, creature, character, absent } = member;
  const [isEditing, setEditing] = useState(false);
  function remove(): void {
    onClose();
    const stays = character ? ' The character stays among yours.' : '';
    void removeDocuments([['npc', id]], `Removed ${name} from the cast.${stays}`);
  }
  function write(recipe: (draft: Npc) => void): void {
    npcs.change(id, (draft) => {
      recipe(draft);
      // It may have been renamed in the wizard.
      if (draft.character && character) draft.character.name = character.name ?? '';
    });
  }
  function save(edited: Creature): void {
    if (npcs.change(id, (draft) => (draft.creature = edited))) setEditing(false);
  }
  if (isEditing) {
    return (
      <CreatureDialog
        rules={rules}
        creature={creature}
        title={`Edit ${name}`}
        onSave={save}
        onClose={() => setEditing(false)}
      />
    );
  }
  const footer = (
    <div className="contents max-sm:*:min-h-11">
      <Button variant="ghost" className="mr-auto" onClick={remove}>
        <Trash2 /> Remove
      </Button>
      {creature && (
        <Button onClick={() => setEditing(true)}>
          <Pencil /> Edit
        </Button>
      )}
      {character && (
        <>
          <Link href={stepLink(npc.character!.id, 'sheet')} className={buttonClass()}>
            <ScrollText /> Sheet
          </Link>
          <Link href={stepLink(npc.character!.id, 'concept')} className={buttonClass()}>
            <Pencil /> Edit
          </Link>
        </>
      )}
    </div>
  );
  return (
    <Dialog open onOpenChange={onClose} title={name} description={character && lineOf(member)} footer={footer}>
      <div className="space-y-4">
        {absent && <Notice tone="todo">{ABSENT[absent]}</Notice>}
        {character && <Verdict {...countProblems(sheetOf(character).problems)} />}
        <NotesField
          label="Private note"
          placeholder="What they want, what they hide, how they talk"
          notes={npc.notes}
          onChange={write}
        />
        {creature && <StatBlock rules={rules} creature={creature} />}
      </div>
    </Dialog>
  );
}

/** `beside` gives a row its further controls. */
export function CastCard({ beside }: { beside: (member: CastMember) => ReactNode }): ReactElement {
  const { deskId, campaign } = useDeskCampaign();
  const rules = useRulesOf({ campaign });
  const cast = useCast();
  const [adding, setAdding] = useState<'picked' | 'typed' | 'character'>();
  const [openId, open] = useState<string>();
  const opened = cast.find(({ id }) => id === openId);
  const close = (): void => setAdding(undefined);
  function keep(creature: Creature): void {
    if (npcs.add({ version: 1, desk: deskId, creature })) close();
  }
  return (
    <HomeCard
      title="Cast"
      empty={
        cast.length === 0 &&
        'Keep the people and beasts who come back: a creature is a short stat block, and a boss can be a full character.'
      }
    >
      <ul className="empty:hidden">
        {cast.map((member) => {
          const { id, name, character, npc } = member;
          const { icon } = (character ? sheetOf(character).race : npc.creature && CREATURE) ?? {};
          return (
            <li key={id} className={ROW}>
              <Emblem
                portrait={character?.portrait}
                icon={icon}
                of={{ id: npc.character?.id ?? id, name }}
                className="size-10"
              />
              <div className="min-w-0 grow">
                <button type="button" className={ROW_TITLE} onClick={() => open(id)}>
                  {name}
                </button>
                <p className={member.absent ? 'text-xs text-warn' : 'text-xs text-muted'}>{lineOf(member)}</p>
                <p className="line-clamp-1 text-[0.8125rem] wrap-anywhere">{npc.notes}</p>
              </div>
              {beside(member)}
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <Button size="sm" onClick={() => setAdding('picked')}>
          <Plus /> From the bestiary
        </Button>
        <Button size="sm" onClick={() => setAdding('typed')}>
          <Plus /> New creature
        </Button>
        <Button size="sm" onClick={() => setAdding('character')}>
          <Plus /> Full character
        </Button>
      </div>
      <Suspense>
        {adding === 'picked' && (
          <CreaturePicker title="Add a creature to the cast" action="Add" onPick={keep} onClose={close} />
        )}
        {adding === 'typed' && <CreatureDialog rules={rules} title="New creature" onSave={keep} onClose={close} />}
        {adding === 'character' && (
          <NewCharacterDialog taken={cast.flatMap(({ npc }) => npc.character?.id ?? [])} onClose={close} />
        )}
        {opened && <MemberDialog member={opened} rules={rules} onClose={() => open(undefined)} />}
      </Suspense>
    </HomeCard>
  );
}
