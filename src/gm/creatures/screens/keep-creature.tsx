import { type ReactElement, useState } from 'react';
import { oneLine } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { useShelf } from '#documents/screens/use-rules.ts';
import { copyFor, putCreature, usualPack } from '#gm/creatures/in-packs.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { IdSelect } from '#ui/id-select.tsx';
import { toast } from '#ui/toast.tsx';
import { CreatureDialog } from './creature-dialog.tsx';

interface KeepCreatureProps {
  rules: Rules;
  /** The model, which stays as it is. Without one the form starts empty. */
  creature?: Creature;
  /** Where it goes. Without one, the GM chooses. */
  pack?: HomebrewPack;
  onKept?: (creature: Creature, pack: HomebrewPack) => void;
  onClose: () => void;
}

/** Makes a new creature in a homebrew pack. */
export function KeepCreatureDialog({ rules, creature, pack: given, onKept, onClose }: KeepCreatureProps): ReactElement {
  const { packs } = useShelf();
  const [usual] = useState(() => given ?? usualPack(packs));
  const [chosen, choose] = useState(usual.id);
  const among = packs.some(({ id }) => id === usual.id) ? packs : [...packs, usual];
  const pack = among.find(({ id }) => id === chosen) ?? usual;
  function keep(made: Creature): string | undefined {
    const copy = copyFor(pack, made);
    const why = putCreature(pack, copy);
    if (why) return why;
    toast(`${oneLine(copy.name)} is kept in ${oneLine(pack.name)}.`);
    onKept?.(copy, pack);
    return undefined;
  }
  return (
    <CreatureDialog
      rules={rules}
      creature={creature}
      title={creature ? `New creature from ${oneLine(creature.name)}` : 'New creature'}
      onSave={keep}
      onClose={onClose}
    >
      {!given && among.length > 1 && (
        <IdSelect label="Keep it in the pack" className="sm:max-w-xs" among={among} value={pack.id} onChange={choose} />
      )}
    </CreatureDialog>
  );
}
