import { storedBy } from '#play/stored.ts';
import { choicesSchema, stateSchema } from './schema.ts';

export const { pathTo, choicesOf, stateOf, stateIn } = storedBy('sci-fi-additions', choicesSchema, stateSchema);
