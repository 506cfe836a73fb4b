import type { Ability, Sheet } from '#core/engine/sheet.ts';

export interface Cover {
  id: string;
  name: string;
  /** The members with the highest total among those who are trained, by index. None if nobody is. */
  best: number[];
  total: number;
}

function trainedIn(sheet: Sheet): Ability[] {
  const skills = sheet.fields.flatMap((field) => field.skills).filter(({ untrained }) => !untrained);
  // A technological ability is never marked as untrained.
  return [...sheet.technological.filter(({ bought }) => bought > 0), ...skills];
}

/** Who is best at each skill, field by field. A skill that only one member's homebrew has is there too. */
export function coverOf(sheets: Sheet[]): { field: string; skills: Cover[] }[] {
  const fields = new Map<string, Map<string, string>>();
  for (const sheet of sheets) {
    for (const { name, skills } of [{ name: 'Technological', skills: sheet.technological }, ...sheet.fields]) {
      fields.set(name, new Map([...(fields.get(name) ?? []), ...skills.map((one) => [one.id, one.name] as const)]));
    }
  }
  const totals = sheets.map((sheet) => new Map(trainedIn(sheet).map(({ id, total }) => [id, total])));
  return [...fields].map(([field, names]) => ({
    field,
    skills: [...names].map(([id, name]) => {
      const total = Math.max(...totals.map((member) => member.get(id) ?? -Infinity));
      return { id, name, total, best: totals.flatMap((member, index) => (member.get(id) === total ? index : [])) };
    }),
  }));
}
