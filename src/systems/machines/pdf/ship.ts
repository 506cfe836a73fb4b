import type { Content } from 'pdfmake/interfaces';
import { readAt } from '#core/character/edits.ts';
import { problemsOf } from '#systems/machines/hangar.ts';
import { formatSublight, type ShipSheet } from '#systems/machines/ship/sheet.ts';
import { isBlocking } from '#core/engine/severity.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { beside, heading, inPairs, section, share } from '#sheet/pdf/parts/blocks.ts';
import { present } from '#sheet/model/parts.ts';
import { field, nameLine } from '#sheet/pdf/parts/masthead.ts';
import { gunList, moduleList, reroutingList } from './ship-lists.ts';
import { type Stat, tile, tracker } from '#sheet/pdf/parts/tile.ts';
import { NONE, total } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, GAP, TYPE } from '#sheet/pdf/theme.ts';

const COLUMN_GAP = 14;

function shipMasthead({ sheet, width }: PageContext, ship: ShipSheet): Content {
  const isLegal = !problemsOf(sheet, ship).some(isBlocking);
  const unit = (width - 4 * 8) / 100;
  const fields = [
    field(unit * 26, 'Frame', ship.frame && ship.title),
    field(unit * 14, 'Size', ship.frame?.size),
    field(unit * 26, 'Pilot', ship.pilot),
    field(unit * 20, 'Price', formatCredits(ship.price.total)),
    field(unit * 14, 'Rules check', isLegal ? 'Legal' : 'Not legal', isLegal ? COLOUR.accent : COLOUR.bad),
  ];
  return { stack: [nameLine(ship.name, width), beside(fields, 8)], margin: [0, 0, 0, 2] };
}

function tiles(ship: ShipSheet, width: number): Content[] {
  const { shield, pilot } = ship;
  const narrow = share(width, 8);
  const span = (count: number): number => narrow * count + GAP * (count - 1);
  const small = (stats: Stat[], strong = false): [number, Content][] =>
    stats.map((one) => [narrow, tile(narrow, one, strong)]);
  const piloted = pilot ? undefined : 'add the pilot’s';
  const lifeWidth = span(shield ? 2 : 4);
  const shielding = shield && {
    name: 'Shield',
    value: total(shield.life),
    caption: `Def. ${total(shield.defence)} · regains ${total(shield.regeneration)}`,
  };
  const fighting = [
    ...small(
      [
        { name: 'Defence', value: total(ship.defence), caption: piloted ?? `${total(ship.evasion)} evading` },
        { name: 'Initiative', value: total(ship.initiative), caption: piloted },
      ],
      true,
    ),
    ...small([
      { name: 'Armour', value: total(ship.armour), caption: 'AT' },
      { name: 'Physical', value: total(ship.resistance), caption: 'resistance' },
    ]),
    ...present<[number, Content]>([
      [lifeWidth, tracker(lifeWidth, { name: 'Life points', value: total(ship.life) }, 66, true)],
      shielding && [span(2), tracker(span(2), shielding, 78)],
    ]),
  ];
  const travelling = small([
    { name: 'Manoeuvre', value: total(ship.manoeuvre) },
    { name: 'Mass', value: total(ship.mass) },
    { name: 'Sub-light', value: formatSublight(ship.sublight.total), caption: '× light' },
    {
      name: 'Fold',
      value: ship.fold.total > 0 ? total(ship.fold) : NONE,
      caption: ship.fold.total > 0 ? '× light' : '',
    },
    { name: 'Flight', value: total(ship.flight), caption: ship.flying },
    { name: 'Lift', value: total(ship.lift), caption: ship.cargo },
    { name: 'Life support', value: total(ship.lifeSupport), caption: `${formatNumber(ship.crew)} aboard` },
    { name: 'Quarters', value: total(ship.quarters) },
  ]);
  return [fighting, travelling].map((row) => ({ stack: [beside(row)], margin: [0, GAP, 0, 0] }));
}

function term(name: string, text: Content): Content {
  return { text: [{ text: `${name}. `, bold: true }, text], fontSize: 7.5, margin: [0, 1, 0, 1.5] };
}

export function shipPage(context: PageContext, ship: ShipSheet): Content[] {
  const { rules, character, width } = context;
  const { rerouting, criticals } = rules.starships;
  const notes = readAt<string>(character, [...ship.path, 'notes'])?.trim();
  // A shield's numbers are in its tile, at a ship's scale.
  const inArrays = ship.modules.flatMap(({ gun, technology }) => (gun ? [] : technology));
  const technology = [...new Map(inArrays.map((one) => [one.name, one])).values()];
  const specials = [...new Map(ship.guns.flatMap((gun) => gun.specials).map((one) => [one.label, one])).values()];
  const half = share(width, 2, COLUMN_GAP);
  const manoeuvres = section(
    heading('Manoeuvres', half),
    ship.manoeuvres.map(({ name, text }) => term(name, text)),
  );
  const hits = section(
    heading('Hits on a module', half, 'Critical at a tenth of the life points left'),
    criticals.map(({ name, effect }) => term(name, effect)),
  );
  return [
    shipMasthead(context, ship),
    ...tiles(ship, width),
    ...gunList(ship, width),
    ...moduleList(ship, width),
    ...section(
      heading('Technology and specials', width),
      inPairs(width, [
        ...technology.map(({ name, summary }) => term(name, summary)),
        ...specials.map(({ label, summary }) => term(label, summary)),
      ]),
    ),
    ...reroutingList(ship, width, rerouting.check),
    ...(ship.rerouting.length > 0
      ? [{ text: rerouting.risk, ...TYPE.small, margin: [0, 2, 0, 0] } satisfies Content]
      : []),
    {
      stack: [
        beside(
          [
            [half, manoeuvres],
            [half, hits],
          ],
          COLUMN_GAP,
        ),
      ],
      unbreakable: true,
    },
    ...(notes ? [heading('Notes', width), { text: notes }] : []),
  ];
}
