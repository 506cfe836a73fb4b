import type { Character } from '#core/character/schema.ts';
import type { CrewMember } from './schema/crew.ts';
import type { Line, Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Tally } from '#core/engine/tally.ts';
import { valueOf } from '#core/engine/values/values.ts';
import { withoutShield } from '#systems/gear/hands.ts';

export interface Crew {
  name: string;
  /** A final ability, skill or characteristic. */
  figure: (id: string) => number;
}

/** One of a machine's crew, as its sheet has them. */
export interface Hand {
  /** Who they are, at whichever station: `owner`, the id of a character, or else a key made of their place in the file. */
  who: string;
  name: string;
  /** `live` figures are the person's own, as they are now. A `copy` came with the file. */
  source: 'live' | 'copy' | 'typed';
  /** Final totals, by value id. */
  figures: Record<string, number>;
  /** What their wounds, fatigue and conditions add to each. */
  inPlay?: Record<string, Line[]>;
  /** Their training, in play, if they are `live`. */
  knacks?: Sheet['knacks'];
  /** The id of their row in an encounter. */
  fighter?: string;
  /** What keeps them from working: "Unconscious". */
  out?: string;
}

export const OWNER = 'owner';

/** What a machine needs to know of whoever has each place, by value id. */
export const CREW_FIGURES = {
  shipPilot: ['piloting', 'defence', 'initiative', 'agility', 'attack', 'computers', 'repair'],
  gunner: ['attack'],
  engineer: ['computers', 'repair'],
  arrays: ['computers', 'notice', 'demolitions'],
  robotPilot: ['attack', 'defence', 'perception', 'piloting'],
  builder: ['mechanical-engineering', 'artificial-intelligence', 'fumble-range', 'open-range'],
};

/** Those that a fight asks for. */
export const PLAYED_FIGURES = [
  ...new Set([...CREW_FIGURES.shipPilot, ...CREW_FIGURES.arrays, ...CREW_FIGURES.robotPilot]),
];
const ALL_FIGURES = [...new Set(Object.values(CREW_FIGURES).flat())];

/** All that any place asks of a person, so that they can move to another. A shield on the arm is no help at the controls. */
export function figuresOf({ values }: Sheet): Record<string, number> {
  return Object.fromEntries(ALL_FIGURES.map((id) => [id, withoutShield(values[id]!).total]));
}

/** A characteristic that nobody has typed in is the one with no modifier. */
export const AVERAGE_SCORE = 5;

/** What a figure counts as until it is typed in. */
export function usualFigure(rules: Rules, id: string): number {
  const rule = rules.values.get(id);
  if (rule?.kind === 'stat' && (id === 'fumble-range' || id === 'open-range')) return rule.base ?? 0;
  return rule?.kind === 'characteristic' ? AVERAGE_SCORE : 0;
}

/** Nobody, if the place is empty, or was the owner's and the machine now stands alone. */
export function crewOf(tally: Tally, member: CrewMember | undefined): Crew | undefined {
  const { rules, character } = tally;
  if (!member || (member.owner && tally.standalone)) return undefined;
  const figure = (id: string): number =>
    member.owner ? withoutShield(valueOf(tally, id)).total : (member.figures?.[id] ?? usualFigure(rules, id));
  const name = (member.owner ? character.name : member.name)?.trim() || (member.owner ? 'The owner' : 'Unnamed');
  return { name, figure };
}

/** As `crewOf`, with the figures that any station asks for. */
export function handOf(tally: Tally, member: CrewMember | undefined, place = ''): Hand | undefined {
  const crew = crewOf(tally, member);
  if (!crew) return undefined;
  const { name, figure } = crew;
  const { owner, from, figures = {} } = member!;
  if (!owner) return { who: from ?? `typed/${place}`, name, source: from ? 'copy' : 'typed', figures };
  const own = Object.fromEntries(PLAYED_FIGURES.map((id) => [id, figure(id)]));
  return { who: OWNER, name, source: 'live', figures: own };
}

export type Machines = Pick<Character, 'ships' | 'robots'>;

/** Everyone who has a place on one of these. */
export function membersIn({ ships = [], robots = [] }: Machines): CrewMember[] {
  return [
    ...ships.flatMap(({ pilot, engineer, operator, modules = [] }) => [
      pilot,
      engineer,
      operator,
      ...modules.map(({ gunner }) => gunner),
    ]),
    ...robots.flatMap(({ pilot, builder }) => [pilot, builder]),
  ].filter((one) => one !== undefined);
}
