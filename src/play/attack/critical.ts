import { withId } from '#core/rules/lookups.ts';
import type { Condition } from '#play/vitals.ts';
import { sum } from '#core/engine/values/stages.ts';
import { unconscious } from '#play/life.ts';
import { type Attack, payloadOf, qualityWith, worked } from './attack.ts';
import { type ForcedCheck, forcedCheck, ignored, type Verdict } from './check.ts';
import type { Line } from '#core/engine/sheet.ts';
import { type Part, partOf } from './tactics.ts';
import { isAtShip } from './targets.ts';
import { roll, type Steps, type Totals } from '#play/procedure.ts';
import { type Failed, shipCritical } from '#systems/machines/play/damage/critical.ts';
import { sealedAreas } from '#systems/machines/play/damage/hit.ts';
import { isVitalPart, partsOf } from '#systems/machines/ship/parts.ts';
import { shipPartOf } from './ship-parts.ts';
import { type CriticalRow, criticalRow, woundOf } from './wound.ts';

/** The part that was called, or else one that is rolled for (R105). */
function* locationOf(attack: Attack): Steps<Part> {
  const called = partOf(attack);
  if (called) return called;
  const { locations, parts } = attack.rules.tables.tactics;
  const die = yield* roll('Location die', '1d100', 'critical-location');
  const { name, part } = locations.find(({ upTo }) => die <= upTo)!;
  return { ...withId(parts, part)!, name };
}

/** What a critical does besides its penalty. */
function injuriesOf({ maims, knocksOut }: CriticalRow, part: Part | undefined): Condition[] {
  const where = part?.name.toLowerCase();
  if (maims && part?.vital)
    return [{ kind: 'slain', name: 'Dead', note: `A critical to the ${where}.`, isFatal: true }];
  return [
    ...(maims && part?.limb ? [{ kind: `lost/${where}`, name: `Lost ${where}` }] : []),
    ...(knocksOut || part?.head ? [unconscious('From a critical.')] : []),
  ];
}

/** A robot has no head or limbs to lose: any critical that it fails damages a component (R165). */
function* faultsOf(components: Condition[], { knocksOut }: CriticalRow): Steps<Condition[]> {
  const { length } = components;
  const place = length > 1 ? yield* roll('Component die', `1d${length}`, 'critical-component') : 1;
  const shutDown = { ...unconscious('Until it is repaired.'), kind: 'shut-down', name: 'Shut down', cause: 'critical' };
  return [...components.slice(place - 1, place), ...(knocksOut ? [shutDown] : [])];
}

const USES = 'physical-resistance';

/** What forces the check. One that is not grave does so only because it struck a ship's module. */
interface Blow {
  lost: number;
  isVital: boolean;
  isGrave: boolean;
}

function failedBy(attack: Attack, failure: number, { isVital, isGrave }: Blow): Failed {
  const { ship, vitals } = attack.defender;
  const areas = ship && sealedAreas(partsOf(attack.rules, ship), vitals);
  return { failure, part: shipPartOf(attack), isVital, isGrave, areas };
}

function* criticalSteps(attack: Attack, blow: Blow, target: Line[]): Steps<Verdict> {
  const { lost, isVital } = blow;
  const { halvedAbove } = attack.rules.tables.combat.criticals;
  const { hasDamageResistance, knacks } = attack.defender;
  const darts = qualityWith(attack, 'timesForCriticals');
  const lines = [
    { label: 'Life points lost', amount: lost },
    ...(darts ? [{ label: darts.name, page: darts.page, amount: lost * (darts.timesForCriticals! - 1) }] : []),
    ...payloadOf(attack).critical.lines,
    { label: 'Die', amount: yield* roll('Critical die', '1d100', 'critical') },
  ];
  const excess = Math.max(0, sum(lines) - halvedAbove);
  const halving = { label: `Halved above ${halvedAbove}`, amount: -Math.ceil(excess / 2), ruling: 'R82' };
  const bulk = {
    label: 'Damage resistance',
    detail: 'half',
    amount: -Math.ceil(sum([...lines, halving]) / 2),
    ruling: 'R141',
  };
  const level = worked('Critical', [...lines, halving, hasDamageResistance && !isVital && bulk]);
  const spared = ignored(attack, USES, level);
  if (spared) return spared;

  const die = yield* roll('Critical resistance die', '1d100', 'critical-resistance');
  const resistance = worked('Resistance', [...target, knacks['resists-criticals'], { label: 'Die', amount: die }]);
  const failure = level.total - resistance.total;
  const row = criticalRow(attack.rules, failure);
  const working = [level, resistance];
  if (!row) return { working, text: 'Resisted.', conditions: [] };
  if (isAtShip(attack)) return { working, ...(yield* shipCritical(attack.rules, failedBy(attack, failure, blow))) };
  const { components } = attack.defender;
  const part = row.isLocated && !components ? yield* locationOf(attack) : undefined;
  const injuries = components ? yield* faultsOf(components, row) : injuriesOf(row, part);
  const isFatal = injuries.some((one) => one.isFatal);
  const note = [part && `To the ${part.name.toLowerCase()}.`, !isFatal && !components && row.note]
    .filter(Boolean)
    .join(' ');
  const { wound, text } = woundOf(attack.rules, failure, row);
  if (note) wound.note = note;
  const told = injuries.filter(({ name }) => !note.includes(name)).map(({ name }) => `${name}.`);
  return { working, text: [text, note, ...told].filter(Boolean).join(' '), conditions: [wound, ...injuries] };
}

/** The check for a hit that takes enough of the target's current life. Neither die opens. */
export function criticalOf(attack: Attack, lost: number, rolled: Totals): ForcedCheck | undefined {
  if (lost === 0) return undefined;
  const { share, vitalShare, bonuses } = attack.rules.tables.combat.criticals;
  const darts = qualityWith(attack, 'timesForCriticals');
  const counts = lost * (darts?.timesForCriticals ?? 1);
  const { life, takesNoCriticals, hasDamageResistance, knacks } = attack.defender;
  const isImmune = takesNoCriticals || knacks['no-criticals'] || attack.situation.noCriticals;
  if (life === undefined || isImmune || qualityWith(attack, 'subdues')) return undefined;
  const module = shipPartOf(attack);
  const isVital = !!(attack.situation.vitalPoint || partOf(attack)?.vital || (module && isVitalPart(module)));
  const taken = counts / Math.max(1, life);
  const isGrave = taken >= (isVital || hasDamageResistance ? vitalShare : share);
  if (!isGrave && !(module && taken >= vitalShare)) return undefined;

  const check = { name: 'Critical', uses: USES, bonuses };
  return forcedCheck(attack, rolled, check, (target) => criticalSteps(attack, { lost, isVital, isGrave }, target));
}
