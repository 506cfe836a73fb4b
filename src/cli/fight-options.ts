import { parseArgs } from 'node:util';
import { formatNumber } from '#core/rules/format.ts';
import { MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import { MOST_RUNS } from '#play/simulator/assumptions.ts';
import { HIGHEST_SEED, wholeNumber } from './numbers.ts';

export const FIGHT_USAGE = [
  'Usage: beyond-science fight --party WHO... --against WHO... [--runs N] [--seed N] [--json]',
  '',
  'Simulates a fight many times over, and says how it goes for the party.',
  'WHO is the file of a character, a creature or a hangar, whose ships and robots all join,',
  'or the id or name of a creature, ship or robot in the bestiary.',
  '',
  '  --party WHO     One of the party. Repeat it for each.',
  `  --against WHO   One of their foes. Repeat it for each, up to ${MOST_FIGHTERS} fighters in all.`,
  `  --runs N        How many fights: 1,000 by default, and at most ${formatNumber(MOST_RUNS)}.`,
  '  --seed N        A whole number from 0 up: 1 by default. The same seed gives the same result.',
  '  --campaign FILE Fight under this campaign, from its file or link, instead of the book alone.',
  '  --own-rules     Obey the campaign and homebrew that each character’s file carries.',
  '  --json          Print one line of JSON: the wins, losses and draws, and the average of a fight’s',
  '                  rounds and of how many of the party have fallen in it.',
  '  -h, --help      Show this help.',
  '',
  'Exit status: 0 when the fights were run, whoever won, and 2 otherwise.',
];

export interface FightOptions {
  party: string[];
  against: string[];
  runs: number;
  seed: number;
  campaign?: string;
  ownRules: boolean;
  json: boolean;
  help: boolean;
}

/** Throws an error whose message is for the user. */
export function parseFightOptions(args: string[]): FightOptions {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      party: { type: 'string', multiple: true, default: [] },
      against: { type: 'string', multiple: true, default: [] },
      runs: { type: 'string', default: '1000' },
      seed: { type: 'string', default: '1' },
      campaign: { type: 'string' },
      'own-rules': { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { party, against, campaign, 'own-rules': ownRules, json, help } = values;
  if (positionals.length > 0) throw new Error(`Put --party or --against before “${positionals[0]}”: each takes one.`);
  if (ownRules && campaign !== undefined) throw new Error('Choose --campaign or --own-rules, not both.');
  if (!help && party.length === 0) throw new Error('Name at least one of the party, with --party.');
  if (!help && against.length === 0) throw new Error('Name at least one foe, with --against.');
  const runs = wholeNumber('runs', values.runs, 1, MOST_RUNS);
  return {
    party,
    against,
    runs,
    seed: wholeNumber('seed', values.seed, 0, HIGHEST_SEED),
    campaign,
    ownRules,
    json,
    help,
  };
}
