import { gear, list } from '#core/character/parts.ts';

export const schema = {
  file: { gear: list(gear) },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    gear: typeof schema;
  }
}
