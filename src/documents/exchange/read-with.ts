import type { z } from 'zod';
import { checkBy, isRecord } from './field-fault.ts';

/** Reads a stored document whose `version` is `latest`, by a schema that changes no value. */
export function readWith<Data>(
  schema: z.ZodType<Data>,
  latest = 1,
): (data: unknown) => { data: Data } | { unreadable: string } {
  return (data) => {
    if (!isRecord(data)) return { unreadable: 'What this browser saved of it is damaged.' };
    if (Number(data.version) > latest) {
      return { unreadable: 'It was saved by a newer version of the app. Update the app to open it.' };
    }
    return checkBy(schema, data);
  };
}
