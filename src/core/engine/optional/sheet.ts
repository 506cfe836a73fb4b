import type { ModuleId } from '#core/rules/modules.ts';

/** What an optional module tells the sheet of itself. */
export interface ModuleParts {
  /** A few words under its step's name. */
  status: string;
}

export interface ModuleSheet extends ModuleParts {
  id: ModuleId;
  name: string;
  attribution?: string;
}
