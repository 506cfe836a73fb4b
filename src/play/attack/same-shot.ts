import type { Shot } from '#play/vitals.ts';
import type { Line } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { type Attack, payloadOf, qualityWith } from './attack.ts';

// One attack is one ability and one roll, against all its targets (R79).

/** Whether it is meant to catch several. */
export function isArea(attack: Attack): boolean {
  const { fire, sameShot } = attack.situation;
  return !!(fire ?? sameShot) || payloadOf(attack).category === 'explosive' || !!qualityWith(attack, 'area');
}

/** The attack that this is a further target of, as it was made. */
export function sameShotOf({ attacker, situation }: Attack): Shot | undefined {
  return situation.sameShot ? attacker.vitals.lastShot : undefined;
}

/** No cover, then each row of the table. */
export function coversOf({ rules }: Attack): (string | undefined)[] {
  return [undefined, ...rules.tables.combat.cover.map(({ id }) => id)];
}

/** The ability against a further target, in which only their cover may differ. */
export function furtherLines(attack: Attack, { lines, byCover }: Shot): Line[] {
  const { cover } = attack.situation;
  const total = byCover[coversOf(attack).indexOf(cover)] ?? sum(lines);
  const label = cover ? 'This target’s cover' : 'This target has no cover';
  return [...lines, { label, amount: total - sum(lines), ruling: 'R79' }];
}
