import { derive } from '#core/engine/derive.ts';
import { playOn } from '#play/time.ts';
import { stateSchema } from '#systems/sci-fi-additions/schema.ts';
import { changing } from '#systems/sci-fi-additions/spacer.ts';
import { outlineOf } from '#sheet/model/outline.ts';
import { example } from './examples.ts';
import { moduleRules as rules } from './modules.ts';

export const kit = (name, more) => ({ id: `sci-fi-additions.${name}`, ...more });

/** A fighter with Sci-Fi Additions on. By default DEF 4 and VIT 3, as in its worked examples. */
export function spacer({ own = {}, state = {}, ...choices } = {}) {
  const figures = { level: 4, fortitude: 2, agility: 2 };
  const modules = { 'sci-fi-additions': { on: true, figures, ...own } };
  const sheet = derive(rules, example({ ledger: [{ credits: 200_000 }], ...choices, modules }));
  return changing({ name: 'Example', rules, sheet }, { modules: { 'sci-fi-additions': structuredClone(state) } });
}

/** The module's cards in one block of the sheet. */
export function cardsOf(character, block) {
  const { blocks } = outlineOf(rules, character).sections.find(({ id }) => id === 'sci-fi-additions');
  return blocks.find(({ id }) => id === block)?.items ?? [];
}

export const copyOf = (fighter) => changing(fighter, structuredClone(fighter.vitals));

/** Throws if the app could no longer read it. */
export const stateOfSpacer = ({ vitals }) => stateSchema.parse(vitals.modules['sci-fi-additions']);

export const wait = (fighter, count, period = 'round') => playOn(fighter, fighter.vitals, count, period);

export function loaded(...faces) {
  return () => faces.shift();
}
