import type { Character } from '#core/character/schema.ts';
import { isRobot } from '#systems/machines/robot/robot-sheet.ts';
import { isShip } from '#systems/machines/ship/sheet.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatCredits, oneLine, signed } from '#core/rules/format.ts';
import { robotSubjects } from '#systems/machines/text/robot-lines.ts';
import { shipSubjects } from '#systems/machines/text/ship-lines.ts';
import { abilities, detailed, figure, listed, several, weaponFigures } from './stat-words.ts';

function defences({ values, armour, suit, shield }: Sheet): [string, string][] {
  const ats = listed(armour.map(({ name, protection }) => figure(name, protection)));
  const isArmoured = armour.some(({ protection }) => protection.total !== 0);
  return [
    [
      'Health',
      listed([
        figure('Life points', values['life-points']),
        figure('dies at', values['death-threshold']),
        figure('Fatigue', values.fatigue),
        figure('Regeneration', values.regeneration),
      ]),
    ],
    [
      'Resistances',
      listed([figure('Physical', values['physical-resistance']), figure('Mental', values['mental-resistance'])]),
    ],
    ['Armour', listed([suit?.name, isArmoured && ats], '; ')],
    [
      'Shield',
      listed([
        figure('Life points', shield?.life),
        figure('Defence', shield?.defence),
        figure('Regeneration', shield?.regeneration),
      ]),
    ],
  ];
}

/** "Mara Voss, level 1 Human Operative". */
export function headline({ name }: Character, { level, title, standalone }: Sheet): string {
  if (standalone) return `${name?.trim() || 'Unnamed'}, a ${standalone.name.toLowerCase()}`;
  return `${name?.trim() || 'Unnamed character'}, level ${level} ${title}`.trim();
}

/** What a GM needs to run the character, a line for each subject. A subject with nothing to say has no line. */
function personSubjects(sheet: Sheet): [subject: string, text: string][] {
  const { values, body } = sheet;
  const owned = sheet.gear.filter(({ status }) => status !== 'gone');
  const technology = [...sheet.technology, ...owned.flatMap((line) => line.technology)];
  const subjects: [string, string][] = [
    [
      'Characteristics',
      listed(sheet.characteristics.map((one) => `${figure(one.abbreviation, one)} (${signed(one.modifier)})`)),
    ],
    [
      'Combat',
      listed([
        abilities(sheet.combat),
        figure('Initiative', values.initiative),
        figure('Actions', values.actions),
        figure('Movement', values.movement, ` (${body.speed})`),
      ]),
    ],
    ...defences(sheet),
    ...sheet.weapons.map((weapon): [string, string] => [several(weapon), weaponFigures(weapon)]),
    ['Technological', abilities(sheet.technological.filter(({ bought }) => bought > 0))],
    ['Skills', abilities(sheet.fields.flatMap(({ skills }) => skills).filter(({ untrained }) => !untrained))],
    ['Abilities', listed(sheet.traits.filter(({ kind }) => kind !== 'race' && kind !== 'class').map(detailed))],
    ['Technology', listed(technology.filter(({ state }) => state === 'active').map(detailed))],
    ['Gear', listed(owned.filter(({ kind, status }) => kind === 'equipment' && status === 'carried').map(several))],
    ...sheet.modules.flatMap(({ name, sections }) =>
      sections.map(({ title, cards }): [string, string] => [
        `${name}, ${title.toLowerCase()}`,
        listed(cards.map(detailed)),
      ]),
    ),
    ['Credits', formatCredits(sheet.budgets.credits.left)],
  ];
  return subjects.filter(([, text]) => text);
}

function subjectsOf(sheet: Sheet): [subject: string, text: string][] {
  const machines = sheet.machines.flatMap((machine) => {
    const subjects = isShip(machine) ? shipSubjects(machine) : isRobot(machine) ? robotSubjects(machine) : [];
    return subjects.map(([subject, text]): [string, string] => [`${machine.name}, ${subject}`, text]);
  });
  return [...(sheet.standalone ? [] : personSubjects(sheet)), ...machines];
}

export function statBlock(sheet: Sheet): string[] {
  return subjectsOf(sheet).map(([subject, text]) => `${subject}: ${text}`);
}

export function statBlockText(character: Character, sheet: Sheet): string {
  return [headline(character, sheet), ...statBlock(sheet)].map(oneLine).join('\n');
}

/** Besides markup, this disarms what a chat would turn into a link, a mention or an emoji. */
function inMarkdown(text: string): string {
  return oneLine(text)
    .replaceAll(/[\\`*_~|<>[\]#&!]|:(?=\S)/g, '\\$&')
    .replaceAll('@', '@\u200B');
}

export function statBlockMarkdown(character: Character, sheet: Sheet): string {
  const lines = subjectsOf(sheet).map(([subject, text]) => `- **${inMarkdown(subject)}:** ${inMarkdown(text)}`);
  return [`### ${inMarkdown(headline(character, sheet))}`, '', ...lines].join('\n');
}
