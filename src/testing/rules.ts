import { readPacks } from '#systems/read-packs.ts';
import { mergePacks } from '#core/rules/rules.ts';

export const book = readPacks();
export const rules = mergePacks(book);
