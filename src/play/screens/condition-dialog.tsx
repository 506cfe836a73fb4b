import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import type { Condition } from '#play/vitals.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { FormDialog } from '#ui/form-dialog.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';

const STATES: { value: NonNullable<Condition['state']>; label: string }[] = [
  { value: 'stunned', label: 'Cannot act, but still defends' },
  { value: 'unconscious', label: 'Cannot act or defend' },
];

interface ConditionDialogProps {
  sheet: Sheet;
  /** Left out for a new one. */
  condition?: Condition;
  onSave: (condition: Condition) => void;
  onClose: () => void;
}

export function ConditionDialog({ sheet, condition, onSave, onClose }: ConditionDialogProps): ReactElement {
  const { groups, values } = useRules();
  const [draft, setDraft] = useState<Condition>(condition ?? { name: '' });
  const [error, setError] = useState<string>();
  const set = (change: Partial<Condition>): void => setDraft((before) => ({ ...before, ...change }));
  const rolled = new Set([
    'initiative',
    'attack',
    'defence',
    ...(groups.get('resistances')?.members ?? []),
    ...[...sheet.characteristics, ...sheet.technological, ...sheet.fields.flatMap(({ skills }) => skills)].map(
      ({ id }) => id,
    ),
  ]);
  const targets = [
    ...[...groups.values()]
      .filter(({ members }) => members.some((id) => rolled.has(id)))
      .map(({ id, name }) => ({ value: id, label: name, group: 'Several rolls' })),
    ...[...values.values()]
      .filter(({ id }) => rolled.has(id))
      .map(({ id, name }) => ({ value: id, label: name, group: 'One roll' })),
  ];
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!draft.name.trim()) return setError('Give it a name.');
    // Only a penalty fades, and no rounds at all means no end.
    onSave({
      ...draft,
      name: draft.name.trim(),
      rounds: draft.rounds || undefined,
      fades: (draft.amount ?? 0) < 0 ? draft.fades : undefined,
    });
    onClose();
  }
  return (
    <FormDialog
      title={condition ? 'Edit the condition' : 'Add a condition'}
      action="Save"
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label="Name"
        className="col-span-2"
        maxLength={LIMITS.lineLength}
        placeholder="Stunned"
        error={error}
        value={draft.name}
        onChange={({ target }) => set({ name: target.value })}
      />
      <NumberField
        label="Modifier"
        allowNegative
        max={LIMITS.number}
        placeholder="−20"
        value={draft.amount}
        onChange={(amount) => set({ amount })}
      />
      <Select
        label="Applies to"
        options={targets}
        value={draft.to ?? 'all-actions'}
        onChange={({ target }) => set({ to: target.value })}
      />
      <NumberField
        label="Rounds left"
        max={LIMITS.number}
        placeholder="No end"
        value={draft.rounds}
        onChange={(rounds) => set({ rounds })}
      />
      <NumberField
        label={`Fades each ${draft.fadesPer ?? 'round'} by`}
        max={LIMITS.number}
        placeholder="0"
        value={draft.fades}
        onChange={(fades) => set({ fades })}
      />
      <Select
        label="While it lasts"
        className="col-span-2"
        placeholder="Acts and defends as usual"
        options={STATES}
        value={draft.state ?? ''}
        onChange={({ target }) => set({ state: STATES.find(({ value }) => value === target.value)?.value })}
      />
      <TextField
        label="Note"
        className="col-span-2"
        maxLength={LIMITS.lineLength}
        value={draft.note ?? ''}
        onChange={({ target }) => set({ note: target.value })}
      />
      <Switch
        label="A wound: it fades with Regeneration"
        className="col-span-2"
        checked={draft.heals ?? false}
        onChange={(heals) => set({ heals })}
      />
    </FormDialog>
  );
}
