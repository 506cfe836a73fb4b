import { Plus, UserRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { decode } from '#documents/exchange/parse-json.ts';
import type { Refusal } from '#documents/importing.ts';
import { FileButton } from '#documents/screens/import/file-button.tsx';
import { importCreature } from '#gm/creatures/importing.ts';
import { CREATURE_BYTES, readCreatureFile, TOO_LARGE } from '#systems/creatures/file.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import { FromCharacterDialog } from './from-character.tsx';
import { KeepCreatureDialog } from './keep-creature.tsx';

async function creatureIn(file: File): Promise<ReturnType<typeof readCreatureFile>> {
  if (file.size > CREATURE_BYTES) return TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes ? decode(new Uint8Array(bytes)) : { unreadable: 'The file could not be opened.' };
  return typeof text === 'string' ? readCreatureFile(text) : text;
}

interface NewCreatureProps {
  rules: Rules;
  /** Where they go. Without one, the GM chooses, or they join the others. */
  pack?: HomebrewPack;
  /** From `useRefusals`. */
  onRefuse: (refusals: Refusal[]) => void;
  /** Of one that came through the form. */
  onKept?: (creature: Creature, pack: HomebrewPack) => void;
}

/** The three ways to a creature of one's own. */
export function NewCreatureButtons({ rules, pack, onRefuse, onKept }: NewCreatureProps): ReactElement {
  const [open, setOpen] = useState<'characters' | { from?: Creature }>();
  const close = (): void => setOpen(undefined);
  async function take(files: File[]): Promise<void> {
    const refusals: Refusal[] = [];
    for (const file of files) {
      const reading = await creatureIn(file);
      const keeping = 'unreadable' in reading ? { why: reading.unreadable } : importCreature(reading.creature, pack);
      if ('why' in keeping) refusals.push({ what: `${file.name} was not imported.`, why: keeping.why });
      else toast(keeping.news);
    }
    onRefuse(refusals);
  }
  return (
    <>
      <FileButton onFiles={(files) => void take(files)}>Import a creature</FileButton>
      <Button onClick={() => setOpen('characters')}>
        <UserRound /> From a character
      </Button>
      <Button onClick={() => setOpen({})}>
        <Plus /> New creature
      </Button>
      {open === 'characters' && <FromCharacterDialog onPick={(from) => setOpen({ from })} onClose={close} />}
      {typeof open === 'object' && (
        <KeepCreatureDialog rules={rules} creature={open.from} pack={pack} onKept={onKept} onClose={close} />
      )}
    </>
  );
}
