import { counted, oneLine } from '#core/rules/format.ts';
import { spendRound } from '#systems/machines/play/guns.ts';
import { commands } from './command.ts';
import { interrupt } from './hooks.ts';
import { clipsFor, expend, takeOne } from './supplies.ts';

export const supplies = commands('supplies', {
  /** It takes a whole clip, however many rounds were left (R111). `isFree` is the table's word that it takes none. */
  reload(fighter, draft, key: string, isFree?: boolean) {
    const weapon = fighter.sheet.weapons.find((one) => one.key === key);
    if (!weapon || !draft.fired?.[key]) return undefined;
    const clips = clipsFor(fighter, weapon);
    if (clips && !clips.next && !isFree) return undefined;
    draft.fired[key] = 0;
    if (weapon.reload?.total) interrupt(fighter, draft);
    if (weapon.reload?.total && fighter.sheet.ship) spendRound(draft, weapon);
    const reloaded = `${oneLine(weapon.name)}: reloaded`;
    if (!clips) return reloaded;
    if (isFree || !clips.next) return `${reloaded} without a clip`;
    expend(draft, clips.next);
    return `${reloaded}, ${clips.left > 1 ? counted(clips.left - 1, 'spare clip') : 'no spare clip'} left`;
  },

  expend: takeOne,
});
