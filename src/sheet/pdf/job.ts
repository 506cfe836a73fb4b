import type { Content } from 'pdfmake/interfaces';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { PrintOptions } from './options.ts';
import type { Section } from '#core/blocks.ts';
import type { Purchase } from '#core/engine/purchases.ts';
import type { Outline } from '#sheet/model/outline.ts';
import type { Rows } from '#core/rules/reference-tables.ts';
import type { Topic } from '#core/rules/schema/reference.ts';
import type { LevelList } from '#core/engine/picks/lists.ts';
import type { System } from '#core/system.ts';
import type { StatLines } from '#systems/creatures/stat-lines.ts';

export interface Subject {
  character: Character;
  sheet: Sheet;
  /** Those that the sheet was derived under, if not the job's. */
  rules?: Rules;
}

/** What to print. */
export interface Job extends PrintOptions {
  rules: Rules;
  /** None for a blank sheet. */
  subjects: Subject[];
}

export interface PreparedSubject extends Outline {
  /** Without their systems. */
  rules: Rules;
  /** By level. */
  purchases: Purchase[][];
  /** The first list of picks of each system that has any. */
  lists: (Pick<LevelList, 'title' | 'budget'> & Pick<System, 'isShownFirst'>)[];
  reference: { topic: Topic; rows: Rows }[];
}

/** Plain data, so that it can be posted to a worker. */
export interface PreparedJob extends PrintOptions {
  subjects: PreparedSubject[];
}

export interface CreatureCard extends StatLines {
  name: string;
  /** How many creatures share it. */
  count: number;
  /** Its grade, from 1 for a mook. */
  rank: number;
  summary: string;
  notes: string;
}

/** Creatures' cards, several to a page. It is plain data already. */
export interface CardsJob extends Pick<PrintOptions, 'paper'> {
  title: string;
  cards: CreatureCard[];
}

/** What a page is drawn from. Its `sections` have only what the PDF shows. */
export interface PageContext extends PreparedSubject {
  allSections: Section[];
  /** Between the margins, in points. */
  width: number;
  height: number;
  /** The figures are left for the player to write in. */
  blank: boolean;
}

export interface Page {
  title: string;
  /** It starts a new sheet of paper and may run on to more. With no content it is left out. */
  content: (context: PageContext) => Content[];
  /** Its content on a blank sheet, where that is drawn differently. */
  blank?: (context: PageContext) => Content[];
  /** The heading of the lines that fill what is left of its last sheet. */
  spare: string;
  /** Its first sheet opens with the character's name, which the header then need not repeat. */
  named?: boolean;
  /** It is the same for everyone, so a party gets it once, with its last member. */
  common?: boolean;
}

export interface Pdf {
  bytes: Uint8Array<ArrayBuffer>;
  /** What had to be left out, in words for the player. */
  warnings: string[];
}

/** `done` runs from 0 to 1 over the whole job. */
export interface Progress {
  stage: 'loading' | 'arranging' | 'drawing';
  done: number;
}
