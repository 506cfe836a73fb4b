import { type ComponentType, createElement, type ReactElement, type ReactNode } from 'react';
import type { Attack, Situation } from '#play/attack/attack.ts';
import type { ChoiceGroup } from '#play/attack/choices.ts';
import { classes } from '#ui/classes.ts';
import { NumberField } from '#ui/number-field.tsx';
import { CalledShot } from './called-shot.tsx';
import { Chip, ChipRow } from './chip.tsx';
import { Fold } from './fold.tsx';
import { MOST_TYPED } from './typed-fields.tsx';

type OnChange = (change: Situation) => void;

export interface PickerProps {
  attack: Attack;
  group: ChoiceGroup;
  onChange: OnChange;
}

/** The groups that are picked on a drawing of the target, by their id. A system adds its own in `attack-part.tsx`. */
export type Pickers = Record<string, ComponentType<PickerProps>>;
const PICKERS = Object.values(
  import.meta.glob<Pickers>('../../../systems/*/screens/attack-part.tsx', { eager: true, import: 'pickers' }),
).reduce<Pickers>((all, more) => ({ ...all, ...more }), { 'called-shot': CalledShot });

/** Longer than this, a label does not fit beside its chips. */
const SHORT_LABEL = 8;
/** More choices than this are a run of numbers, which go in even rows. */
const MANY = 8;

function Group({ group: { label, choices }, onChange }: { group: ChoiceGroup; onChange: OnChange }): ReactElement {
  const hints = choices.flatMap(({ isOn, hint }) => (isOn && hint?.replace(/\.?$/, '.')) || []);
  return (
    <ChipRow label={label} hint={hints.join(' ')} isWide={label.length > SHORT_LABEL}>
      {choices.map(({ id, label: name, hint, change, isOn, amount, locked }) => (
        <Chip
          key={id}
          {...{ isOn, amount, locked }}
          className={choices.length > MANY ? 'basis-1/6' : undefined}
          title={hint}
          onClick={() => onChange(change)}
        >
          {name}
        </Chip>
      ))}
    </ChipRow>
  );
}

const TYPED = { metres: 'Distance in metres', attackModifier: 'Attack modifier', defenceModifier: 'Defence modifier' };

interface ChoicesProps {
  attack: Attack;
  groups: ChoiceGroup[];
  /** Those in sight. The rest are a tap away. */
  isMain: (group: ChoiceGroup) => boolean;
  /** The figures that can be typed, for whatever no chip covers. */
  typed: (keyof typeof TYPED | false)[];
  onChange: OnChange;
  /** Above the chips, last among the folded ones, and under those. */
  children?: ReactNode;
  more?: ReactNode;
  below?: ReactNode;
}

/** An attack's choices as chips. */
export function Choices({
  attack,
  groups,
  isMain,
  typed,
  onChange,
  children,
  more,
  below,
}: ChoicesProps): ReactElement {
  const body = groups.find((group) => group.id in PICKERS && isMain(group));
  const rest = groups.filter((group) => !isMain(group));
  const keys = typed.filter((key) => key !== false);
  const row = (group: ChoiceGroup): ReactElement => <Group key={group.id} group={group} onChange={onChange} />;
  const folded = [
    ...rest.flatMap(({ choices }) => choices.filter(({ isOn }) => isOn).map(({ label }) => label)),
    ...keys.filter((key) => attack.situation[key]).map((key) => TYPED[key]),
  ];
  return (
    <div className={classes('grid gap-x-6 gap-y-1.5', body && 'sm:grid-cols-[1fr_17.5rem] sm:grid-rows-[auto_1fr]')}>
      <div className="min-w-0 space-y-1.5 empty:hidden">
        {children}
        {groups.filter((group) => isMain(group) && group !== body).map(row)}
      </div>
      {body && createElement(PICKERS[body.id]!, { attack, group: body, onChange })}
      <div className="min-w-0">
        <Fold title="More" note={folded.join(' · ')}>
          <div className={classes('grid items-start gap-x-6 gap-y-2.5', !body && 'sm:grid-cols-2')}>
            {rest.map(row)}
            <div className="grid auto-cols-fr grid-flow-col items-end gap-2 empty:hidden">
              {keys.map((key) => (
                <NumberField
                  key={key}
                  label={TYPED[key]}
                  max={MOST_TYPED}
                  allowNegative={key !== 'metres'}
                  value={attack.situation[key]}
                  onChange={(value) =>
                    onChange({ [key]: value, ...(key === 'metres' && { band: undefined, pointBlank: undefined }) })
                  }
                />
              ))}
            </div>
            {more}
          </div>
        </Fold>
        {below}
      </div>
    </div>
  );
}
