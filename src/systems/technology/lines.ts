import type { Path } from '#core/character/schema.ts';
import type { BookPage } from '#core/rules/schema/common.ts';
import type { Value } from '#core/engine/sheet.ts';

declare module '#core/engine/sheet.ts' {
  interface Stats {
    /** Technology that sits on no item. */
    technology: TechnologyLine[];
    shield?: { life: Value; defence: Value; regeneration: Value };
  }
}

export interface TechnologyLine {
  uid: string;
  id: string;
  name: string;
  detail?: string;
  summary: string;
  effects: string[];
  /** The name of the item that it is fitted to. */
  host?: string;
  /** `idle` is active on a suit that is not worn: it takes points and power, and does nothing (R41). */
  state: 'active' | 'idle' | 'dormant';
  techPoints: number;
  power: number;
  source: 'new' | 'used' | 'crafted';
  price: Value;
  page?: BookPage;
  path: Path;
}
