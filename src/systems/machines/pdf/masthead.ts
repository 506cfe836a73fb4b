import type { Content } from 'pdfmake/interfaces';
import type { Block } from '#core/blocks.ts';
import { isBlocking } from '#core/engine/severity.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { beside } from '#sheet/pdf/parts/layout.ts';
import { field, nameLine, verdictField } from '#sheet/pdf/parts/masthead.ts';
import { problemsOf } from '#systems/machines/hangar.ts';
import type { Machine } from '#systems/machines/machine.ts';

const GAP = 8;
/** In hundredths of the width: one for each figure of its make, and one for the verdict. */
const SHARES = { ship: [26, 14, 26, 20, 14], robot: [20, 24, 24, 18, 14] };

export function masthead({ sheet, width }: PageContext, machine: Machine, { figures = [] }: Block): Content {
  const isLegal = !problemsOf(sheet, machine).some(isBlocking);
  const widths = SHARES[machine.kind].map((share) => (share * (width - figures.length * GAP)) / 100);
  const fields = [
    ...figures.map(({ label, text }, index) => field(widths[index]!, label, text)),
    field(...verdictField(widths.at(-1)!, isLegal)),
  ];
  return { stack: [nameLine(machine.name, width), beside(fields, GAP)], margin: [0, 0, 0, 2] };
}
