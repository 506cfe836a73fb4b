import { ArrowDown, Dices, Pencil } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { allOf, formatNumber, signed } from '#core/rules/format.ts';
import { readLocal, writeLocal } from '#documents/storage/local.ts';
import { worked } from '#play/attack/attack.ts';
import { diceNeeded, type TypedDice } from '#play/attack/rolling.ts';
import type { Aimed } from '#play/attack/volley.ts';
import { CheckFields } from '#play/screens/dice-entry.tsx';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';

const OWN_DICE = { all: 'beyond-science/own-dice', defences: 'beyond-science/own-defences' };

/** Whether this table throws real dice: all of them, or in a foe's quick turn the players' defences. The device keeps it. */
export function useOwnDice(which: keyof typeof OWN_DICE = 'all'): [boolean, (isOn: boolean) => void] {
  const [isOn, set] = useState(() => !!readLocal(OWN_DICE[which]));
  return [
    isOn,
    (next) => {
      writeLocal(OWN_DICE[which], next ? {} : undefined);
      set(next);
    },
  ];
}

interface DiceFieldsProps {
  aimed: Aimed;
  typed: TypedDice;
  onChange: (typed: TypedDice) => void;
  /** The other side's die is rolled here. */
  only?: 'defence';
}

/** A box for each die that this attack takes, and for the second of one that opens or fumbles. */
export function DiceFields({ aimed, typed, onChange, only }: DiceFieldsProps): ReactElement {
  const needed = diceNeeded(aimed);
  return (
    <div className="flex flex-wrap items-end gap-2 *:min-w-32! *:flex-1 empty:hidden">
      {(['attack', 'defence'] as const).flatMap((side) => {
        if (!needed[side] || side !== (only ?? side)) return [];
        return (
          <CheckFields
            key={side}
            name={side === 'attack' ? 'Attack' : 'Defence'}
            roll={needed[side].roll}
            value={typed[side] ?? []}
            onChange={(faces) => onChange({ ...typed, [side]: faces })}
          />
        );
      })}
    </div>
  );
}

/** "Cover −40 · Aiming +10": how an ability differs from the sheet's. */
export function changesTo(usual: Value, ability: Value): string {
  const changes = ability.lines.slice(worked(usual.name, usual.lines).lines.length);
  return changes.map(({ label, amount }) => `${label} ${signed(amount)}`).join(' · ');
}

/** An ability before the die, with all that makes it differ from the sheet's. */
export function Standing({
  ability,
  usual,
  children,
}: {
  ability: Value;
  usual: Value;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="min-w-0">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <p>
          <span className="eyebrow block">{ability.name}</span>{' '}
          <b className="font-display text-3xl/8 font-semibold text-accent">{formatNumber(ability.total)}</b>
        </p>
        {children}
      </div>
      <p className="text-xs text-muted">{changesTo(usual, ability)}</p>
    </div>
  );
}

/** The forced checks that still lack a die. */
export function unrolled(volley: Aimed[]): string[] {
  const names = volley.flatMap(({ plan, outcome }) =>
    (outcome?.checks ?? []).flatMap(({ name, dice }) =>
      dice.some(({ id }) => plan.dice?.checks?.[id!] === undefined) ? name : [],
    ),
  );
  return [...new Set(names)];
}

interface RollBarProps {
  /** The ability and the odds. */
  standing?: ReactNode;
  /** What the dice that were typed come to. */
  preview?: string;
  /** The checks that will be rolled, unless their dice are typed. */
  checks?: string[];
  onShowChecks?: () => void;
  ownDice: ReturnType<typeof useOwnDice>;
  /** The boxes for them. */
  children?: ReactNode;
  /** In place of Roll, when there is nothing left to roll. */
  verb?: string;
  disabled?: boolean;
  onRoll: () => void;
}

/** Always in view: where the attack stands, and the button that makes it. */
export function RollBar(props: RollBarProps): ReactElement {
  const { standing, preview, checks = [], onShowChecks, children, verb, disabled, onRoll } = props;
  const [isOwn, setOwn] = props.ownDice;
  return (
    <div data-tall className="grid w-full items-end gap-x-6 gap-y-2 sm:grid-cols-[1fr_17.5rem]">
      <div className="min-w-0">
        {standing}
        <p role="status" className="font-semibold">
          {preview}
        </p>
        {isOwn && checks.length > 0 && (
          <button
            type="button"
            className="flex min-h-6 items-center gap-1 rounded-md text-left text-xs text-warn"
            onClick={onShowChecks}
          >
            <ArrowDown className="size-3.5 shrink-0" /> Type dice for {allOf(checks)}, or have them rolled
          </button>
        )}
      </div>
      <div className="grid gap-2">
        {isOwn && children}
        <div className="flex gap-2">
          <Button
            aria-pressed={isOwn}
            className={classes('min-h-12!', isOwn && 'border-accent! bg-accent-soft text-accent!')}
            onClick={() => setOwn(!isOwn)}
          >
            <Pencil /> My dice
          </Button>
          <Button variant="primary" className="min-h-12! flex-1 text-base!" disabled={disabled} onClick={onRoll}>
            {!verb && <Dices />} {verb ?? 'Roll'}
          </Button>
        </div>
      </div>
    </div>
  );
}
