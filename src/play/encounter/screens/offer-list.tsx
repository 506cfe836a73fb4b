import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { oneLine } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';

export interface Offer {
  id: string;
  name: string;
  about: ReactNode;
  /** Left out for one who cannot join. */
  add?: () => void;
  /** Another way to add them. */
  beside?: ReactNode;
}

/** Those who could join an encounter, each with a button. */
export function OfferList(props: { label: string; offers: Offer[]; ifEmpty: string }): ReactElement {
  const { label, offers, ifEmpty } = props;
  if (offers.length === 0) return <p className="py-6 text-center text-muted">{ifEmpty}</p>;
  return (
    <ul aria-label={label} className="divide-y">
      {offers.map(({ id, name, about, add, beside }) => (
        <li key={id} className="flex items-center gap-3 py-2">
          <div className="min-w-0 flex-1 wrap-break-word">
            <bdi className="font-semibold">{name}</bdi>
            <div className="text-xs text-muted">{about}</div>
          </div>
          {beside}
          <Button aria-label={`Add ${oneLine(name)}`} disabled={!add} onClick={add}>
            <Plus /> Add
          </Button>
        </li>
      ))}
    </ul>
  );
}
