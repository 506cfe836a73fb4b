import { Warehouse } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { useRoster } from '#documents/screens/use-roster.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { nameOf } from '#documents/summary-text.ts';
import type { StockMachine } from '#systems/machines/fleet/schema.ts';
import { HANGAR } from '#systems/machines/hangar-file.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { stepLink } from '#ui/links.ts';
import { Select } from '#ui/select.tsx';

function CopyDialog({ stock, onClose }: { stock: StockMachine; onClose: () => void }): ReactElement {
  const rules = useRules();
  const [, navigate] = useLocation();
  const hangars = (useRoster()?.entries ?? []).filter(({ standalone, fault }) => standalone === HANGAR.id && !fault);
  const [id, setId] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();

  async function copy(): Promise<void> {
    setBusy(true);
    const kept = await import('#gm/bestiary/keep-in-hangar.ts')
      .then(({ keepInHangar }) => keepInHangar(rules, stock, id || undefined))
      .catch(() => 'It could not be copied. Try again, or reload the page.');
    setBusy(false);
    if (typeof kept === 'string') setFault(kept);
    else navigate(stepLink(kept.id, HANGAR.id, kept.address));
  }
  return (
    <Dialog
      open
      size="sm"
      title={`Copy ${stock.name}`}
      description="The copy is yours to change. Its hangar is listed with your characters, and gets the funds for it."
      onOpenChange={onClose}
      footer={
        <Button variant="primary" className="max-sm:min-h-11 max-sm:grow" onClick={() => !isBusy && void copy()}>
          Copy
        </Button>
      }
    >
      <Select
        label="Hangar"
        className="max-sm:**:[.control]:min-h-11"
        options={[
          { value: '', label: 'A new hangar' },
          ...hangars.map((one) => ({ value: one.id, label: nameOf(one) })),
        ]}
        value={id}
        error={fault}
        onChange={({ target }) => {
          setId(target.value);
          setFault(undefined);
        }}
      />
    </Dialog>
  );
}

export function CopyToHangar({ stock, className }: { stock: StockMachine; className: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className={className} onClick={() => setOpen(true)}>
        <Warehouse /> Copy to a hangar
      </Button>
      {isOpen && <CopyDialog stock={stock} onClose={() => setOpen(false)} />}
    </>
  );
}
