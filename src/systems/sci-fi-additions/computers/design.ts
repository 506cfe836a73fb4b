import type { Figure } from '#core/blocks.ts';
import { counted, oneLine, oneOf } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { inActions, targetFigure } from '#systems/sci-fi-additions/bridge.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { clamp, withId } from '#core/rules/lookups.ts';
import { figure } from '#systems/bridge/figures.ts';
import type { Computers, Countermeasure, Effect, Reset, System, Trigger } from './schema.ts';

export function computersOf(rules: Rules): Computers {
  return dataOf(rules).computers;
}

export function systemName({ name, network }: System): string {
  return oneLine(name).trim() || (network ? 'Unnamed network' : 'Unnamed system');
}

export function commandName({ name }: { name: string }): string {
  return oneLine(name).trim() || 'Unnamed command';
}

export function fileName({ name }: { name: string }): string {
  return oneLine(name).trim() || 'Unnamed file';
}

export function logFileName({ name = '' }: Countermeasure): string {
  const own = oneLine(name).trim();
  return own ? `the log file “${own}”` : 'the log file';
}

/** A level that is off the chart counts as the nearest on it. */
export function securityOf(rules: Rules, wanted: number): { level: number; base: number; bypass: number } {
  const { levels, bypassHarderBy } = computersOf(rules);
  const level = clamp(wanted, 0, levels.length - 1);
  return { level, base: levels[level]!, bypass: levels[level]! + bypassHarderBy };
}

export function costText(rules: Rules, points: number): string {
  return `${points} AP · ${counted(inActions(rules, points), 'action')}`;
}

export function commandCost(rules: Rules, cost: number | undefined): number {
  return Math.max(computersOf(rules).costs.command, cost ?? 0);
}

export function securityFigures(rules: Rules, wanted: number): Figure[] {
  const { level, base, bypass } = securityOf(rules, wanted);
  return [
    targetFigure(rules, 'analyze', 'Analyze', computersOf(rules).targets.analyze),
    targetFigure(rules, 'bypass', 'Bypass', bypass),
    level === 0 ? figure('access', 'Access', 'Open', 'Open') : targetFigure(rules, 'access', 'Access', base),
    targetFigure(rules, 'lockout', 'Lockout', base),
  ];
}

/** A countermeasure as it is played. */
export interface Working {
  name: string;
  /** In the words of its silent form, if it is silent. */
  effect: Effect;
  trigger: Trigger;
  reset: Reset;
  isSilent: boolean;
  /** Of an automatic reset. */
  timer?: number;
}

/** Why the rules do not let this effect have this trigger. */
export function triggerBan(effect: Effect, trigger: string): string | undefined {
  return effect.only && effect.only.trigger !== trigger ? `Only an AI sets off a ${effect.name}.` : undefined;
}

export function resetBan(rules: Rules, effect: Effect, reset: string): string | undefined {
  if (effect.only) return effect.only.reset === reset ? undefined : `A ${effect.name} never resets.`;
  if (reset !== 'constant' || effect.lasts) return undefined;
  const lasting = computersOf(rules).effects.filter(({ lasts }) => lasts);
  return `Only ${oneOf(lasting.map(({ name }) => `a ${name}`))} can be Constant.`;
}

/** What is forbidden gives way to the nearest thing allowed. Nothing, if it has a part that this version lacks. */
export function workingOf(rules: Rules, design: Countermeasure): Working | undefined {
  const { effects, triggers, resets } = computersOf(rules);
  const effect = withId(effects, design.effect);
  if (!effect) return undefined;
  const resetId = effect.only?.reset ?? (resetBan(rules, effect, design.reset) ? 'manual' : design.reset);
  const trigger = withId(triggers, effect.only?.trigger ?? design.trigger);
  const reset = withId(resets, resetId);
  if (!trigger || !reset) return undefined;
  const isSilent = Boolean(design.silent && effect.silent);
  const kind = effect.silent ? `${isSilent ? 'Silent' : 'Audible'} ${effect.name}` : effect.name;
  const own = oneLine(design.name ?? '').trim();
  const timer = reset.id === 'automatic' && (design.rounds ?? 0) > 0 ? design.rounds : undefined;
  return {
    name: own ? `${own} (${kind})` : kind,
    effect: isSilent ? { ...effect, ...effect.silent } : effect,
    trigger,
    reset,
    isSilent,
    timer,
  };
}

interface Remark {
  tone: 'error' | 'todo' | 'hint';
  text: string;
}

const UNKNOWN = 'This version of the app lacks its effect, trigger or reset, so runs leave it out.';

/** Someone, or something, arms it again after it has gone off. */
export function comesBack({ id }: Reset): boolean {
  return id === 'automatic' || id === 'manual';
}

/** What a designer should know about one countermeasure. */
export function remarksOn(rules: Rules, system: System, design: Countermeasure): Remark[] {
  const working = workingOf(rules, design);
  if (!working) return [{ tone: 'error', text: UNKNOWN }];
  const { effect, trigger, reset } = working;
  const [badTrigger, badReset] = [triggerBan(effect, design.trigger), resetBan(rules, effect, design.reset)];
  const isOpen = securityOf(rules, system.level).level === 0;
  const lacksCommand = trigger.id === 'command' && !withId(system.commands ?? [], design.command);
  const neverTrips = isOpen && (trigger.id === 'keyless' || trigger.id === 'failed-access');
  const outlastsReset = effect.does === 'hinder' && comesBack(reset);
  const remarks: [Remark['tone'], string | false | undefined][] = [
    ['error', badTrigger && `${badTrigger} In a run its trigger is ${trigger.name}.`],
    ['error', badReset && `${badReset} In a run its reset is ${reset.name}.`],
    ['todo', lacksCommand && 'Choose the command that sets it off. Add one under Commands if there is none.'],
    ['hint', neverTrips && `Level 0 has no key and needs no Access, so ${trigger.name} never happens.`],
    ['hint', isOpen && effect.does === 'add-layer' && 'Its layer is of level 0 too, so it keeps nobody out.'],
    ['hint', outlastsReset && `No reset ends a ${effect.name}: it holds until it is deactivated.`],
  ];
  return remarks.flatMap(([tone, text]) => (text ? { tone, text } : []));
}

/** `key` is its place: "1.0" is in the layer of "1". `layer` is that Failsafe's key, or empty in the system's own. */
export interface Placed {
  key: string;
  layer: string;
  design: Countermeasure;
}

/** Those that a run can meet, each before its own layer's. */
export function allCountermeasures(rules: Rules, designs: Countermeasure[] = [], layer = ''): Placed[] {
  return designs.flatMap((design, index) => {
    const key = layer ? `${layer}.${index}` : String(index);
    const hasLayer = workingOf(rules, design)?.effect.does === 'add-layer';
    return [{ key, layer, design }, ...(hasLayer ? allCountermeasures(rules, design.layer, key) : [])];
  });
}

/** An effect, with a trigger and a reset that suit it: the `old` ones where they do. */
export function withEffect(rules: Rules, effect: Effect, old?: Countermeasure): Countermeasure {
  const keepsReset = old && !resetBan(rules, effect, old.reset);
  const reset = keepsReset ? old.reset : effect.lasts ? 'constant' : 'manual';
  return { trigger: old?.trigger ?? 'failed-access', effect: effect.id, reset, ...effect.only };
}
