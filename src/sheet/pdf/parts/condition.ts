import type { Content } from 'pdfmake/interfaces';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { GAP, TYPE } from '#sheet/pdf/theme.ts';
import { beside, label, present, share } from './blocks.ts';
import { pencilBox, pip, placed } from './shapes.ts';
import { box, stat, TILE_HEIGHT, tracker } from './tile.ts';
import { total } from './wording.ts';

const FATIGUE_STAT = 48;
const MOST_PIPS = 30;

/** A pip for each point, in rows, over the penalty at each number of points left. */
function fatigueBox({ values, body }: Sheet, width: number): Content {
  const room = width - FATIGUE_STAT - 6;
  const count = Math.max(0, values.fatigue.total);
  const step = Math.min(12, room / Math.min(count, MOST_PIPS / 2));
  const marks =
    count > MOST_PIPS
      ? [pencilBox(0, 0, room, 16)]
      : Array.from({ length: count }, (_, n) => {
          const [column, row] = [n % (MOST_PIPS / 2), Math.floor(n / (MOST_PIPS / 2))];
          return pip(column * step, count > MOST_PIPS / 2 ? row * 9 : 4, false, Math.min(step - 2, count > 15 ? 7 : 9));
        });
  const cell = room / Math.max(5, body.tiredness.length);
  const penalties = body.tiredness
    .toReversed()
    .map(({ left, penalty }, index) =>
      placed(FATIGUE_STAT + index * cell, 27, cell, [
        label(`${left} left`, { fontSize: 5.2 }),
        { text: formatNumber(penalty), ...TYPE.name, fontSize: 7.5 },
      ]),
    );
  return box(width, TILE_HEIGHT, [
    stat(FATIGUE_STAT, { name: 'Fatigue', value: total(values.fatigue) }),
    placed(FATIGUE_STAT, 6, room, { canvas: marks }),
    ...penalties,
  ]);
}

/** What runs down in a fight: life, the shield and fatigue. */
export function condition(sheet: Sheet, width: number): Content {
  const { values, shield } = sheet;
  const third = share(width, 3);
  const fatigueWidth = shield ? third : share(width, 8) * 3 + GAP * 2;
  const lifeWidth = shield ? third : width - fatigueWidth - GAP;
  const life = {
    name: 'Life points',
    value: total(values['life-points']),
    caption: `Dies at ${total(values['death-threshold'])}`,
  };
  const shielding = shield && {
    name: 'Shield',
    value: total(shield.life),
    caption: `Defence ${total(shield.defence)} · regains ${total(shield.regeneration)}`,
  };
  return beside(
    present<[number, Content]>([
      [lifeWidth, tracker(lifeWidth, life, 66, true)],
      shielding && [third, tracker(third, shielding, 92)],
      [fatigueWidth, fatigueBox(sheet, fatigueWidth)],
    ]),
  );
}
