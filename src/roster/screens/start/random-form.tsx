import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { randomCharacter, type RandomWishes } from '#core/advice/random.ts';
import { RandomFields } from '#builder/screens/kit/random-fields.tsx';
import { useBegin } from '#builder/screens/frame/use-begin.ts';
import { dice } from '#documents/dice.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';

export function RandomForm(): ReactElement {
  const rules = useRules();
  const start = rules.campaign?.rules.startingLevel;
  const begin = useBegin();
  const form = useForm<RandomWishes>({
    defaultValues: { level: start ?? 1 },
  });

  const roll = form.handleSubmit(async (chosen) => {
    // A high level takes a moment, so the button is first given a frame to say so.
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
    });
    begin(rules, randomCharacter(rules, chosen, dice));
  });

  return (
    <form
      className="grid grid-cols-2 items-end gap-x-2.5 gap-y-3 md:grid-cols-[1fr_1fr_1.2fr_5rem_auto]"
      onSubmit={(event) => void roll(event)}
    >
      <RandomFields rules={rules} form={form}>
        <Button
          type="submit"
          variant="primary"
          disabled={form.formState.isSubmitting}
          className="max-md:col-span-full md:w-42"
        >
          <Dices /> {form.formState.isSubmitting ? 'Rolling…' : 'Roll a character'}
        </Button>
      </RandomFields>
    </form>
  );
}
