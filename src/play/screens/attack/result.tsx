import type { ReactElement, ReactNode } from 'react';
import { headlineOf } from '#play/attack/apply.ts';
import { type Attack, qualitiesOf, statusIn } from '#play/attack/attack.ts';
import { callOutOf, totalsByCover } from '#play/attack/call-out.ts';
import { shotsOf } from '#play/attack/firing.ts';
import type { AttackOutcome } from '#play/attack/resolve.ts';
import { isArea } from '#play/attack/same-shot.ts';
import type { TypedDefender } from '#play/attack/typed.ts';
import type { Aimed } from '#play/attack/volley.ts';
import type { Value } from '#core/engine/sheet.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rolled } from '#play/roll.ts';
import { Fold, Working } from './fold.tsx';
import type { ForcedCheck } from '#play/attack/check.ts';
import { DieField } from '#play/screens/dice-entry.tsx';
import { CopyRoll } from '#play/screens/copy-roll.tsx';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import type { Totals } from '#play/procedure.ts';
import { FigureField } from './typed-fields.tsx';
import { attackerMishaps, defenderMishaps } from '#play/attack/mishaps.ts';
import { Mishaps } from '#play/screens/technology/mishaps.tsx';

/** The result in a few words. */
export function verdictOf({ outcome, isBlind }: Aimed): string | undefined {
  if (!outcome) return undefined;
  return isBlind && !outcome.fumble?.fault ? `Call out ${formatNumber(outcome.attack.total)}` : headlineOf(outcome);
}

function factsOf(
  attack: Attack,
  { attack: struck, defence, fumble, margin, damage, conditions, checks }: AttackOutcome,
): string[] {
  if (!defence) return [fumble?.fault?.note ?? ''];
  const [life, lost] = [attack.defender.life, damage?.lifeLost.total ?? 0];
  // A drone is down at 0, and goes no lower.
  const least = attack.defender.fixedDefence ? 0 : -Infinity;
  return [
    statusIn(attack).cannotMiss
      ? `It cannot miss. A Defence of ${formatNumber(defence.total)} ${margin > 0 ? 'does not halve' : 'halves'} it.`
      : `${formatNumber(struck.total)} against ${formatNumber(defence.total)}: a margin of ${formatNumber(margin)}.`,
    life !== undefined &&
      lost > 0 &&
      `Life goes from ${formatNumber(life)} to ${formatNumber(Math.max(least, life - lost))}.`,
    life === undefined && lost > 0 && 'Without their life, no critical is checked.',
    firedBy(attack),
    // A check says what it brings itself.
    ...conditions
      .filter((one) => !checks.some(({ result }) => result?.conditions.includes(one)))
      .map(({ name }) => `${name}.`),
  ].filter((fact) => fact !== false);
}

function firedBy(attack: Attack): string | false {
  return shotsOf(attack) > 0 && `Fires ${counted(shotsOf(attack), 'shot')}.`;
}

export function dieText({ kind, faces: [first, second] }: Rolled): string {
  if (kind === 'plain') return `Rolled ${first}`;
  return kind === 'open' ? `Open roll: ${first} + ${second}` : `Fumble: ${first} − ${second}`;
}

const DIE_TONES = { plain: 'text-muted', open: 'font-semibold text-good', fumble: 'font-semibold text-bad' };

function Total({
  label,
  total,
  die,
  note,
}: {
  label: string;
  total: number;
  die?: Rolled;
  note?: string;
}): ReactElement {
  return (
    <div className="min-w-20 flex-1 text-center">
      <dt className="eyebrow">{label}</dt>
      <dd className="font-display text-5xl/13 font-semibold">{formatNumber(total)}</dd>
      {(die ?? note) && (
        <dd className={classes('text-xs', DIE_TONES[die?.kind ?? 'plain'])}>{die ? dieText(die) : note}</dd>
      )}
    </div>
  );
}

/** A figure of one line is in the damage's own line already. */
function hasWorking(value: Value | undefined): boolean {
  return (value?.lines.length ?? 0) > 1;
}

function HowItAddsUp({ outcome, children }: { outcome: AttackOutcome; children?: ReactNode }): ReactElement {
  const { damage } = outcome;
  const sums = [
    outcome.attack,
    outcome.fumble?.level,
    outcome.defence,
    ...(damage?.blows ?? []).flatMap(({ base, armour, barrier }) => [base, armour, barrier].filter(hasWorking)),
    damage?.blows[0] && damage.lifeLost,
  ].filter((value) => value !== undefined);
  return (
    <Fold title="How it adds up">
      <Working sums={sums} />
      {children}
    </Fold>
  );
}

function Terms({ terms }: { terms: { label: string; summary?: string }[] }): ReactElement {
  return (
    <ul className="mt-2 space-y-1 empty:hidden">
      {terms.map(({ label, summary }, index) => (
        <li key={index}>
          <b className="font-semibold">{label}.</b> <span className="text-xs text-muted">{summary}</span>
        </li>
      ))}
    </ul>
  );
}

function CallOut({ attack, outcome }: { attack: Attack; outcome: AttackOutcome }): ReactElement {
  const { damage, terms } = callOutOf(attack);
  const covers = isArea(attack) ? totalsByCover(attack, outcome) : [];
  return (
    <>
      <dl className="flex flex-wrap gap-3 py-3">
        <Total label={outcome.attack.name} total={outcome.attack.total} die={outcome.die} />
        {damage.map(({ amount, type, to }, index) => (
          <Total key={index} label="Damage" total={amount} note={to ? `${type}, to ${to}` : type} />
        ))}
      </dl>
      {covers.length > 0 && (
        <dl className="flex justify-around gap-2 border-y py-2 text-center">
          {covers.map(({ name, total }, index) => (
            <div key={name}>
              <dt className="text-xs text-muted">{index === 0 ? 'No cover' : `${name} cover`}</dt>
              <dd className="font-display text-lg font-semibold">{formatNumber(total)}</dd>
            </div>
          ))}
        </dl>
      )}
      <Terms terms={terms} />
      <p className="mt-1 text-muted">{firedBy(attack)}</p>
      <HowItAddsUp outcome={outcome} />
    </>
  );
}

interface CheckRowProps {
  check: ForcedCheck;
  rolled: Totals;
  /** Given while its dice can be typed. */
  onChange?: (rolled: Totals) => void;
  /** The box for the target's figure, if they have no sheet. */
  children: ReactNode;
}

function CheckRow({ check: { name, result, dice }, rolled, onChange, children }: CheckRowProps): ReactElement {
  const waiting = dice.some(({ id }) => rolled[id!] === undefined)
    ? 'to be rolled.'
    : 'type their figure to settle it.';
  const verdict = (
    <>
      {name}: <span className={classes('font-normal', !result && 'text-muted')}>{result?.text ?? waiting}</span>
    </>
  );
  return (
    <section aria-label={name} className="border-t">
      {result?.working[0] ? (
        <Fold title={verdict}>
          <Working sums={result.working} />
        </Fold>
      ) : (
        <p className="py-2 text-[0.8125rem] font-semibold">{verdict}</p>
      )}
      <div className="grid pb-2 auto-cols-fr grid-flow-col items-end gap-2 empty:hidden">
        {children}
        {onChange &&
          dice.map(({ id = '', name: label, dice: { faces } }) => (
            <DieField
              key={id}
              label={label}
              sides={faces}
              value={rolled[id]}
              onChange={(face) => onChange({ ...rolled, [id]: face })}
            />
          ))}
      </div>
    </section>
  );
}

interface ResultProps {
  aimed: Aimed;
  /** One of several targets: it is named, and takes less room. */
  isOneOfSeveral?: boolean;
  /** Given while the dice of its checks can be typed. */
  onChecks?: (rolled: Totals) => void;
  /** Given for a target who is typed in. */
  onFigures?: (figures: TypedDefender) => void;
}

/** What came of an attack for one target. Nothing, while a die is missing. */
export function Result({ aimed, isOneOfSeveral, onChecks, onFigures }: ResultProps): ReactElement | undefined {
  const { attack, outcome, plan, isBlind } = aimed;
  if (!outcome) return undefined;
  const { defence, damage, fumble } = outcome;
  const isCalled = isBlind && !fumble?.fault;
  // It is the player's own character who is hit, when the attacker is typed in.
  const isGood = (attack.attacker.name === undefined) !== !!damage;
  const isHarmless = damage?.dealt === 0 && outcome.conditions.length === 0;
  const tone = isCalled ? 'text-accent' : !isHarmless && (isGood ? 'text-good' : 'text-bad');
  const name = isOneOfSeveral && attack.defender.name;
  return (
    <section
      aria-label={name ? `Result for ${name}` : 'Result'}
      className="animate-rise rounded-xl bg-raised px-3 pt-2.5"
    >
      {name && (
        <div className="flex items-baseline justify-between gap-3">
          <h3 className="eyebrow min-w-0 wrap-anywhere">
            <bdi>{name}</bdi>
          </h3>
          {outcome.die && !isCalled && !attack.situation.sameShot && (
            <p className={classes('shrink-0 text-xs', DIE_TONES[outcome.die.kind])}>{dieText(outcome.die)}</p>
          )}
        </div>
      )}
      <p className={classes('font-display text-lg font-semibold', tone, !name && 'text-center')}>
        {isCalled && !name ? 'Call this out' : verdictOf(aimed)}
      </p>
      {isCalled &&
        (name && attack.situation.sameShot ? (
          <HowItAddsUp outcome={outcome} />
        ) : (
          <CallOut attack={attack} outcome={outcome} />
        ))}
      {!isCalled && (
        <>
          {!name && !onChecks && (
            <dl className="flex gap-3 py-3">
              <Total label={outcome.attack.name} total={outcome.attack.total} die={outcome.die} />
              {defence && <Total label="Defence" total={defence.total} die={plan.dice?.defence} />}
            </dl>
          )}
          <p className="text-muted">{factsOf(attack, outcome).join(' ')}</p>
          <HowItAddsUp outcome={outcome}>
            <Terms terms={qualitiesOf(attack)} />
          </HowItAddsUp>
        </>
      )}
      <Mishaps texts={[...attackerMishaps(attack, outcome), ...defenderMishaps(attack, outcome)]} />
      {outcome.checks.map((check) => (
        <CheckRow key={check.name} check={check} rolled={plan.dice?.checks ?? {}} onChange={onChecks}>
          {onFigures && check.uses && (
            <FigureField
              typed={plan.typedDefender ?? {}}
              onChange={onFigures}
              id={check.uses}
              label={`Their ${valueName(attack.rules, check.uses)}`}
              allowNegative
            />
          )}
        </CheckRow>
      ))}
    </section>
  );
}

/** A `ref` for the control that a step of the dialog is about. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

interface DoneBarProps {
  volley: Aimed[];
  /** The log's line. */
  note: string;
  again: string;
  onAgain: () => void;
  onClose: () => void;
}

/** Under a result, which is in the log already. */
export function DoneBar({ volley, note, again, onAgain, onClose }: DoneBarProps): ReactElement {
  return (
    <div className="grid w-full grid-cols-2 gap-2 *:min-h-11! sm:grid-cols-3">
      <CopyRoll text={note} />
      <Button onClick={onAgain}>{again}</Button>
      <Button
        variant="primary"
        className="max-sm:col-span-2"
        ref={takeFocus}
        aria-description={volley.map(verdictOf).join('. ')}
        onClick={onClose}
      >
        Done
      </Button>
    </div>
  );
}
