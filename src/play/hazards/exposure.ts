import type { Condition, Vitals } from '#play/vitals.ts';
import type { Harm, Hazard, HazardForm } from '#core/rules/schema/hazards.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { durationText } from '#core/rules/duration.ts';
import { roundsIn } from '#play/fading.ts';
import { loseLife } from '#play/life.ts';
import { type Fighter, scoreInPlay, sparedBy } from '#play/standing.ts';
import { stateRow } from '#play/states.ts';
import { checkWith, resist, type Resisted } from './check.ts';
import { type Protection, protectionsOf } from './guards.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted } from '#core/rules/format.ts';

/** One meeting with a hazard, as far as it has been filled in. */
export interface Exposure {
  hazard: Hazard;
  form: HazardForm;
  /** The GM's difficulty or the foe's result; for a hazard that mounts, the round. */
  figure?: number;
  face?: number;
  /** The GM's own penalty. */
  penalty?: number;
  /** What the one who brings it on adds to a failure's points (R135). */
  deepened?: Line[];
  /** The ids of protectors that are no help this time. */
  ignored?: string[];
}

export interface HazardOutcome {
  /** What keeps the character safe without a roll. */
  stoppedBy?: string;
  difficulty?: Value;
  check?: Resisted;
  /** Left out while a figure or a die is missing. */
  suffered?: Suffered[];
  /** Checks passed so far towards an immunity. */
  passes?: number;
  /** The round of a hazard that mounts. */
  round?: number;
}

/** One thing that a hazard does to a character. */
interface Suffered {
  text: string;
  /** How its points come about. */
  working?: Value;
  life?: number;
  condition?: Condition;
}

/** `named` is the penalty that the GM sets in place of the book's. */
function pointsOf(
  harm: Harm,
  failure: number,
  protections: Protection[],
  { penalty: named, deepened = [] }: Exposure,
): Value {
  const { times = 1, every = 1, fixed } = harm;
  const rate = times > 1 ? `${failure} × ${times}` : `${failure} ÷ ${every}`;
  const amount = fixed ?? Math.floor((failure * times) / every);
  const lines: Line[] = [{ label: 'Failure', detail: times === every ? undefined : rate, amount }];
  const becomes = (label: string, total: number): void => {
    if (total !== sum(lines)) lines.push({ label, amount: total - sum(lines) });
  };
  if (failure > 0) lines.push(...deepened);
  if (named !== undefined && failure > 0) becomes('Set by the GM', named);
  for (const [index, { source }] of protections.filter(({ does }) => does === 'halves').entries()) {
    becomes(source, index === 0 ? Math.floor(sum(lines) / 2) : 0);
  }
  return summed('points', 'Points', lines);
}

function reachesZero(fighter: Fighter, to: string, points: number): boolean {
  const ids = fighter.rules.groups.get(to)?.members ?? [to];
  return ids.some((id) => scoreInPlay(fighter, id) <= points);
}

function suffer(fighter: Fighter, hazard: Hazard, harm: Harm, points: Value): Suffered[] {
  const { to, name = hazard.name, note, row, weighs, lasts, atZero } = harm;
  const { total } = points;
  if (total === 0) return [];
  const working = harm.fixed === undefined ? points : undefined;
  if (to === 'life') return [{ text: `Loses ${counted(total, 'life point')}`, working, life: total }];
  const rounds = lasts && total * roundsIn(fighter.rules, lasts);
  const time = rounds && durationText(fighter.rules, rounds);
  const condition: Condition = {
    name,
    hazard: hazard.id,
    ...(note && { note }),
    ...(to && { to, amount: -total }),
    ...(row && { row, kind: hazard.id }),
    ...(weighs && { weighs }),
    ...(rounds && { rounds }),
  };
  const target = to && (fighter.rules.groups.get(to) ?? fighter.rules.values.get(to))?.name;
  const does = target ? `−${total} to ${target}` : stateRow(fighter.rules, row)?.name.toLowerCase();
  const text = `${name}${does ? `: ${does}` : ''}${time ? ` for ${time}` : ''}`;
  const ruin: Suffered[] =
    atZero && to && reachesZero(fighter, to, total)
      ? [{ text: atZero, condition: { name: atZero, state: 'unconscious' } }]
      : [];
  return [{ text, working, condition }, ...ruin];
}

function difficultyOf({ hazard, form }: Exposure, figure: number, protections: Protection[]): Value {
  const { rounds, page } = hazard;
  const lines: Line[] = [];
  if (rounds) {
    const later = figure - 1 - Math.max(0, ...protections.map((one) => one.rounds ?? 0));
    lines.push({ label: 'First round', amount: rounds.first, page });
    if (later > 0)
      lines.push({ label: 'Later rounds', detail: `${later} × ${rounds.rises}`, amount: later * rounds.rises });
  } else lines.push({ label: form.asks ?? 'Set by the GM', amount: figure });
  if (form.modifier) lines.push({ label: form.name, amount: form.modifier, page });
  const halve = (line: Omit<Line, 'amount'>): number => lines.push({ ...line, amount: -Math.ceil(sum(lines) / 2) });
  if (hazard.halved) halve({ label: 'Halved', page });
  for (const { does, source } of protections)
    if (does === 'halves-difficulty') halve({ label: source, detail: 'half' });
  return summed('difficulty', 'Difficulty', lines);
}

function stops({ does, rounds }: Protection, round = 1): boolean {
  return does === 'stops' && round <= (rounds ?? Infinity);
}

function afterPassing({ rules, vitals }: Fighter, { hazard, form }: Exposure): HazardOutcome {
  if (!form.immuneAfter) return { suffered: [] };
  const passes = (vitals.passes?.[hazard.id] ?? 0) + 1;
  if (passes < form.immuneAfter)
    return { passes, suffered: [{ text: `Pass ${passes} of ${form.immuneAfter} towards immunity` }] };
  const condition = {
    name: `Immune to ${form.name}`,
    immuneTo: hazard.id,
    rounds: roundsIn(rules, 'hour'),
  };
  return { passes: 0, suffered: [{ text: `${condition.name} for 1 hour`, condition }] };
}

function meet(fighter: Fighter, exposure: Exposure): HazardOutcome {
  const { hazard, form, figure, face, ignored } = exposure;
  if (hazard.needsFlesh && fighter.sheet.isMachine) return { stoppedBy: 'Being a machine', suffered: [] };
  const protections = protectionsOf(fighter, form, ignored);
  const harms = (failure: number): Suffered[] =>
    form.harms.flatMap((harm) => suffer(fighter, hazard, harm, pointsOf(harm, failure, protections, exposure)));
  const immunity = form.immuneAfter ? fighter.vitals.conditions?.find((one) => one.immuneTo === hazard.id) : undefined;
  const difficulty = figure === undefined ? undefined : difficultyOf(exposure, figure, protections);
  const shelter = protections.find((one) => stops(one, figure));
  const spared = hazard.check && difficulty && sparedBy(fighter, hazard.check, difficulty.total);
  const stoppedBy = shelter?.source ?? immunity?.name ?? spared;
  if (stoppedBy) return { stoppedBy, suffered: [] };
  if (!hazard.check) return { suffered: harms(0) };
  if (!difficulty || face === undefined) return { difficulty };
  const check = resist(fighter, checkWith(fighter, hazard.check, hazard.bonuses), face, difficulty);
  return {
    difficulty,
    check,
    ...(check.failure > 0 ? { suffered: harms(check.failure) } : afterPassing(fighter, exposure)),
  };
}

/** What a hazard does to this character (pp. 94 and 97). */
export function expose(fighter: Fighter, exposure: Exposure): HazardOutcome {
  return { ...meet(fighter, exposure), ...(exposure.hazard.rounds && { round: exposure.figure }) };
}

/** The rounds that the fighter has spent in a hazard that mounts, since they were last safe. */
export function roundsExposed({ vitals }: Fighter, { id }: Hazard): number {
  return vitals.conditions?.find(({ hazard, exposed }) => hazard === id && exposed)?.exposed ?? 0;
}

export function applyOutcome(
  fighter: Fighter,
  draft: Vitals,
  hazard: Hazard,
  { suffered = [], passes, round }: HazardOutcome,
): void {
  const kept = (draft.conditions ?? []).filter((one) => one.hazard !== hazard.id || !(hazard.replaces ?? one.exposed));
  if (round) kept.push({ name: `In ${hazard.name.toLowerCase()}`, hazard: hazard.id, exposed: round });
  draft.conditions = [...kept, ...suffered.flatMap(({ condition }) => condition ?? [])];
  for (const { life } of suffered) loseLife(fighter, draft, life ?? 0);
  if (passes !== undefined) draft.passes = { ...draft.passes, [hazard.id]: passes };
}

/** For the log: "Vacuum, round 3: 62 against 80, failed by 18. Loses 18 life points." */
export function outcomeText(
  { hazard, form, figure }: Exposure,
  { stoppedBy, check, suffered = [] }: HazardOutcome,
): string {
  const detail = hazard.rounds ? `, round ${figure ?? 1}` : hazard.forms.length > 1 ? ` (${form.name})` : '';
  const verdict = check?.failure ? `failed by ${check.failure}` : 'passed';
  const sentences = [
    stoppedBy && `Protected (${stoppedBy})`,
    check && `${check.result.total} against ${check.difficulty.total}, ${verdict}`,
    ...(suffered.length > 0 ? suffered.map(({ text }) => text) : ['No harm']),
  ];
  return `${hazard.name}${detail}: ${sentences.filter(Boolean).join('. ')}.`;
}
