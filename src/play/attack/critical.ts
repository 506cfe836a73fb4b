import { formatNumber } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import type { Condition } from '#play/vitals.ts';
import { sum } from '#core/engine/values/stages.ts';
import { unconscious } from '#play/life.ts';
import { type Attack, payloadOf, qualityWith, worked } from './attack.ts';
import { type ForcedCheck, forcedCheck, ignored, type Verdict } from './check.ts';
import type { Line } from '#core/engine/sheet.ts';
import { type Part, partOf } from './tactics.ts';
import { isAtShip } from './targets.ts';
import { roll, type Steps, type Totals } from '#play/procedure.ts';

type Result = Tables['combat']['criticals']['results'][number];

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
function injuriesOf({ maims, knocksOut }: Result, part: Part | undefined): Condition[] {
  const where = part?.name.toLowerCase();
  if (maims && part?.vital)
    return [{ kind: 'slain', name: 'Dead', note: `A critical to the ${where}.`, isFatal: true }];
  return [
    ...(maims && part?.limb ? [{ kind: `lost/${where}`, name: `Lost ${where}` }] : []),
    ...(knocksOut || part?.head ? [unconscious('From a critical.')] : []),
  ];
}

/** It has no limb to lose. What would kill through a vital point wrecks it, and what would knock out disables it (R160). */
function breakdownsOf({ maims, knocksOut }: Result, isVital: boolean): Condition[] {
  if (maims && isVital)
    return [{ kind: 'slain', name: 'Wrecked', note: 'A critical to a vital point.', isFatal: true }];
  return knocksOut ? [{ ...unconscious('From a critical.'), name: 'Disabled' }] : [];
}

/** A robot has no head or limbs to lose: any critical that it fails damages a component (R169). */
function* faultsOf(components: Condition[], { knocksOut }: Result): Steps<Condition[]> {
  const { length } = components;
  const place = length > 1 ? yield* roll('Component die', `1d${length}`, 'critical-component') : 1;
  const shutDown = { ...unconscious('Until it is repaired.'), kind: 'shut-down', name: 'Shut down', cause: 'critical' };
  return [...components.slice(place - 1, place), ...(knocksOut ? [shutDown] : [])];
}

const USES = 'physical-resistance';

function* criticalSteps(attack: Attack, lost: number, isVital: boolean, target: Line[]): Steps<Verdict> {
  const { halvedAbove, fades, results } = attack.rules.tables.combat.criticals;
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
  const row = results.findLast(({ from }) => failure >= from);
  const working = [level, resistance];
  if (!row) return { working, text: 'Resisted.', conditions: [] };
  const [isShip, { components }] = [isAtShip(attack), attack.defender];
  const hasBody = !isShip && !components;
  const part = row.isLocated && hasBody ? yield* locationOf(attack) : undefined;
  const faults = components && (yield* faultsOf(components, row));
  const injuries = faults ?? (isShip ? breakdownsOf(row, isVital) : injuriesOf(row, part));
  const isFatal = injuries.some((one) => one.isFatal);
  const note = [part && `To the ${part.name.toLowerCase()}.`, !isFatal && hasBody && row.note]
    .filter(Boolean)
    .join(' ');
  const lasting = Math.floor(failure * row.lasts);
  const wound = {
    name: 'Critical',
    cause: 'critical',
    ...(note && { note }),
    amount: -failure,
    fades,
    ...(lasting > 0 && { fadesTo: -lasting, heals: true }),
  };
  const fading = `fading by ${fades} a round${lasting > 0 ? ` to ${formatNumber(-lasting)}` : ''}`;
  const told = injuries.filter(({ name }) => !note.includes(name)).map(({ name }) => `${name}.`);
  const text = [`${formatNumber(-failure)} to all actions, ${fading}.`, note, ...told].filter(Boolean).join(' ');
  return { working, text, conditions: [wound, ...injuries] };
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
  const isVital = attack.situation.vitalPoint || partOf(attack)?.vital;
  if (counts / Math.max(1, life) < (isVital || hasDamageResistance ? vitalShare : share)) return undefined;

  const check = { name: 'Critical', uses: USES, bonuses };
  return forcedCheck(attack, rolled, check, (target) => criticalSteps(attack, lost, !!isVital, target));
}
