import { memo, type ReactElement, useDeferredValue } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { lossesOf, oddsOfAttack } from '#play/attack/odds.ts';
import { typedDefender } from '#play/attack/typed.ts';
import type { Aimed } from '#play/attack/volley.ts';
import { classes } from '#ui/classes.ts';

/** A novice, a professional and an expert, for a player who does not know whom they face. */
const DEFENCES = [50, 100, 150];

/** Only what is certain reads 0% or 100%. */
export function percentage(chance: number): string {
  const [whole, trace] = [Math.round(chance * 100), 1e-9];
  if (whole === 0 && chance > trace) return '<1%';
  return whole === 100 && chance < 1 - trace ? '>99%' : `${whole}%`;
}

export function Stat({ label, figure, note }: { label: string; figure: string; note?: string }): ReactElement {
  return (
    <div className="text-center">
      <dt className="text-[0.6875rem]/4 text-muted">{label}</dt>
      <dd className="font-display text-base/6 font-semibold">{figure}</dd>
      {note && <dd className="text-[0.6875rem]/4 text-muted">{note}</dd>}
    </div>
  );
}

const Figures = memo(function Figures({ aimed: { attack, isBlind } }: { aimed: Aimed }): ReactElement[] | ReactElement {
  if (isBlind) {
    const against = DEFENCES.map((defence) => ({ ...attack, defender: typedDefender(attack.rules, { defence }) }));
    const losses = lossesOf(against[0]!);
    return against.map((one, index) => {
      const { hit, damage } = oddsOfAttack(one, losses);
      const note = `${formatNumber(Math.round(damage))} damage`;
      return <Stat key={index} label={`Defence ${DEFENCES[index]}`} figure={`${percentage(hit)} hit`} note={note} />;
    });
  }
  const { hit, damage } = oddsOfAttack(attack);
  if (attack.attacker.name === undefined) return <Stat label="Chance to avoid it" figure={percentage(1 - hit)} />;
  return (
    <>
      <Stat label="Chance to hit" figure={percentage(hit)} />
      <Stat label="Expected damage" figure={formatNumber(Math.round(damage))} />
    </>
  );
});

/** They are worked out after the chip that was tapped has been drawn. */
export function Odds({ aimed, className }: { aimed: Aimed; className?: string }): ReactElement {
  const shown = useDeferredValue<Aimed | null>(aimed, null);
  return (
    <div
      role="group"
      aria-label="Odds"
      title={aimed.isBlind ? 'Against a foe of that Defence with no armour' : undefined}
      className={className}
    >
      <dl className={classes('flex items-center justify-end gap-x-3', aimed.isBlind ? 'min-h-14' : 'min-h-10')}>
        {shown && <Figures aimed={shown} />}
      </dl>
    </div>
  );
}
