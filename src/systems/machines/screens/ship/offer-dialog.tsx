import { type ReactElement, type ReactNode, useId, useMemo, useState } from 'react';
import type { ShipOffer } from '#systems/machines/ship/offers.ts';
import { formatCredits } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { optionOf } from './yard.ts';

type Offer = ShipOffer<'weapon' | 'technology'>;

interface OfferDialogProps {
  /** The button's text, and the dialog's title. */
  title: string;
  /** Asked for only while it is open, since each offer builds the whole ship. */
  offers: () => Offer[];
  /** What the ship would get. */
  detail: (offer: Offer) => ReactNode;
}

function Offers({ offers, detail, onTaken }: Omit<OfferDialogProps, 'title'> & { onTaken: () => void }): ReactElement {
  const filter = useListFilter('Search');
  const id = useId();
  const all = useMemo(() => offers(), [offers]);
  const shown = all.filter(({ entry, locks }) => filter.matches(entry) && (!filter.onlyOpen || locks.length === 0));
  return (
    <div className="@container min-h-[60dvh] space-y-2.5">
      {filter.controls}
      {shown.length === 0 && <p className="py-10 text-center text-muted">Nothing matches your search and filter.</p>}
      <ul className="divide-y">
        {shown.map((offer) => {
          const { entry, price, locks } = offer;
          const option = optionOf(`Fit ${entry.name}`, offer);
          return (
            <li key={entry.id} aria-label={entry.name} className="flex items-start gap-3 py-2.5">
              <div className="min-w-0 flex-1 space-y-0.5">
                <h3 className="font-semibold">{entry.name}</h3>
                <p className="text-xs text-muted">{entry.summary}</p>
                {detail(offer)}
                <Locks id={id + entry.id} locks={locks} />
                <PreviewButton name={entry.name} options={[option]} />
              </div>
              <div className="flex flex-col items-end gap-1">
                <OfferButton
                  size="sm"
                  aria-label={option.label}
                  locksId={id + entry.id}
                  {...{ option, locks, onTaken }}
                >
                  Fit
                </OfferButton>
                <span className="text-xs">{price < 0 ? `${formatCredits(-price)} back` : formatCredits(price)}</span>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function OfferDialog({ title, ...list }: OfferDialogProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Dialog size="lg" title={title} open={open} onOpenChange={setOpen} trigger={<Button size="sm">{title}</Button>}>
      <Offers {...list} onTaken={() => setOpen(false)} />
    </Dialog>
  );
}
