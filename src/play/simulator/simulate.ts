import { contender } from '#play/encounter/participant.ts';
import { lifeState } from '#play/life.ts';
import { lifeLeft } from '#play/standing.ts';
import { type Ending, type Entrant, fightOut, freshEntry } from './fight.ts';
import { emptyTally, LIFE_BANDS, type Tally } from './tally.ts';
import { deploysOf } from '#play/deployed.ts';
import { rowsToDeploy } from '#play/encounter/deploying.ts';
import type { Combatant } from '#play/encounter/encounter.ts';

export type { Entrant };

/** Runs are numbered from 0, and `to` is the first that is not fought. */
export interface Runs {
  from: number;
  to: number;
}

/** As at the start of a fight, with the vitals that play would give them. */
function ready({ entry, rules, sheet }: Entrant): Entrant {
  return { rules, sheet, entry: freshEntry(entry, contender(entry, { rules, sheet }).vitals) };
}

/** With what they have deployed, which has no row until an encounter runs. */
function withDeployed(owner: Entrant, all: Entrant[]): Entrant[] {
  const { entry, rules } = owner;
  const rows = all.filter((one) => one.entry.deployed?.by === entry.id);
  const fighter = contender(entry, owner);
  const more = rowsToDeploy(
    fighter,
    rows.map((one) => one.entry.deployed!.key),
  );
  const sheetOf = ({ deployed }: Combatant): Entrant['sheet'] => deploysOf(owner)!.sheet(owner, deployed!.key)!;
  return [owner, ...rows, ...more.map((row) => ({ entry: row, rules, sheet: sheetOf(row) }))];
}

/** A tie in initiative goes to whoever is listed first (R85), so the sides take turns at that. */
export function lineUps(entrants: Entrant[]): [Entrant[], Entrant[]] {
  const all = entrants.flatMap((one) => (one.entry.deployed ? [] : withDeployed(one, entrants))).map(ready);
  const [party, foes] = ['party', 'opponents'].map((side) => all.filter(({ entry }) => entry.side === side));
  return [
    [...party!, ...foes!],
    [...foes!, ...party!],
  ];
}

/** MurmurHash3's last step, by which neighbouring numbers come out unrelated. */
function mixed(number: number): number {
  let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

function count(tally: Tally, party: Entrant[], { winner, rounds, encounter, fallen }: Ending): void {
  let [had, lost, isFall, isDeath] = [0, 0, false, false];
  party.forEach(({ rules, sheet, entry: { id, name, vitals } }, at) => {
    const member = tally.members[at]!;
    const before = { name, rules, sheet, vitals };
    const after = { name, rules, sheet, vitals: encounter.fighters.find((one) => one.id === id)!.vitals };
    const life = Math.max(0, lifeLeft(before));
    const own = Math.max(0, life - Math.max(0, lifeLeft(after)));
    const hasDied = lifeState(after) === 'dead' && lifeState(before) !== 'dead';
    const hasFallen = hasDied || fallen.includes(id);
    member.fell += Number(hasFallen);
    member.died += Number(hasDied);
    member.lifeLost += own;
    had += life;
    lost += own;
    isFall ||= hasFallen;
    isDeath ||= hasDied;
  });
  tally.runs += 1;
  tally[winner === 'party' ? 'wins' : winner ? 'losses' : 'draws'] += 1;
  tally.withFall += Number(isFall);
  tally.withDeath += Number(isDeath);
  while (tally.rounds.length <= rounds) tally.rounds.push(0);
  tally.rounds[rounds]! += 1;
  tally.lifeLost[Math.min(LIFE_BANDS - 1, Math.floor((lost * LIFE_BANDS) / (had || 1)))]! += 1;
}

/** Fights these runs of an encounter. A run of a seed is the same fight in whichever batch it is fought. */
export function simulate(entrants: Entrant[], { from, to }: Runs, seed: number): Tally {
  const orders = lineUps(entrants);
  const party = orders[0].filter(({ entry }) => entry.side === 'party' && !entry.deployed);
  const tally = emptyTally(party.map(({ entry }) => entry));
  for (let run = from; run < to; run += 1) count(tally, party, fightOut(orders[run % 2]!, mixed(mixed(seed) + run)));
  return tally;
}
