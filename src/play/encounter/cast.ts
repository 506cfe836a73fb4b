import { BODIES, type Body, bodyOf, type Combatant, type Encounter, MOST_FIGHTERS } from './encounter.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Done } from '#play/apply.ts';
import { inOrder, turnFrom } from '#play/initiative.ts';
import { allOf, counted, formatNumber, oneLine } from '#core/rules/format.ts';
import { boarders, canCarry } from '#systems/machines/play/crew/aboard.ts';
import { encounterCommands, entryIn, type Scene, setFields } from './participant.ts';
import { isDeclaring, joinOrder } from './round.ts';
import { entriesWith, rowName } from './rows.ts';
import { deploysOf } from '#play/deployed.ts';

// Who is in the fight.

export interface Recruit extends Body, Pick<Combatant, 'name' | 'side' | 'from' | 'hidden' | 'brought'> {
  /** What earlier fights have left them with. */
  vitals?: Combatant['vitals'];
  /** Two or more are a group. */
  count?: number;
}

const stemOf = (name: string): string => name.replace(/ \d+$/, '');

/** "Guard 3" after "Guard 2". A lone one keeps its name. */
export function freeName(name: string, taken: string[], isNumbered: boolean): string {
  if (!isNumbered && !taken.includes(name)) return name;
  const stem = stemOf(name).slice(0, LIMITS.lineLength - ` ${MOST_FIGHTERS}`.length);
  let number = taken.includes(stem) ? 2 : 1;
  while (taken.includes(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

/** Each of the party joins once. An opponent may be a copy of the same character. */
export function isMissing({ fighters }: Encounter, { side, from }: Pick<Recruit, 'side' | 'from'>): boolean {
  return side !== 'party' || from === undefined || !fighters.some((one) => one.side === side && one.from === from);
}

/** What to say if there is no room for so many more. */
export function overflowOf({ fighters }: Encounter, count: number): string | undefined {
  const over = fighters.length + count - MOST_FIGHTERS;
  if (over <= 0) return undefined;
  return `An encounter holds up to ${MOST_FIGHTERS} fighters, so ${counted(over, 'was', 'were')} left out.`;
}

const namesIn = ({ fighters }: Encounter): string[] => fighters.map(({ name }) => name);

/** Two groups of one kind are "Thug" and "Thug B", so that a number always means a member. */
function freeGroupName(name: string, others: Combatant[]): string {
  const taken = new Set(others.map((one) => one.group?.name));
  const stem = stemOf(name).slice(0, LIMITS.lineLength - ` AAA ${MOST_FIGHTERS}`.length);
  let [free, count] = [stem, 0];
  while (taken.has(free)) {
    count += 1;
    free = `${stem} ${String.fromCharCode(65 + (count % 26)).repeat(1 + Math.floor(count / 26))}`;
  }
  return free;
}

/** Without what a fight has no use for. */
export function copyOf(body: Body): Body {
  if (body.machine) return { machine: { ...body.machine, file: copyOf({ character: body.machine.file }).character! } };
  if (!body.character) return bodyOf(body);
  const character = { ...body.character };
  for (const key of ['portrait', 'notes', 'looks', 'background'] as const) delete character[key];
  return { character };
}

/** Adds as many as there is room for, and returns the line for the log. */
export function enlist({ command }: Scene, draft: Encounter, recruits: Recruit[]): string[] {
  const names: string[] = [];
  let joined = 0;
  for (const { count = 1, vitals = {}, ...recruit } of recruits) {
    const size = Math.min(count, MOST_FIGHTERS - draft.fighters.length);
    if (size < 1 || !isMissing(draft, recruit)) continue;
    const group = size > 1 && { id: `${command.id}-g${joined}`, name: freeGroupName(recruit.name, draft.fighters) };
    const isNumbered = size > 1 || recruits.filter((one) => one.name === recruit.name).length > 1;
    for (let member = 0; member < size; member += 1) {
      const name = freeName(group ? group.name : recruit.name, namesIn(draft), isNumbered);
      const id = `${command.id}-${joined++}`;
      draft.fighters.push({ ...recruit, ...copyOf(recruit), ...(group && { group }), id, name, vitals });
      if (!group) names.push(oneLine(name));
    }
    if (group) names.push(`${oneLine(group.name)} × ${size}`);
  }
  for (const [id, machine] of boarders(draft.fighters, (one) => one.id.startsWith(`${command.id}-`)))
    draft.fighters.find((one) => one.id === id)!.aboard = machine;
  return names.length > 0 ? [`${allOf(names)} joined`] : [];
}

/** If it was their turn, it stays with what is left of their group, or passes on. After the last it is nobody's. */
function passOver({ fighters }: Scene, draft: Encounter, leavers: Combatant[]): void {
  const ids = new Set(leavers.map(({ id }) => id));
  if (draft.turn === undefined || !ids.has(draft.turn)) return;
  const mate = entriesWith(draft, draft.turn).find(({ id }) => !ids.has(id));
  setFields(draft, { turn: mate?.id ?? turnFrom(fighters(), draft.turn)?.entry.id });
}

/** A group of one is none. */
function disbandIfAlone(members: Combatant[]): void {
  if (members.length === 1) delete members[0]!.group;
}

/** What was deployed goes back to its owner, and is not among the departed. */
export function dismiss(scene: Scene, draft: Encounter, leavers: Combatant[]): void {
  const ids = new Set(leavers.map(({ id }) => id));
  const stayers = entriesWith(draft, leavers[0]!.id).filter(({ id }) => !ids.has(id));
  passOver(scene, draft, leavers);
  disbandIfAlone(stayers);
  const { deployed } = leavers[0]!;
  const owner = deployed && scene.fighter(deployed.by);
  if (owner) scene.change(owner, (vitals) => deploysOf(owner)?.recall(owner, vitals, deployed.key));
  if (draft.stage === 'running' && !deployed)
    draft.departed = [...(draft.departed ?? []), ...leavers].slice(0, LIMITS.listEntries);
  draft.fighters = draft.fighters.filter(({ id }) => !ids.has(id));
  for (const one of draft.fighters) if (one.aboard !== undefined && ids.has(one.aboard)) delete one.aboard;
}

/** Unhurt copies of the last of a row, who take their place in it. A lone fighter becomes a group. */
function reinforce({ command }: Scene, draft: Encounter, last: Combatant, count: number): void {
  if (!last.group) {
    last.group = { id: `${command.id}-g`, name: freeGroupName(last.name, draft.fighters) };
    const others = namesIn(draft).filter((name) => name !== last.name);
    last.name = freeName(last.group.name, others, true);
  }
  const at = draft.fighters.indexOf(last) + 1;
  for (let added = 0; added < count; added += 1) {
    const name = freeName(last.group.name, namesIn(draft), true);
    draft.fighters.splice(at + added, 0, { ...last, id: `${command.id}-${added}`, name, vitals: {} });
    setFields(draft.fighters[at + added]!, { attacksMade: undefined, reloading: undefined });
  }
}

function renameRow(draft: Encounter, members: Combatant[], to: string): void {
  const others = draft.fighters.filter((one) => !members.includes(one));
  const taken = others.map(({ name }) => name);
  const name = freeGroupName(to, others);
  for (const one of members) {
    if (one.group) one.group = { ...one.group, name };
    taken.push((one.name = freeName(one.group ? name : to, taken, one.group !== undefined)));
  }
}

/** At least one, and as many as there is room for. The last to join are the first to go. It says what changed. */
function recount(scene: Scene, draft: Encounter, id: string, wanted: number): string[] {
  const members = entriesWith(draft, id);
  const [first] = members;
  const count = Math.max(1, Math.min(Math.floor(wanted), members.length + MOST_FIGHTERS - draft.fighters.length));
  if (!first || first.deployed || !count || count === members.length) return [];
  const name = rowName(first);
  if (count > members.length) reinforce(scene, draft, members.at(-1)!, count - members.length);
  else {
    const stem = first.group!.name;
    dismiss(scene, draft, members.slice(count));
    if (count === 1 && stemOf(first.name) === stem) renameRow(draft, [first], stem);
  }
  return [`${name} × ${count}`];
}

function recounted({ stage }: Encounter, changes: string[]): Done {
  const label = changes.join(', ');
  return label ? { label, lines: stage === 'running' ? [label] : [] } : {};
}

/** Where a command is for a row, `id` is its group's or any member's. */
export const cast = encounterCommands('cast', {
  join: (scene, draft, recruits: Recruit[]) => ({ lines: enlist(scene, draft, recruits) }),

  rename({ fighter }, draft, id: string, to: string) {
    const one = fighter(id);
    if (!one || one.entry.name === to) return {};
    entryIn(draft, one).name = to;
    return { lines: [`${one.name} is now called ${oneLine(to)}`] };
  },

  /** Its members are numbered after it. */
  renameGroup(_scene, draft, id: string, to: string) {
    const members = entriesWith(draft, id);
    const was = members[0]?.group?.name;
    if (was === undefined || was === to) return {};
    renameRow(draft, members, to);
    return { lines: [`${oneLine(was)} is now called ${rowName(members[0]!)}`] };
  },

  remove(scene, draft, id: string) {
    const leaver = draft.fighters.find((one) => one.id === id);
    if (!leaver) return {};
    dismiss(scene, draft, [leaver]);
    return { lines: [`${oneLine(leaver.name)} left`] };
  },

  removeRow(scene, draft, id: string) {
    const members = entriesWith(draft, id);
    if (!members[0]) return {};
    const lines = [`${rowName(members[0])} left`];
    dismiss(scene, draft, members);
    return { lines };
  },

  setCount: (scene, draft, id: string, wanted: number) => recounted(draft, recount(scene, draft, id, wanted)),

  /** Several rows in one step. */
  setCounts(scene, draft, counts: Record<string, number>) {
    const growth = ([id, count]: [string, number]): number => count - entriesWith(draft, id).length;
    // Those that shrink make room for those that grow, whose newcomers need ids apart.
    const changes = Object.entries(counts)
      .sort((a, b) => growth(a) - growth(b))
      .flatMap(([id, count], at) =>
        recount({ ...scene, command: { ...scene.command, id: `${scene.command.id}-${at}` } }, draft, id, count),
      );
    return recounted(draft, changes);
  },

  /** They keep the group's initiative for this round, and act after it. */
  split(scene, draft, id: string) {
    const members = entriesWith(draft, id);
    const one = members.find((member) => member.id === id);
    if (!one?.group) return {};
    const lines = [`${oneLine(one.name)} left the group`];
    passOver(scene, draft, [one]);
    const last = draft.fighters.indexOf(members.at(-1)!);
    draft.fighters.splice(last, 0, ...draft.fighters.splice(draft.fighters.indexOf(one), 1));
    delete one.group;
    disbandIfAlone(members.filter((member) => member !== one));
    return { lines };
  },

  /** A whole row becomes something else. Its wounds stay. */
  replace(_scene, draft, id: string, body: Body, name?: string) {
    const members = entriesWith(draft, id);
    if (!members[0]) return {};
    const was = rowName(members[0]);
    for (const one of members) {
      for (const key of BODIES) delete one[key];
      setFields(one, copyOf(body));
    }
    if (name !== undefined && oneLine(name) !== was) renameRow(draft, members, name);
    const label = `${was} changed`;
    return { label, lines: draft.stage === 'running' ? [label] : [] };
  },

  /** A whole row goes into a machine. Without one, it comes out (R162). */
  board({ fighter }, draft, id: string, machineId?: string) {
    const members = entriesWith(draft, id).filter(({ aboard }) => aboard !== machineId);
    const [first] = members;
    const machine = draft.fighters.find((one) => one.id === (machineId ?? first?.aboard));
    if (!first || !machine) return {};
    const [rider, carrier] = [fighter(first.id), fighter(machine.id)];
    if (machineId !== undefined && !(rider && carrier && canCarry(carrier, rider))) return {};
    for (const one of members) setFields(one, { aboard: machineId });
    const label = `${rowName(first)} ${machineId === undefined ? 'left' : 'went aboard'} ${oneLine(machine.name)}`;
    return { label, lines: draft.stage === 'running' ? [label] : [] };
  },

  hide(scene, draft, id: string) {
    const members = entriesWith(draft, id);
    if (!members[0] || members[0].hidden) return {};
    passOver(scene, draft, members);
    for (const one of members)
      setFields(one, { hidden: true, die: undefined, secondDie: undefined, settled: undefined });
    return { label: `${rowName(members[0])} hidden` };
  },

  /** In a round that has begun, they roll initiative and join the order (R150). */
  reveal(scene, draft, id: string) {
    const members = entriesWith(draft, id);
    const [first] = members;
    if (!first?.hidden) return {};
    for (const one of members) delete one.hidden;
    if (draft.stage !== 'running') return { label: `${rowName(first)} no longer hidden` };
    if (!isDeclaring(draft)) joinOrder(scene, draft, id);
    const joined = `${rowName(first)} joined the fight`;
    if (!first.settled) return { lines: [joined] };
    const order = inOrder(scene.fighters()).map(({ entry }) => entry.id);
    const isLate = draft.turn === undefined || order.indexOf(first.id) < order.indexOf(draft.turn);
    const late = isLate ? ', too late for this round' : '';
    return { lines: [`${joined} with initiative ${formatNumber(first.settled.total)}${late}`] };
  },
});
