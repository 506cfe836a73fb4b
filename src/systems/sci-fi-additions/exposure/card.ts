import type { Item } from '#core/blocks.ts';
import { allOf } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { difficultyOf, MINUTE, PER_RUNG, targetFigure, timeText } from '#systems/sci-fi-additions/bridge.ts';
import type { Profile } from '#systems/sci-fi-additions/kit/profile.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { distanceFigure, figure } from '#systems/bridge/figures.ts';

/** The hazards in this character's figures, for a table that plays from paper. */
export function hazardCard(rules: Rules, { lifeEach, suit }: Profile, spaceWorthy: string[]): Item {
  const { vacuum, risingRoll, decompression, guns } = dataOf(rules).exposure;
  const { first, rises } = risingRoll;
  const ladder = [0, 1, 2, 3].map((step) => difficultyOf(rules, first + step * PER_RUNG).target).join(', ');
  const cold = suit?.warm ? 'no harm from the cold' : `cold at intervals of ${timeText(vacuum.minutes * MINUTE)}`;
  const air = suit
    ? `in your ${suit.name}: air for ${timeText(suit.air * MINUTE)}`
    : 'with no suit: you asphyxiate at once';
  return {
    id: 'hazards',
    name: 'Hazards',
    icon: 'hazard-sign',
    rulings: ['S3', 'S5', 'S6', 'S7', 'S9', 'S26'],
    figures: [
      figure('interval', 'Each interval', '1 VIT', `${lifeEach.total} LP`),
      targetFigure(rules, 'decompression', 'Decompression', decompression.target),
      figure('no-air', 'Without air', `${first}, +${rises} a round`, `${ladder}…`),
      distanceFigure('recoil', 'Recoil, a round', guns.driftFeet),
    ],
    notes: [
      'Only full resistance stops exposure, and it halves damage of that type.',
      `Vacuum ${air}, and ${cold}.`,
      `Without air, roll each turn; the difficulty rises every ${PER_RUNG / rises} rounds. The first failure knocks you out, and each later one costs 1 VIT. The dying roll likewise, and a failure kills.`,
      `A breach reaches ${decompression.radiusTimes} times its width. With no suit, a failed roll costs 1 VIT and a minor wound.`,
      `Automatic fire in zero gravity pushes you back. By the optional heat rule, a ballistic gun warps after ${guns.warpAfter} rounds of fire in a vacuum.`,
      ...(spaceWorthy.length > 0 ? [`Space-worthy, and so never warped: ${allOf(spaceWorthy)}.`] : []),
    ],
  };
}
