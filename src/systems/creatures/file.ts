import { checkBy, isRecord, shapeFault } from '#documents/exchange/field-fault.ts';
import { parseJson } from '#documents/exchange/parse-json.ts';
import { type Creature, creature, CREATURE_FORMAT } from './schema.ts';

const CREATURE_VERSION = 1;
/** Far more than the fullest stat block. */
export const CREATURE_BYTES = 200_000;
export const TOO_LARGE = {
  unreadable: `The file is larger than ${CREATURE_BYTES / 1000} kB, which is the limit for a creature.`,
};

/** One creature as a file of its own. */
export function creatureFile(one: Creature): object {
  return { format: CREATURE_FORMAT, version: CREATURE_VERSION, ...one };
}

type CreatureReading = { creature: Creature } | { unreadable: string };

export function readCreatureFile(text: string): CreatureReading {
  if (text.length > CREATURE_BYTES) return TOO_LARGE;
  const parsed = parseJson(text, 'the creature');
  return 'unreadable' in parsed ? parsed : checkCreatureFile(parsed.data);
}

export function checkCreatureFile(data: unknown): CreatureReading {
  if (!isRecord(data) || data.format !== CREATURE_FORMAT)
    return { unreadable: `This is not a Beyond Science creature: its “format” should be “${CREATURE_FORMAT}”.` };
  const { format: _format, version, ...fields } = data;
  if (Number.isInteger(version) && Number(version) > CREATURE_VERSION)
    return { unreadable: 'This creature was saved by a newer version of the app. Update the app to open it.' };
  if (version !== CREATURE_VERSION) return { unreadable: `The creature’s “version” should be ${CREATURE_VERSION}.` };
  const fault = shapeFault(fields, []);
  if (!fault && JSON.stringify(fields).length > CREATURE_BYTES) return TOO_LARGE;
  const reading = fault ? { unreadable: fault } : checkBy(creature, fields);
  return 'data' in reading ? { creature: reading.data } : reading;
}
