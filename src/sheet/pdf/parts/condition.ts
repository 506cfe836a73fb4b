import type { Content } from 'pdfmake/interfaces';
import type { Block, Figure } from '#core/blocks.ts';
import { pullFigures, present } from '#sheet/model/parts.ts';
import { GAP, TYPE } from '#sheet/pdf/theme.ts';
import { type Cell, label, share } from './layout.ts';
import { pencilBox, pip, placed } from './shapes.ts';
import { box, spaced, type Stat, stat, statOf, tracker } from './tile.ts';
import { figureText } from './wording.ts';

const FATIGUE_STAT = 48;
const MOST_PIPS = 30;

/** A pip for each point, in rows, over the penalty at each number of points left. */
function fatigueBox(fatigue: Figure, tiredness: Figure | undefined, width: number): Cell {
  const room = width - FATIGUE_STAT - 6;
  const count = Math.max(0, fatigue.value!.total);
  const steps = tiredness?.steps ?? [];
  const step = Math.min(12, room / Math.min(count, MOST_PIPS / 2));
  const marks =
    count > MOST_PIPS
      ? [pencilBox(0, 0, room, 16)]
      : Array.from({ length: count }, (_, n) => {
          const [column, row] = [n % (MOST_PIPS / 2), Math.floor(n / (MOST_PIPS / 2))];
          return pip(column * step, count > MOST_PIPS / 2 ? row * 9 : 4, false, Math.min(step - 2, count > 15 ? 7 : 9));
        });
  const cell = room / Math.max(5, steps.length);
  const penalties = steps.map(({ short = '', text }, index) =>
    placed(FATIGUE_STAT + index * cell, 27, cell, [
      label(short, { fontSize: 5.2 }),
      { text, ...TYPE.name, fontSize: 7.5 },
    ]),
  );
  return box(width, [
    stat(FATIGUE_STAT, statOf(fatigue)),
    placed(FATIGUE_STAT, 6, room, { canvas: marks }),
    ...penalties,
  ]);
}

const SHIELD = ['shield-life', 'shield-defence', 'shield-regeneration'];
export const CONDITION = ['life-points', 'death-threshold', 'fatigue', 'tiredness', ...SHIELD];

export function shieldStat(blocks: Block[]): Stat | undefined {
  const [[life, defence, regeneration]] = pullFigures(blocks, SHIELD);
  return (
    life && { name: 'Shield', value: life.text!, caption: `${figureText(defence!)} · regains ${regeneration!.text}` }
  );
}

/** What runs down in a fight: life, the shield and fatigue. */
export function condition(blocks: Block[], width: number): Content {
  const [[life, death, fatigue, tiredness]] = pullFigures(blocks, CONDITION);
  const shield = shieldStat(blocks);
  const third = share(width, 3);
  const fatigueWidth = shield ? third : share(width, 8) * 3 + GAP * 2;
  const lifeWidth = shield ? third : width - fatigueWidth - GAP;
  const lifeTile = tracker(lifeWidth, { ...statOf(life!), caption: figureText(death!) }, 66, true);
  return spaced(
    present([lifeTile, shield && tracker(third, shield, 92), fatigueBox(fatigue!, tiredness, fatigueWidth)]),
  );
}
