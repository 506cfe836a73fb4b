import { formatCredits } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { difficultyOf, inBoth, priceOf } from '#systems/technomancy/bridge.ts';
import { roll, type Steps } from '#play/procedure.ts';
import type { Mishap, MishapTable } from './tables-schema.ts';

/** With both games' figures. `rolled` takes the place of its dice. */
export function mishapText(rules: Rules, row: Mishap, rolled?: number): string {
  const { text, dice, dc = 0, check, feet = 0, purchaseDc = 0 } = row;
  return text
    .replace('{dice}', String(rolled ?? dice))
    .replace(
      '{dc}',
      `${check ?? 'Fort'} DC ${dc}, or ${check ? 'difficulty' : 'resistance'} ${difficultyOf(rules, dc).total}`,
    )
    .replace('{feet}', inBoth(feet))
    .replace('{price}', `purchase DC ${purchaseDc} (${formatCredits(priceOf(rules, purchaseDc))})`);
}

export function* rollMishap(rules: Rules, { name, chance, die, rows }: MishapTable): Steps {
  const percent = chance && (yield* roll('Chance', '1d100'));
  if (chance && percent! > chance.percent) return { text: `${name} (d100 ${percent}): ${chance.otherwise}` };
  const face = yield* roll(die, '1d20');
  const row = rows.find(({ upTo }) => face <= upTo)!;
  const rolled = row.dice ? yield* roll(row.counts!, row.dice) : undefined;
  return { text: `${name} (${chance ? `d100 ${percent}, ` : ''}d20 ${face}): ${mishapText(rules, row, rolled)}` };
}
