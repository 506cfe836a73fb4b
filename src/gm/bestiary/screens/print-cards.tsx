import { LoaderCircle, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Rules } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { PDF_FAILED } from '#sheet/screens/print/print-character.ts';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import type { Printed } from './download-cards.ts';

interface PrintCardsProps extends Omit<ButtonProps, 'title'>, Printed {
  /** For the file's name and the foot of each page. */
  title: string;
  /** Those that they play by, if not the screen's. */
  rules?: Rules;
}

export function PrintCards({
  creatures,
  stock = [],
  machines = [],
  title,
  rules,
  children = 'Print cards',
  ...button
}: PrintCardsProps): ReactElement {
  const usual = useRules();
  const [isBusy, setBusy] = useState(false);
  async function print(): Promise<void> {
    setBusy(true);
    try {
      await (await import('./download-cards.ts')).downloadCards(rules ?? usual, { creatures, stock, machines }, title);
    } catch {
      toast(PDF_FAILED);
    }
    setBusy(false);
  }
  return (
    <Button
      disabled={creatures.length + stock.length + machines.length === 0}
      aria-busy={isBusy}
      onClick={() => !isBusy && void print()}
      {...button}
    >
      {isBusy ? <LoaderCircle className="motion-safe:animate-spin" /> : <Printer />} {children}
    </Button>
  );
}
