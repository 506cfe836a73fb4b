import { z } from 'zod';
import { whole } from '#core/rules/schema/common.ts';
import { list, pick } from '#core/character/parts.ts';
import { wishes } from '#core/rules/schema/concepts.ts';
import { entryOf } from '#core/rules/schema/entries.ts';

export const schema = {
  level: { training: list(pick) },
  entries: {
    modules: entryOf('module', {}),
    packages: entryOf('package', {}),
    /** `firewall` is how many times the Intelligence modifier is added to a robot's hacking difficulty. */
    programs: entryOf('program', { firewall: whole.optional() }),
  },
  settings: { packagesPerLevel: whole },
  preferences: { training: wishes },
  houseRules: { freeWeaponClass: z.boolean().optional() },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    training: typeof schema;
  }
}
