import { EMPTY_SHELF, rulesFor } from '#core/character/own-rules.ts';
import { derive } from '#core/engine/derive.ts';
import type { Problem } from '#core/engine/sheet.ts';
import { isError } from '#core/engine/severity.ts';
import { rulesUnder } from '#core/rules/campaign.ts';
import { allOf, capitalised, counted, formatNumber } from '#core/rules/format.ts';
import { sumOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { builtFrom, type Maker } from '#play/encounter/build.ts';
import { type Body, type Combatant, fileOf, MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import type { Built } from '#play/encounter/participant.ts';
import { LEFT_OUT, TACTICS } from '#play/simulator/assumptions.ts';
import { difficultyOf } from '#play/simulator/difficulty.ts';
import { type Entrant, simulate } from '#play/simulator/simulate.ts';
import { meanRounds, type Tally } from '#play/simulator/tally.ts';
import { unknownIn } from '#systems/creatures/stat-lines.ts';
import { problemsOf } from '#systems/machines/hangar.ts';
import { readPacks } from '#systems/read-packs.ts';
import { chooseRules, readCampaign } from './applied-rules.ts';
import { FIGHT_USAGE, type FightOptions, parseFightOptions } from './fight-options.ts';
import { readFighters } from './fighters.ts';
import { complain, EXIT, fail, printJson, runCommand, succeed } from './terminal.ts';

/** `who` is what was typed for them. */
type Named = Pick<Combatant, 'side'> & { who: string; body: Body };

/** Each is read once, however often it is named. */
async function named({ party, against }: FightOptions): Promise<{ fighters: Named[]; faults: string[] }> {
  const bodies = new Map<string, Body[]>();
  const faults: string[] = [];
  for (const who of new Set([...party, ...against])) {
    const found = await readFighters(who);
    if ('bodies' in found) bodies.set(who, found.bodies);
    else faults.push(`“${who}” could not be read. ${found.unreadable}`);
  }
  const on = (side: Named['side'], all: string[]): Named[] =>
    all.flatMap((who) => (bodies.get(who) ?? []).map((body) => ({ side, who, body })));
  return { fighters: [...on('party', party), ...on('opponents', against)], faults };
}

/** A machine's own are among those of the file that holds it. */
function problemsIn({ rules, sheet }: Built, { machine }: Body): Problem[] {
  return machine && sheet.machine ? problemsOf(derive(rules, machine.file), sheet.machine) : sheet.problems;
}

/** `given` is the rules that all fight under; without it, each character's own apply. Warnings go to stderr. */
async function build(book: Pack[], given: Rules | undefined, { who, body }: Named, all: Named[]): Promise<Built> {
  const { creature } = body;
  const file = fileOf(body);
  const [own, report] = file ? await chooseRules(book, file, given) : [given];
  const maker: Maker = {
    rulesFor: (carried) => own ?? rulesFor(book, carried, EMPTY_SHELF),
    sheetOf: (one, rules) => derive(rules, one),
  };
  const among = all.map((one) => ({ ...one.body, side: one.side }));
  const built = builtFrom(body, among, maker);
  const { campaign, houseRules = [], homebrew = [] } = report?.ignored ?? {};
  const unknown = creature ? unknownIn(built.rules, creature) : [];
  const warnings = [
    problemsIn(built, body).some(isError) && 'breaks a rule, and fights as it is. The sheet command says which.',
    (!!campaign || houseRules.length + homebrew.length > 0) && 'carries rules that were not obeyed: see --own-rules.',
    unknown.length > 0 && `fights without what these rules do not have: ${allOf(unknown)}.`,
  ];
  complain(...warnings.flatMap((text) => (text ? `Warning: ${who} ${text}` : [])));
  return built;
}

const nameOf = ({ character, creature }: Body, { sheet }: Built): string =>
  (character ?? creature ?? sheet.machine)?.name || 'Unnamed';
const rounded = (number: number): number => Number(number.toFixed(2));
const meanFallen = ({ members, runs }: Tally): number => sumOf(members.map(({ fell }) => fell)) / runs;

/** "Ada, Bo and Street thug × 3". */
function sideText(entrants: Entrant[], side: Named['side']): string {
  const names = entrants.flatMap(({ entry }) => (entry.side === side ? entry.name : []));
  const times = (name: string): number => names.filter((one) => one === name).length;
  return allOf([...new Set(names)].map((name) => (times(name) > 1 ? `${name} × ${times(name)}` : name)));
}

function reportOf(entrants: Entrant[], tally: Tally, seed: number): string[] {
  const { runs, rounds, members } = tally;
  const share = (count: number): string => `${((100 * count) / runs).toFixed(1)}%`;
  const row = (label: string, count: number): string =>
    `  ${label.padEnd(14)}${share(count).padStart(7)}  (${formatNumber(count)})`;
  return [
    `${sideText(entrants, 'party')} against ${sideText(entrants, 'opponents')}`,
    `${capitalised(difficultyOf(tally))}, by ${counted(runs, 'fight')} from seed ${seed}.`,
    '',
    row('Wins', tally.wins),
    row('Losses', tally.losses),
    row('Draws', tally.draws),
    row('Someone falls', tally.withFall),
    row('Someone dies', tally.withDeath),
    '',
    `Rounds: ${meanRounds(tally).toFixed(1)} on average, from ${rounds.findIndex(Boolean)} to ${rounds.length - 1}.`,
    ...members.map(
      ({ name, fell, died, lifeLost }) =>
        `${name} falls in ${share(fell)}, dies in ${share(died)}, and loses ${counted(Math.round(lifeLost / runs), 'life point')} on average.`,
    ),
    '',
    'Tactics:',
    ...TACTICS.map((sentence) => `  ${sentence}`),
    'Left out:',
    ...LEFT_OUT.map((sentence) => `  ${sentence}`),
  ];
}

async function fight(options: FightOptions): Promise<number> {
  const { runs, seed, campaign, ownRules, json } = options;
  const found = campaign === undefined ? undefined : await readCampaign(campaign);
  if (found && 'unreadable' in found) return fail(`The campaign could not be read. ${found.unreadable}`);
  const { fighters, faults } = await named(options);
  if (faults.length > 0) return fail(...faults);
  if (fighters.length > MOST_FIGHTERS)
    return fail(`A fight holds up to ${MOST_FIGHTERS} fighters, and this one has ${fighters.length}.`);

  const book = readPacks();
  const given = ownRules ? undefined : rulesUnder(book, found?.data);
  const builds = new Map<Body, Built>();
  const entrants: Entrant[] = [];
  for (const one of fighters) {
    const built = builds.get(one.body) ?? (await build(book, given, one, fighters));
    builds.set(one.body, built);
    entrants.push({
      ...built,
      entry: { id: String(entrants.length), name: nameOf(one.body, built), side: one.side, vitals: {} },
    });
  }

  const tally = simulate(entrants, { from: 0, to: runs }, seed);
  if (!json) return succeed(...reportOf(entrants, tally, seed));
  const { wins, losses, draws } = tally;
  printJson({ wins, losses, draws, rounds: rounded(meanRounds(tally)), fallen: rounded(meanFallen(tally)) });
  return EXIT.fine;
}

export function fightCommand(args: string[]): Promise<number> {
  return runCommand(FIGHT_USAGE, () => parseFightOptions(args), fight);
}
