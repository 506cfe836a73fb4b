import type { ReactElement } from 'react';
import { formatNumber, oneLine, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { title } from '#core/rules/schema/homebrew.ts';
import { type Division, type Member, type Plan, SHARED_OUT, TO_EACH } from '#gm/awards/divide.ts';
import { itemText } from '#gm/awards/words.ts';
import { NumberField } from '#ui/number-field.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { ItemRows } from './loot-fields.tsx';

const MOST = 1_000_000_000;
const WAYS = [
  { value: 'each', label: 'Each' },
  { value: 'split', label: 'Split' },
] as const;
const SUMS = [
  { key: 'experience', label: 'Experience', unit: 'XP' },
  { key: 'credits', label: 'Credits', unit: 'CR' },
] as const;

interface AwardFormProps {
  rules: Rules;
  plan: Plan;
  change: (fields: Partial<Plan>) => void;
  party: Member[];
  division: Division;
  onInclude: (id: string, isIn: boolean) => void;
}

function MemberRow({ member, ...props }: AwardFormProps & { member: Member }): ReactElement {
  const { rules, plan, change, division, onInclude } = props;
  const { id, name, modifier } = member;
  const portion = division.portions.find((one) => one.member.id === id);
  const notes = [
    ...(portion?.items.map((item) => itemText(rules, item)) ?? []),
    ...(portion && plan.isGame && modifier !== 0 ? [`${signed(modifier)} XP of their own for a game`] : []),
  ];
  return (
    <li className="grid grid-cols-2 items-center gap-x-2 gap-y-1 py-1.5 sm:grid-cols-[minmax(0,1fr)_8rem_8rem]">
      <div className="min-w-0 wrap-anywhere max-sm:col-span-full">
        <Switch
          label={oneLine(name)}
          checked={!!portion}
          onChange={(isIn) => onInclude(id, isIn)}
          className="font-semibold max-sm:min-h-11"
        />
        {notes.length > 0 && <p className="pb-1 pl-11.5 text-xs text-muted -mt-1.5">{notes.join(', ')}</p>}
      </div>
      {portion &&
        SUMS.map(({ key, label, unit }) => (
          <div key={key} className="flex items-center gap-1.5">
            <NumberField
              hideLabel
              label={`${label} for ${oneLine(name)}`}
              className="grow [&_input]:text-right [&_input]:font-semibold [&_input]:placeholder:font-normal"
              max={MOST}
              placeholder={formatNumber(portion[key])}
              value={plan[key].own[id]}
              onChange={(own) => change({ [key]: { ...plan[key], own: { ...plan[key].own, [id]: own } } })}
            />
            <span aria-hidden className="text-xs text-muted">
              {unit}
            </span>
          </div>
        ))}
    </li>
  );
}

export function AwardForm(props: AwardFormProps): ReactElement {
  const { rules, plan, change, party, division } = props;
  const { portions } = division;
  const takers = [
    { value: SHARED_OUT, label: 'Shared out' },
    { value: TO_EACH, label: 'That many each' },
    ...party.map(({ id, name }) => ({
      value: id,
      label: oneLine(name),
      disabled: !portions.some(({ member }) => member.id === id),
    })),
  ];
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          label="Title"
          placeholder={plan.isGame ? 'Game' : 'Award'}
          maxLength={title.maxLength ?? undefined}
          value={plan.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <div className="flex flex-wrap items-end gap-x-4 gap-y-1">
          <TextField
            label="Date"
            type="date"
            max="9999-12-31"
            className="grow"
            value={plan.date}
            onChange={({ target }) => change({ date: target.value })}
          />
          <Switch
            label="Counts as a game"
            className="max-sm:min-h-11"
            checked={plan.isGame}
            onChange={(isGame) => change({ isGame })}
          />
        </div>
        {SUMS.map(({ key, label }) => (
          <div key={key} className="flex items-end gap-2">
            <NumberField
              label={label}
              placeholder="0"
              className="grow"
              max={MOST}
              value={plan[key].amount}
              onChange={(amount) => change({ [key]: { ...plan[key], amount } })}
            />
            <Segmented
              label={`How ${key} ${key === 'credits' ? 'are' : 'is'} given`}
              className="shrink-0"
              options={WAYS}
              value={plan[key].way}
              onChange={(way) => change({ [key]: { ...plan[key], way } })}
            />
          </div>
        ))}
      </div>
      <ItemRows
        rules={rules}
        items={plan.items}
        onChange={(items) => change({ items })}
        more={({ to = SHARED_OUT }, changeItem) => (
          <Select
            label="Goes to"
            className="w-40 @max-xl:grow"
            options={takers}
            value={String(to)}
            onChange={({ target }) => changeItem({ to: target.value })}
          />
        )}
      />
      <section>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h3 className="eyebrow text-accent">Who gets what</h3>
          <p className="text-xs text-muted">Type over a share to change it.</p>
        </div>
        <ul className="divide-y divide-line/60">
          {party.map((member) => (
            <MemberRow key={member.id} member={member} {...props} />
          ))}
        </ul>
      </section>
    </>
  );
}
