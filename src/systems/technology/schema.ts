import { list, technology } from '#core/character/parts.ts';

export const schema = {
  file: { technology: list(technology) },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    technology: typeof schema;
  }
}
