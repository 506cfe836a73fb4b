import { ArrowLeft } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useRules } from '#documents/screens/use-rules.ts';
import type { Character } from '#core/character/schema.ts';
import type { Foe, Listed } from '#gm/bestiary/listing.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { stockBody } from '#systems/machines/fleet/stock.ts';
import { Button } from '#ui/button.tsx';
import { useIsPhone } from '#ui/use-is-phone.ts';
import { CreatureList, CreatureView, Filters, ROW } from './parts.tsx';
import { useBestiary } from './use-bestiary.ts';
import { useBrowsing } from './use-browsing.ts';

export interface ChooserProps {
  /** The label of the button that picks. */
  action: string;
  /** The campaign's cast, listed first. */
  extra?: Creature[];
  /** Controls before that button. */
  beside?: ReactNode;
  onPick: (creature: Creature) => void;
  /** Ships and robots are listed only with this. */
  onPickMachine?: (picked: { name: string; machine: { file: Character; uid: string } }) => void;
}

export function Chooser({ action, extra, beside, onPick, onPickMachine }: ChooserProps): ReactElement {
  const listed = useBestiary();
  const hasMachines = !!onPickMachine;
  const all = useMemo(() => {
    const cast = (extra ?? []).map((creature, at): Listed => ({ key: `//${at}`, creature, source: 'The cast' }));
    return [...cast, ...listed.filter(({ stock }) => hasMachines || !stock)];
  }, [extra, listed, hasMachines]);
  const browsing = useBrowsing(useRules(), all);
  const { rules, shown, current } = browsing;
  const isPhone = useIsPhone();
  const [key, setKey] = useState<string>();
  // A phone has room for the list or a creature. Elsewhere the best match is ready to be picked.
  const chosen = shown.find((one) => one.key === key) ?? (isPhone ? undefined : shown[0]);
  const isListed = !isPhone || !chosen;
  function pick({ creature, stock }: Foe): void {
    if (stock) onPickMachine!({ name: stock.name, machine: stockBody(rules, stock) });
    else onPick(creature);
  }
  return (
    <div className="flex h-[min(38rem,90dvh-13.5rem)] min-h-96 flex-col gap-3">
      {isListed ? (
        <Filters browsing={browsing} />
      ) : (
        <Button variant="ghost" className="-my-2 -ml-3 min-h-11 self-start" onClick={() => setKey(undefined)}>
          <ArrowLeft /> All creatures
        </Button>
      )}
      <div className="grid min-h-0 grow grid-cols-1 grid-rows-1 gap-5 sm:grid-cols-[2fr_3fr]">
        {isListed && (
          <CreatureList
            browsing={browsing}
            chosen={chosen}
            row={(one, text) => (
              <button type="button" className={ROW} aria-current={one === chosen} onClick={() => setKey(one.key)}>
                {text}
              </button>
            )}
          />
        )}
        {chosen && <CreatureView browsing={browsing} one={chosen} className="-m-1 overflow-y-auto p-1" />}
      </div>
      {(chosen ?? !isPhone) && (
        <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 border-t pt-3">
          {beside}
          <Button
            variant="primary"
            className="max-sm:min-h-11 max-sm:grow"
            disabled={!chosen}
            onClick={() => pick(current(chosen!))}
          >
            {action}
          </Button>
        </div>
      )}
    </div>
  );
}
