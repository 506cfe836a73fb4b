import type { Content } from 'pdfmake/interfaces';
import type { Block, Figure, Section } from '#core/blocks.ts';
import { present } from '#sheet/model/parts.ts';
import type { Page, PageContext } from '#sheet/pdf/job.ts';
import { splitStat } from '#sheet/pdf/pages/combat.ts';
import { anyBlocks } from '#sheet/pdf/parts/any-block.ts';
import { heading, inPairs, section, share } from '#sheet/pdf/parts/layout.ts';
import { shieldStat } from '#sheet/pdf/parts/condition.ts';
import { spaced, type Stat, statOf, tile, tileRow, tracker } from '#sheet/pdf/parts/tile.ts';
import { NONE } from '#sheet/pdf/parts/wording.ts';
import { GAP } from '#sheet/pdf/theme.ts';
import { byId } from '#systems/machines/blocks.ts';
import { machineOf } from '#systems/machines/machine.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { tacticsByStation } from '#systems/machines/ship/tactics/stations.ts';
import { masthead } from './masthead.ts';
import { gunList, journeyList, shipModuleList } from './ship-lists.ts';
import { stationColumns } from './ship-stations.ts';

/** The figures of these blocks as two rows of tiles, some as the captions of others. */
function tiles(blocks: Block[], ship: ShipSheet, width: number): Content[] {
  const figures = byId(blocks.flatMap((block) => block.figures ?? [])) as Record<string, Figure>;
  const text = (id: string): string | undefined => figures[id]!.text;
  const stat = (id: string, caption?: string): Stat => statOf({ ...figures[id]!, caption });
  const narrow = share(width, 8);
  const span = (count: number): number => narrow * count + GAP * (count - 1);
  const piloted = ship.pilot !== undefined ? undefined : 'add the pilot’s';
  const shield = shieldStat(blocks);
  const fighting = present([
    tile(narrow, stat('defence', piloted ?? `${text('evasion')} evading`), true),
    tile(narrow, stat('initiative', piloted), true),
    tile(narrow, stat('armour')),
    tile(narrow, splitStat(figures.resistance!)),
    tracker(span(shield ? 2 : 4), stat('life'), 66, true),
    shield && tracker(span(2), shield, 92),
  ]);
  const speed = (id: string): Stat => ({ ...stat(id, '× light'), name: figures[id]!.short! });
  const travelling = [
    stat('manoeuvre'),
    stat('mass'),
    {
      ...stat('natural-weapon', ship.actionArea.total > 0 ? `area ${text('action-area')}` : text('action-area')),
      name: 'Nat. weapon',
    },
    speed('sublight'),
    figures.fold!.value!.total > 0 ? speed('fold') : { ...speed('fold'), value: NONE, caption: '' },
    stat('flight', text('flying')),
    stat('lift', text('cargo')),
    stat('life-support', `${text('aboard')} aboard`),
    stat('quarters'),
  ];
  return [spaced(fighting), tileRow(width, travelling)];
}

/** Names in bold, each with what it means. One that comes twice is printed once. */
function terms(things: { name: string; summary?: string }[] = []): Content[] {
  return Array.from(new Map(things.map(({ name, summary = '' }) => [name, summary])), ([name, summary]) => ({
    text: [{ text: `${name}. `, bold: true }, summary],
    fontSize: 7.5,
    margin: [0, 1, 0, 1.5],
  }));
}

function content(context: PageContext, described: Section): Content[] {
  const { rules, sheet, width } = context;
  const ship = machineOf(sheet, described) as ShipSheet;
  const { make, headlines, shield, flight, hull, crew, guns, modules, technology, ...others } = byId(described.blocks);
  const { journeys, ...rest } = others;
  const stations = tacticsByStation(rules, ship).map(({ role, name, blocks }) => ({
    name,
    hands: [...new Set(ship.stations.flatMap((one) => (one.role === role && one.hand ? one.hand.name : [])))],
    blocks: present(blocks.map(({ id }) => rest[id])),
  }));
  const plain = Object.values(rest).filter((block) => !stations.some(({ blocks }) => blocks.includes(block!)));
  const specials = guns?.items?.flatMap(({ keywords = [] }) => keywords.map((one) => ({ ...one, name: one.label })));
  const explained = [...terms(technology?.items), ...terms(specials)];
  return [
    masthead(context, ship, make!),
    ...tiles(present([headlines, shield, flight, hull, crew]), ship, width),
    ...(guns ? gunList(guns, width) : []),
    ...shipModuleList(rules, modules!, ship, width),
    ...stationColumns(stations, width),
    ...section(heading('Technology and specials', width), inPairs(width, explained)),
    ...(journeys ? journeyList(journeys, width) : []),
    ...anyBlocks(plain, width),
  ];
}

export function shipPage(ship: Section): Page {
  return { title: 'Starship', content: (context) => content(context, ship), spare: 'Cargo and damage' };
}
