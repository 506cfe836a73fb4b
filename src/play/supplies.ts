import type { Sheet, Situational, Value } from '#core/engine/sheet.ts';
import { formatNumber, oneLine } from '#core/rules/format.ts';
import type { GearLine, Weapon } from '#systems/gear/lines.ts';
import { isClip, isSingleUse } from '#systems/gear/supplies.ts';
import type { Rollable } from './check.ts';
import type { WeaponStatus } from './hooks.ts';
import { type Fighter, isOn } from './standing.ts';
import type { Vitals } from './vitals.ts';
import { LIMITS } from '#core/character/limits.ts';

// Clips, explosives and med-packs (R111 to R113). The character's file says how many there are. A command only notes
// what it takes in `vitals.used`: an encounter keeps that beside its copy, and the play sheet moves it into the file.

export function isCounting({ rules }: Pick<Fighter, 'rules'>): boolean {
  return !rules.campaign?.rules.endlessSupplies;
}

/** How many of a line are at hand. */
export function leftOf({ vitals }: Pick<Fighter, 'vitals'>, { uid, status, quantity }: GearLine): number {
  return status === 'carried' ? Math.max(0, quantity - (vitals.used?.[uid] ?? 0)) : 0;
}

export function expend(draft: Vitals, { uid }: GearLine): void {
  draft.used = { ...draft.used, [uid]: (draft.used?.[uid] ?? 0) + 1 };
}

export function pay(draft: Vitals, credits: number, note: string): void {
  if (credits > 0) draft.owed = [...(draft.owed ?? []), { credits, note }].slice(-LIMITS.listEntries);
}

/** "2 left", for the log. */
function leftText(left: number): string {
  return `${left > 0 ? formatNumber(left) : 'none'} left`;
}

export function takenText(fighter: Fighter, line: GearLine): string {
  return `Used up one ${oneLine(line.name)}, ${leftText(leftOf(fighter, line) - 1)}`;
}

function lineOf({ gear }: Sheet, { key }: Weapon): GearLine | undefined {
  return gear.find(({ uid }) => uid === key);
}

/** The clips that a reload of this gun draws on. Nothing, if it takes none. */
export function clipsFor(fighter: Fighter, weapon: Weapon): { next?: GearLine; left: number } | undefined {
  const { rules, sheet } = fighter;
  const isGun = weapon.category === 'firearm' && lineOf(sheet, weapon);
  if (!isGun || sheet.isMachine || !isCounting(fighter)) return undefined;
  const lines = sheet.gear.filter((line) => isClip(rules.entries.get(line.id)) && leftOf(fighter, line) > 0);
  return { next: lines[0], left: lines.reduce((all, line) => all + leftOf(fighter, line), 0) };
}

/** Each attack with an explosive takes one. */
export function explosiveStatus(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined {
  const line = weapon.category === 'explosive' && !weapon.clip && lineOf(fighter.sheet, weapon);
  if (!line || (!isCounting(fighter) && line.status === 'carried')) return undefined;
  const stock = leftOf(fighter, line);
  const use = (draft: Vitals): string => {
    expend(draft, line);
    return takenText(fighter, line);
  };
  return { locks: stock > 0 ? [] : [`No ${oneLine(weapon.name)} is left.`], stock, isDisposable: true, use };
}

/** With the explosives that play has run out of, until a rest or a new stock, so that their buttons can say so. */
export function withEmptied(sheet: Sheet, { used, lastShot }: Vitals): Sheet {
  const emptied = sheet.gear.flatMap(({ uid, id, status, weapon }) => {
    if (!weapon || status !== 'gone' || used?.[uid] === undefined) return [];
    const isInFlight = lastShot?.weapon === uid || lastShot?.grenade === uid;
    return isInFlight || !sheet.weapons.some((one) => one.id === id) ? weapon : [];
  });
  if (emptied.length === 0) return sheet;
  return { ...sheet, weapons: [...sheet.weapons, ...emptied] };
}

/** After a rest, only what the file has yet to hear of is kept. */
export function forgetEmptied(draft: Vitals): void {
  if (draft.used) draft.used = Object.fromEntries(Object.entries(draft.used).filter(([, count]) => count > 0));
}

function isBonusOf({ id, uid }: GearLine, { key }: Pick<Situational, 'key'>): boolean {
  return key.startsWith(`${id}:${uid}:`);
}

/** The roll that a med-pack helps, with its bonus counted. */
export function rollWith({ sheet }: Fighter, line: GearLine): (Rollable & { isUnusable: boolean }) | undefined {
  const skill = sheet.fields
    .flatMap(({ skills }) => skills)
    .find(({ situational }) => situational.some((bonus) => isBonusOf(line, bonus)));
  if (!skill) return undefined;
  // One pack is enough, whichever others are switched on.
  const situational = skill.situational.flatMap((bonus): Situational | [] =>
    isBonusOf(line, bonus) ? { ...bonus, counts: 'always' } : bonus.entry === line.id ? [] : bonus,
  );
  return { name: skill.name, as: skill.id, value: { ...skill, situational }, isUnusable: skill.unusable };
}

/** The value without the bonuses of packs that have run out, and the packs that a roll of it takes. */
export function withPacks(fighter: Fighter, value: Value): { value: Value; takes: GearLine[] } {
  const { rules, sheet, vitals } = fighter;
  const packOf = (bonus: Situational): GearLine | undefined =>
    sheet.gear.find((line) => isBonusOf(line, bonus) && leftOf(fighter, line) > 0);
  const isPack = ({ entry }: Situational): boolean => isSingleUse(rules.entries.get(entry));
  const situational = value.situational.filter((bonus) => !isPack(bonus) || packOf(bonus));
  const counted = situational.filter((bonus) => isCounting(fighter) && isPack(bonus) && isOn(vitals, bonus));
  return { value: { ...value, situational }, takes: counted.map((bonus) => packOf(bonus)!) };
}

/** Returns the line for the log. Its switch goes off, so that the next roll does not take another unasked. */
export function takeOne(fighter: Fighter, draft: Vitals, uid: string): string | undefined {
  const line = fighter.sheet.gear.find((one) => one.uid === uid);
  if (!line || leftOf(fighter, line) === 0) return undefined;
  expend(draft, line);
  if (draft.switches) draft.switches = draft.switches.filter((key) => !isBonusOf(line, { key }));
  return takenText(fighter, line);
}
