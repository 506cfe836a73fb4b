import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { newUid } from '#core/character/uids.ts';
import { formatCredits, formatNumber, oneLine } from '#core/rules/format.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Award } from '#documents/exchange/award-file.ts';
import { rulesWith } from '#documents/rules.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { useModules, useShelf } from '#documents/screens/use-rules.ts';
import { awardFrom, awards, awardsOn } from '#gm/awards/awards.ts';
import { divide, type Plan, planFault, recordOf } from '#gm/awards/divide.ts';
import { today } from '#gm/awards/words.ts';
import { useDesk } from '#gm/review/screens/use-desk.ts';
import { useParty } from '#gm/review/screens/use-party.ts';
import { type Loot, pooled } from '#systems/gear/loot.ts';
import { modulesFor } from '#systems/registry.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { give } from './actions.ts';
import { AwardForm } from './award-form.tsx';

export interface AwardStart {
  title?: string;
  loot?: Loot;
  experience?: number;
  /** The encounter whose loot it is. */
  from?: string;
  /** The reviews of those who get it, if not the whole party. */
  to?: string[];
}

interface AwardDialogProps {
  start?: AwardStart;
  onGiven: (award: Award) => void;
  onClose: () => void;
}

/** The form for the open desk's party. It is open for as long as it is mounted. */
export function AwardDialog({ start = {}, onGiven, onClose }: AwardDialogProps): ReactElement {
  const { deskId, campaign, cases } = useDesk();
  const modules = modulesFor({}, campaign);
  useModules(modules);
  const rules = rulesWith(campaign, useShelf().packs, modules);
  const party = useParty().map(({ id }) => {
    const { name, character, review, sheet } = cases.find((one) => one.id === id)!;
    return { id, name, character, knownIds: review.knownIds, modifier: sheet.values['experience-per-game'].total };
  });
  const [leftOut, setLeftOut] = useState(() => party.flatMap(({ id }) => (start.to?.includes(id) === false ? id : [])));
  const members = party.filter(({ id }) => !leftOut.includes(id));
  const [typed, setTyped] = useState<Omit<Plan, 'isGame'> & Partial<Plan>>(() => ({
    name: start.title?.slice(0, LIMITS.lineLength) ?? '',
    date: today(),
    experience: { amount: start.experience, way: 'each', own: {} },
    credits: { amount: start.loot?.credits || undefined, way: 'split', own: {} },
    items: pooled([start.loot]).items ?? [],
  }));
  const [isPressed, setPressed] = useState(false);

  // R154: an evening with three fights is one game.
  const entries = useDocuments(awards);
  const isDayCounted = awardsOn(deskId, entries).some(
    ({ record: { award, withdrawnAt } }) => award.isGame && award.date === typed.date && withdrawnAt === undefined,
  );
  const division = divide(typed, members);
  const { left } = division;
  const hasExperience = division.portions.some(({ experience }) => experience > 0);
  const plan = { isGame: hasExperience && !isDayCounted, ...typed };
  const fault = awardFrom(start.from, entries)
    ? 'This loot has been given out meanwhile.'
    : planFault(rules, plan, members);

  function submit(): void {
    setPressed(true);
    if (fault) return;
    const name = oneLine(plan.name).trim() || (plan.isGame ? 'Game' : 'Award');
    const filing = { id: newUid() + newUid(), desk: deskId, at: Date.now(), from: start.from };
    const record = recordOf(rules, { ...plan, name }, members, filing);
    if (give(record)) onGiven(record.award);
  }
  if (party.length === 0) {
    return (
      <Dialog open size="sm" onOpenChange={onClose} title="Award">
        There is no party to give to yet. Add your players’ characters in{' '}
        <Link href="/review" className="link">
          Review
        </Link>
        .
      </Dialog>
    );
  }
  return (
    <Dialog
      open
      size="lg"
      onOpenChange={onClose}
      title="Award"
      description="Experience, credits and items, as one link for the party."
      footer={
        <>
          {isPressed && fault ? (
            <Notice compact tone="error" role="alert" className="grow basis-full self-center sm:basis-64">
              {fault}
            </Notice>
          ) : (
            <p role="status" className="grow basis-full self-center sm:basis-64 text-muted empty:hidden">
              {left.credits > 0 && `${formatCredits(left.credits)} left over, for the party’s purse. `}
              {left.experience > 0 && `${formatNumber(left.experience)} XP left over, for nobody.`}
            </p>
          )}
          <Button className="max-sm:min-h-11" onClick={onClose}>
            Cancel
          </Button>
          <Button variant="primary" className="max-sm:min-h-11" onClick={submit}>
            Give the award
          </Button>
        </>
      }
    >
      <div className="space-y-4 max-sm:[&_:is(button,.control)]:min-h-11">
        <AwardForm
          {...{ rules, plan, party, division }}
          change={(fields) => setTyped((before) => ({ ...before, ...fields }))}
          onInclude={(id, isIn) => setLeftOut(isIn ? leftOut.filter((one) => one !== id) : [...leftOut, id])}
        />
      </div>
    </Dialog>
  );
}
