import { counted, formatCredits, oneLine } from '#core/rules/format.ts';
import { atGrade } from '#core/rules/lookups.ts';
import { findEntry } from '#core/rules/rules.ts';
import type { Check } from '#play/check.ts';
import { type Actor, commands } from '#play/command.ts';
import { interrupt } from '#play/hooks.ts';
import { rechargeCells } from '#play/power.ts';
import { run } from '#play/procedure.ts';
import type { Typed } from '#play/roll.ts';
import { pay } from '#play/supplies.ts';
import type { Vitals } from '#play/vitals.ts';
import { craftOf, type Work } from '#systems/technology/work.ts';
import { otherClipOf, roundsFor } from './ammunition.ts';
import { sufferBlast } from './blast.ts';
import { chargesOf } from './charges.ts';
import { afterFumble, breakPiece } from './fumbles.ts';
import { attempt, type Attempt, repairsOf, skillCheck } from './jobs.ts';
import { operatorLock, piecesOf, workingPieces } from './pieces.ts';
import { technologyIn } from './state.ts';
import { disturbField, FIELD, fieldLock, isFieldOn } from './stealth-field.ts';

/** The roll, with what a fumble does besides. */
function rolled(fighter: Actor, draft: Vitals, as: string, check: Check, faces: Typed, target?: number): Attempt {
  interrupt(fighter, draft);
  const result = run(attempt(fighter, check, target), faces, fighter.dice).result!;
  const { kind, faces: fallen } = result.rolled;
  const mishaps = kind === 'fumble' ? afterFumble(fighter, draft, { as, level: fallen[1] ?? 0 }) : [];
  return { ...result, text: [result.text, ...mishaps].join('. ') };
}

export function tookText({ hours, credits }: Work): string {
  const parts = [hours && counted(hours.total, 'hour'), credits > 0 && formatCredits(credits)].filter(Boolean);
  return parts.length > 0 ? `, for ${parts.join(' and ')}` : '';
}

/** Each does nothing once its subject is gone. `faces` are the dice that the player has seen. */
export const technology = commands('technology', {
  /** The count of shots in the clip stays as it is (R125). */
  load(fighter, draft, key: string, id: string) {
    const weapon = fighter.sheet.weapons.find((one) => one.key === key);
    const rounds = weapon && roundsFor(fighter, weapon).find((one) => one.id === id);
    if (!rounds || rounds.isLoaded || rounds.lock) return undefined;
    const state = technologyIn(draft);
    state.loaded = { ...state.loaded, [key]: id };
    return `${oneLine(weapon.name)}: loaded ${rounds.name}`;
  },
  switchClip(fighter, draft, key: string) {
    const weapon = fighter.sheet.weapons.find((one) => one.key === key);
    const other = weapon && otherClipOf(fighter, weapon);
    if (!other || (other.rounds.lock && !other.rounds.isLoaded)) return undefined;
    const rounds = roundsFor(fighter, weapon).find(({ isLoaded }) => isLoaded)!.id;
    const state = technologyIn(draft);
    state.otherClip = { ...state.otherClip, [key]: { rounds, fired: draft.fired?.[key] ?? 0 } };
    state.loaded = { ...state.loaded, [key]: other.rounds.id };
    draft.fired = { ...draft.fired, [key]: other.fired };
    return `${oneLine(weapon.name)}: switched to the other clip, ${other.rounds.name}`;
  },

  switchField(fighter, draft, isOn: boolean) {
    if (isOn === isFieldOn(draft) || operatorLock(fighter.sheet) || (isOn && fieldLock(fighter))) return undefined;
    const others = draft.conditions?.filter(({ kind }) => kind !== FIELD) ?? [];
    const field = { kind: FIELD, name: 'Stealth field', note: 'Hidden even in plain view. No shield meanwhile.' };
    draft.conditions = isOn ? [...others, field] : others;
    if (isOn) technologyIn(draft).field ??= 'calm';
    return `Stealth field ${isOn ? 'on' : 'off'}`;
  },
  /** An offensive action that is no attack. */
  disturbField(_fighter, draft) {
    if (draft.technology?.field !== 'calm') return undefined;
    disturbField(draft);
    return 'Stealth field: an offensive action';
  },

  setCharge(fighter, draft, uid: string, faces: Typed) {
    const piece = chargesOf(fighter).find((one) => one.uid === uid);
    if (!piece || draft.technology?.charges?.[uid] || operatorLock(fighter.sheet)) return undefined;
    const skill = piece.entry.charge!.setWith;
    const { text, total } = rolled(fighter, draft, skill, skillCheck(fighter, skill), faces);
    const state = technologyIn(draft);
    state.charges = { ...state.charges, [uid]: { stage: 'set', attack: total } };
    return `Set ${piece.name}. ${text}`;
  },
  /** One that is set is taken up again, and one that went off is back for a new game. */
  regainCharge(fighter, draft, uid: string) {
    const piece = piecesOf(fighter).find((one) => one.uid === uid);
    if (!piece || !draft.technology?.charges?.[uid]) return undefined;
    delete draft.technology.charges[uid];
    return `${piece.name}: in hand again`;
  },

  break(fighter, draft, uid: string) {
    const piece = workingPieces(fighter).find((one) => one.uid === uid);
    return piece && breakPiece(draft, piece);
  },
  /** Without `faces`, someone else has mended it, and nothing is paid here. */
  repair(fighter, draft, key: string, faces?: Typed, underFire?: boolean) {
    const job = repairsOf(fighter).find((one) => one.key === key);
    if (!job) return undefined;
    const check = skillCheck(fighter, job.skill, underFire);
    const result = faces && rolled(fighter, draft, job.skill, check, faces, job.check.total);
    const name = oneLine(job.name);
    if (result && !result.passed) return `Not mended: ${name}. ${result.text}`;
    if (draft.technology?.broken) draft.technology.broken = draft.technology.broken.filter((uid) => uid !== key);
    draft.conditions &&= draft.conditions.filter(({ uid }) => uid !== key);
    if (!result) return `Mended by someone else: ${name}`;
    pay(draft, job.credits, `Parts to mend ${name}`);
    return `Mended ${name}${tookText(job)}. ${result.text}`;
  },
  /** The piece itself is added, and paid for, in the builder. */
  craft(fighter, draft, id: string, grade: number, skill: string, faces: Typed) {
    const entry = findEntry(fighter.rules, id, 'technology');
    if (!entry || !fighter.sheet.values[skill]) return undefined;
    const { check, hours } = craftOf(fighter.rules, fighter.sheet, atGrade(entry.cost ?? 0, grade), skill);
    const { passed, text } = rolled(fighter, draft, skill, skillCheck(fighter, skill), faces, check.total);
    return `${passed ? 'Built' : 'Failed to build'} ${oneLine(entry.name)} in ${counted(hours!.total, 'hour')}. ${text}`;
  },

  recharge(fighter, draft) {
    const cells = rechargeCells(fighter, draft);
    return cells > 0 ? `Recharged ${counted(cells, 'power cell')}` : undefined;
  },
  takeBlast(fighter, draft, defence: Typed) {
    const [name, ...later] = draft.technology?.blasts ?? [];
    if (name === undefined) return undefined;
    technologyIn(draft).blasts = later;
    return `${oneLine(name)} explodes: ${sufferBlast(fighter, draft, defence)}`;
  },
});
