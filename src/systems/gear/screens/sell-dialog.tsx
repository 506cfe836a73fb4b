import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { sellGear } from '#systems/gear/moves.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { allOf, formatCredits, formatNumber } from '#core/rules/format.ts';
import { editThing } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { FormDialog } from '#ui/form-dialog.tsx';
import { FormNumberField } from '#ui/form-number-field.tsx';
import { toast } from '#ui/toast.tsx';
import { useToldIfGone } from '#builder/screens/kit/use-told-if-gone.ts';

const sale = z.object({
  count: z.int('Say how many you sell.').min(1, 'Sell at least one.'),
  price: z.int('Enter what the buyer pays.'),
});

export function SellDialog({ line, onClose }: { line: GearLine; onClose: () => void }): ReactElement {
  const rules = useRules();
  const { name, quantity, technology } = line;
  const close = useToldIfGone(line, onClose);
  const isStack = quantity > 1;
  const { control, handleSubmit } = useForm({ resolver: zodResolver(sale), defaultValues: { count: 1 } });

  const sell = handleSubmit(({ count, price }) => {
    const isSold = editThing(line.uid, `Sell ${name}`, (draft, [, index]) =>
      sellGear(rules, draft, { ...line, index: Number(index) }, Math.min(count, quantity), price),
    );
    if (isSold) toast(`Sold for ${formatCredits(price)}. It is in your log.`);
    close();
  });

  return (
    <FormDialog
      title={`Sell ${name}`}
      description={`${isStack ? `These ${formatNumber(quantity)}` : 'It'} cost you ${formatCredits(line.price.total)}. Agree a price with your GM: it goes into the log.`}
      action="Sell"
      onSubmit={sell}
      onClose={close}
    >
      {isStack && <FormNumberField control={control} name="count" label="How many" max={quantity} />}
      <FormNumberField
        control={control}
        name="price"
        label={isStack ? 'Total price' : 'Price'}
        className={isStack ? undefined : 'col-span-full'}
      />
      {technology.length > 0 && (
        <p className="col-span-full text-xs text-muted">
          Its technology goes with {isStack ? 'the last one' : 'it'}: {allOf(technology.map((one) => one.name))}.
        </p>
      )}
    </FormDialog>
  );
}
