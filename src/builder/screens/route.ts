import { hasChoicesIn } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { stepLink } from '#ui/links.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { optionalModules } from '#core/rules/modules.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { StepPage, WizardStep } from './kit/step.ts';
import { STEPS } from './steps.ts';
import { changesStep } from './steps/changes/step.tsx';
import { moduleStep } from './steps/module/step.tsx';

const LEVEL_STEPS = [...STEPS.filter(({ byLevel }) => byLevel), changesStep];

interface Way {
  name: string;
  href: string;
}

/** Where the player is in the wizard, and the ways on. */
export interface Route {
  step: WizardStep;
  steps: WizardStep[];
  /** The level in the address, which stays there from step to step. */
  level?: number;
  /** What follows the step in the address, and the step's own page that this names, if any. */
  address?: string;
  page?: StepPage;
  /** A level after the first opens only the steps that it has a say in. */
  isOneLevel: boolean;
  previous?: Way;
  next: Way;
}

/** An optional module has a step while it is on, or while the file keeps choices from it. */
function allSteps(rules: Rules, character: Character): WizardStep[] {
  const modules = optionalModules(rules).filter(({ id }) => rules.modules.has(id) || hasChoicesIn(character, id));
  return STEPS.toSpliced(
    STEPS.findIndex(({ pageAt }) => pageAt),
    0,
    ...modules.map(moduleStep),
  );
}

export function routeTo(rules: Rules, character: Character, sheet: Sheet, stepId?: string, address?: string): Route {
  const first = sheet.levels[0]!.level;
  const level = sheet.levels.find((end) => String(end.level) === address)?.level;
  const isOneLevel = level !== undefined && level > first && LEVEL_STEPS.some(({ id }) => id === stepId);
  const open = isOneLevel ? LEVEL_STEPS : allSteps(rules, character);
  const steps = sheet.standalone ? STEPS.filter(({ id }) => id === sheet.standalone?.id) : open;
  const step = steps.find(({ id }) => id === stepId) ?? steps[0]!;
  const at = steps.indexOf(step);

  const to = (other: WizardStep | undefined): Way | undefined =>
    other && { name: other.name, href: stepLink(character.id, other.id, level) };
  const toLevel = (number: number, id: string): Way => ({
    name: `Level ${number}`,
    href: stepLink(character.id, id, number),
  });
  function next(): Way {
    const endsLevel = step === steps.findLast(({ byLevel }) => byLevel);
    if (endsLevel && level !== undefined && level < sheet.level) return toLevel(level + 1, LEVEL_STEPS[0]!.id);
    // A character made at a higher level has yet to go shopping.
    if (endsLevel && isOneLevel && !character.gear) return { name: 'Gear', href: stepLink(character.id, 'gear') };
    return to(steps[at + 1]) ?? { name: 'Sheet', href: stepLink(character.id, 'sheet') };
  }
  const back = isOneLevel ? toLevel(level - 1, level - 1 > first ? changesStep.id : LEVEL_STEPS.at(-2)!.id) : undefined;
  const page = step.pageAt?.(sheet, address);
  return { step, steps, level, address, page, isOneLevel, previous: to(steps[at - 1]) ?? back, next: next() };
}
