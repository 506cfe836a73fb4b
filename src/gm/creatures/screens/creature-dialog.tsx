import { type ReactElement, type ReactNode, type SyntheticEvent, useEffect, useId, useMemo, useState } from 'react';
import { isSame } from '#core/character/same.ts';
import type { Rules } from '#core/rules/rules.ts';
import { checkBy } from '#documents/exchange/field-fault.ts';
import { newId } from '#documents/storage/new-id.ts';
import { blankDraft, creatureOf, draftOf } from '#gm/creatures/draft.ts';
import { type Creature, creature as schema } from '#systems/creatures/schema.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { CreatureFields } from './creature-fields.tsx';
import { StatBlock } from './stat-block.tsx';

interface CreatureDialogProps {
  rules: Rules;
  /** What it starts from, whose id it keeps. Without one it makes a new creature. */
  creature?: Creature;
  title: string;
  /** The label of the button that saves. */
  action?: string;
  /** The dialog closes after it, unless it returns why the creature was not saved. */
  onSave: (creature: Creature) => unknown;
  onClose: () => void;
  /** Fields of the caller's own, above the creature's. */
  children?: ReactNode;
}

/** The form for a creature, beside its stat block. It is open for as long as it is mounted. */
export function CreatureDialog(props: CreatureDialogProps): ReactElement {
  const { rules, title, action = 'Save', onSave, onClose, children } = props;
  const id = useId();
  const [start] = useState(() => (props.creature ? draftOf(rules, props.creature) : blankDraft(newId())));
  const [draft, setDraft] = useState(start);
  const [stop, setStop] = useState<'unnamed' | 'closing' | { why: string }>();
  const [form, setForm] = useState<HTMLFormElement | null>(null);
  const creature = useMemo(() => creatureOf(rules, draft), [rules, draft]);
  useEffect(() => form?.querySelector('input')?.focus(), [form]);

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    // It may be open over another form.
    event.stopPropagation();
    if (!creature.name) {
      form?.querySelector('input')?.focus();
      return setStop('unnamed');
    }
    const checked = checkBy(schema, creature);
    const why = 'unreadable' in checked ? checked.unreadable : onSave(creature);
    if (typeof why === 'string') setStop({ why });
    else onClose();
  }
  // A stray Escape or click must not cost what was typed.
  const leave = (): void => (isSame(draft, start) ? onClose() : setStop('closing'));
  const warning = stop === 'closing' ? 'Your changes are not saved.' : typeof stop === 'object' && stop.why;
  return (
    <Dialog
      open
      size="xl"
      title={title}
      description="An empty box stands for the grey figure in it."
      onOpenChange={leave}
      footer={
        <>
          {warning && (
            <p role="alert" className="mr-auto self-center text-warn">
              {warning}
            </p>
          )}
          <Button onClick={onClose}>{stop === 'closing' ? 'Discard them' : 'Cancel'}</Button>
          <Button type="submit" form={id} variant="primary">
            {action}
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <form id={id} ref={setForm} className="space-y-4 max-sm:**:[button,input,select]:min-h-11" onSubmit={save}>
          {children}
          <CreatureFields
            rules={rules}
            draft={draft}
            creature={creature}
            nameError={stop === 'unnamed' ? 'Give the creature a name.' : undefined}
            onChange={(changed) => {
              setDraft(changed);
              setStop(undefined);
            }}
          />
        </form>
        <section aria-label="Stat block" className="top-0 rounded-xl border p-4 lg:sticky">
          <h3 className="font-display text-lg font-semibold wrap-break-word">{creature.name || 'Unnamed'}</h3>
          <StatBlock rules={rules} creature={creature} />
        </section>
      </div>
    </Dialog>
  );
}
