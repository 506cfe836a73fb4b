import { readEncounter } from './encounter.ts';
import { encounterName } from './filing.ts';
import { collection } from '#documents/collection.ts';

export const encounters = collection({ kind: 'encounter', read: readEncounter, nameOf: encounterName });
