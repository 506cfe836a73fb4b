import { Copy, Pencil, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { counted, oneLine } from '#core/rules/format.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { useRefusals } from '#documents/screens/import/refusals.tsx';
import { useRules } from '#documents/screens/use-rules.ts';
import { aboutOf, bestiaryLink, type Foe, keyInPack, type Listed, NO_FILTER } from '#gm/bestiary/listing.ts';
import { putCreature } from '#gm/creatures/in-packs.ts';
import { removeCreature } from '#gm/creatures/screens/actions.ts';
import { CreatureDialog } from '#gm/creatures/screens/creature-dialog.tsx';
import { KeepCreatureDialog } from '#gm/creatures/screens/keep-creature.tsx';
import { NewCreatureButtons } from '#gm/creatures/screens/new-creature.tsx';
import { DeskFrame } from '#gm/screens/desk-frame.tsx';
import { BackLink, DeskHeading } from '#gm/screens/desk-parts.tsx';
import type { Creature } from '#systems/creatures/schema.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { useArrival } from '#ui/use-arrival.ts';
import { useIsPhone } from '#ui/use-is-phone.ts';
import { CopyToHangar } from './copy-to-hangar.tsx';
import type { Printed } from './download-cards.ts';
import { CreatureList, CreatureView, Filters, ROW } from './parts.tsx';
import { PrintCards } from './print-cards.tsx';
import { useBestiary } from './use-bestiary.ts';
import { useBrowsing } from './use-browsing.ts';

interface BestiaryProps {
  /** A creature's key. */
  address: string;
  /** The button that puts one in an encounter, of which the desk knows nothing. */
  Enlist: ComponentType<{ foe: Foe }>;
}

const TOUCH = 'max-sm:min-h-11 max-sm:grow';

const toPrint = (foes: Foe[]): Printed => ({
  creatures: foes.flatMap(({ creature }) => creature ?? []),
  stock: foes.flatMap(({ stock }) => stock ?? []),
});

export function BestiaryScreen({ address, Enlist }: BestiaryProps): ReactElement {
  const rules = useRules();
  const browsing = useBrowsing(rules, useBestiary());
  const { all, shown, current } = browsing;
  const [, navigate] = useLocation();
  const isPhone = useIsPhone();
  const [refusals, refuse] = useRefusals();
  const [ticked, setTicked] = useState<string[]>([]);
  const [form, setForm] = useState<{ model: Creature } | { edited: Creature; pack: HomebrewPack }>();

  const named = all.find(({ key }) => key === address);
  const chosen = address === '' && !isPhone ? shown[0] : named;
  const foe = chosen && current(chosen);
  const isListed = !isPhone || !named;
  const marked = all.filter(({ key }) => ticked.includes(key));
  const printed = marked.length > 0 ? marked : shown;

  // The list and a creature are one page, except on a phone. There the way back leads to the row that was opened.
  useArrival(isPhone && address);
  const opened = useRef<HTMLAnchorElement>(null);
  const [last, setLast] = useState(address);
  if (named && last !== address) setLast(address);
  useEffect(() => {
    opened.current?.scrollIntoView({ block: isPhone ? 'center' : 'nearest' });
  }, [address, isPhone]);

  function remove({ pack, creature }: Listed): void {
    removeCreature(pack!, creature!);
    navigate('/bestiary', { replace: true });
  }
  function showKept(creature: Creature, pack: HomebrewPack): void {
    browsing.setFilter(NO_FILTER);
    navigate(bestiaryLink(keyInPack(pack, creature)));
  }
  const close = (): void => setForm(undefined);

  const row = ({ key, ...one }: Listed, text: ReactElement): ReactElement => (
    <>
      <Link
        href={bestiaryLink(key)}
        ref={key === last ? opened : undefined}
        replace={!isPhone}
        aria-current={key === chosen?.key}
        className={ROW}
      >
        {text}
      </Link>
      <label title="Print its card" className="grid w-11 shrink-0 cursor-pointer place-items-center">
        <input
          type="checkbox"
          aria-label={`Print ${aboutOf(one).name}`}
          className="size-4"
          checked={ticked.includes(key)}
          onChange={({ target }) => setTicked(target.checked ? [...ticked, key] : ticked.filter((one) => one !== key))}
        />
      </label>
    </>
  );

  return (
    <DeskFrame tab="bestiary" title={named && aboutOf(named).name}>
      {isListed ? (
        <>
          <div className="max-sm:**:[button,label]:min-h-11">
            <DeskHeading title="Bestiary" about="The book has no stat blocks, so these are ours. Yours join them.">
              <NewCreatureButtons rules={rules} onRefuse={refuse} onKept={showKept} />
            </DeskHeading>
          </div>
          {refusals}
          {address && !named && (
            <Notice tone="hint">That creature is not here. It may be in a pack that this browser does not have.</Notice>
          )}
          <Filters browsing={browsing} />
        </>
      ) : (
        <div className="*:min-h-11">
          <h1 className="sr-only">Bestiary</h1>
          <BackLink href="/bestiary">All creatures</BackLink>
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-4 sm:-mb-24 sm:grid-cols-[2fr_3fr]">
        {isListed && (
          <div className="flex min-w-0 flex-col gap-2 sm:max-h-[max(24rem,100dvh-17.5rem)]">
            <CreatureList browsing={browsing} chosen={chosen} row={row} />
            <div className="bottom-0 flex flex-wrap justify-end gap-2 bg-page max-sm:sticky max-sm:py-2">
              {marked.length > 0 && (
                <Button variant="ghost" className={TOUCH} onClick={() => setTicked([])}>
                  Untick all
                </Button>
              )}
              <PrintCards {...toPrint(printed.map(current))} title="Bestiary" className={TOUCH}>
                Print {counted(printed.length, marked.length > 0 ? 'ticked card' : 'card')}
              </PrintCards>
            </div>
          </div>
        )}
        {chosen && foe && (
          <CreatureView browsing={browsing} one={chosen} className="panel p-4">
            <div className="flex flex-wrap gap-2">
              <Enlist foe={foe} />
              {chosen.pack && (
                <Button className={TOUCH} onClick={() => setForm({ edited: foe.creature!, pack: chosen.pack! })}>
                  <Pencil /> Edit
                </Button>
              )}
              {foe.stock ? (
                <CopyToHangar stock={foe.stock} className={TOUCH} />
              ) : (
                <Button className={TOUCH} onClick={() => setForm({ model: foe.creature })}>
                  <Copy /> Copy and change
                </Button>
              )}
              <PrintCards {...toPrint([foe])} title={aboutOf(foe).name} className={TOUCH}>
                Print card
              </PrintCards>
              {chosen.pack && (
                <IconButton
                  label={`Remove ${aboutOf(foe).name}`}
                  className="ml-auto max-sm:size-11"
                  onClick={() => remove(chosen)}
                >
                  <Trash2 />
                </IconButton>
              )}
            </div>
          </CreatureView>
        )}
      </div>
      {form && 'edited' in form ? (
        <CreatureDialog
          rules={rules}
          creature={form.edited}
          title={`Edit ${oneLine(form.edited.name)}`}
          onSave={(changed) => putCreature(form.pack, changed)}
          onClose={close}
        />
      ) : (
        form && <KeepCreatureDialog rules={rules} creature={form.model} onKept={showKept} onClose={close} />
      )}
    </DeskFrame>
  );
}
