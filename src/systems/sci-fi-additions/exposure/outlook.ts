import type { Figure } from '#core/blocks.ts';
import { counted } from '#core/rules/format.ts';
import { isPastHarm } from '#systems/sci-fi-additions/kit/health.ts';
import { timeText } from '#systems/sci-fi-additions/bridge.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';
import { figure } from '#systems/bridge/figures.ts';
import { isExposed } from './protection.ts';
import { isWarned } from './radiation.ts';
import { risingRoll } from './rolls.ts';
import { airOf } from './vacuum.ts';
import { forecastOf } from './zones.ts';

/** What letting time pass will do, as far as the character knows. With neither, they are safe. */
interface Outlook {
  warnings: string[];
  figures: Figure[];
}

export function outlookOf(fighter: Spacer): Outlook {
  if (isPastHarm(fighter)) return { warnings: ['You are dead, by both games’ counts.'], figures: [] };
  const { vacuum, radiation } = fighter.state;
  const [choking, dying] = [risingRoll(fighter, 'asphyxiating'), risingRoll(fighter, 'dying')];
  const rolls = (due: number, card: string): string =>
    `${due > 0 ? `${counted(due, 'roll is', 'rolls are')} due` : 'Roll each round'} under ${card}.`;
  const isIrradiated = isWarned(fighter) && isExposed(fighter, radiation);
  const { left } = airOf(fighter);
  return {
    warnings: [
      choking && `You have no air. ${rolls(choking.due, 'Vacuum')}`,
      dying && `You are dying. ${rolls(dying.due, 'Defence and vitality')}`,
      isIrradiated && 'Your Hazard HUD warns of radiation that you do not keep out.',
    ].flatMap((one) => one || []),
    figures: [
      ...(vacuum && left > 0 ? [figure('air', 'Air ends in', timeText(left), timeText(left))] : []),
      ...forecastOf(fighter),
    ],
  };
}
