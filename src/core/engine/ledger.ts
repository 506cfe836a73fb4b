import { oneLine, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { addExtra, type Tally } from './tally.ts';

/** R60. A character that has since stepped down counts as created at the level that it has now. */
function startWithExperience(tally: Tally): void {
  const level = Math.min(tally.character.createdAtLevel ?? 0, tally.level);
  if (level <= tally.firstLevel) return;
  const amount = experienceFor(tally.rules, level, tally.firstLevel);
  addExtra(tally, 'experience', { label: `Created at level ${level}`, amount, ruling: 'R60' });
}

/** What play gave and took. */
export function applyLedger(tally: Tally): void {
  startWithExperience(tally);
  for (const [index, { credits, experience, note }] of (tally.character.ledger ?? []).entries()) {
    const label = oneLine(note || 'Log entry');
    if (credits) addExtra(tally, 'credits', { label, amount: credits, ruling: 'R44' });
    if (experience) addExtra(tally, 'experience', { label, amount: experience, ruling: 'R44' });
    const amounts = [credits && `${signed(credits)} CR`, experience && `${signed(experience)} XP`].filter(Boolean);
    if (amounts.length > 0) tally.trusted.push({ text: `${label}: ${amounts.join(', ')}`, path: ['ledger', index] });
  }
}

/** The total experience at which a level is due (R9, R54). */
export function experienceFor(rules: Rules, level: number, firstLevel: number): number {
  const { totals, eachLater, rookie } = rules.tables.experience;
  if (level === 0) return 0;
  const listed = totals[level - 1] ?? totals.at(-1)! + (level - totals.length) * eachLater;
  return firstLevel === 0 ? listed + rookie : listed;
}
