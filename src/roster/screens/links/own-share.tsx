import { ArrowRight, Check, Undo2 } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'wouter';
import type { Character } from '#core/character/schema.ts';
import { progressOf } from '#core/engine/log.ts';
import { isError } from '#core/engine/severity.ts';
import { allOf, formatCredits, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import { useRulesOf } from '#documents/screens/use-rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { nameOf } from '#documents/summary-text.ts';
import { accepted, takenBack, withHomebrewOf } from '#gm/awards/accept.ts';
import { isSameName } from '#gm/awards/claims.ts';
import { takenMark } from '#gm/awards/marks.ts';
import { accept, type Outcome, takeBack } from '#gm/awards/taking.ts';
import { itemText } from '#gm/awards/words.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Emblem } from '#ui/emblem.tsx';
import { stepLink } from '#ui/links.ts';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { timeAgo } from '#ui/time-ago.ts';
import { toast } from '#ui/toast.tsx';

interface Taking {
  award: Award;
  share: Share;
  character: Character;
}

function Gain({ label, amount, children }: { label: string; amount: string; children: string }): ReactElement {
  return (
    <div className="min-w-0 grow basis-36 rounded-lg bg-raised px-3 py-2">
      <dt className="text-xs font-medium text-muted">{label}</dt>
      <dd className="wrap-break-word">
        <b className="block font-display text-xl font-bold text-good">{amount}</b>
        <span className="text-xs text-muted">{children}</span>
      </dd>
    </div>
  );
}

/** What the share does for this character: the difference between its sheets without it and with it. */
function Gains({ award, share, character }: Taking): ReactElement {
  const rules = useRulesOf(withHomebrewOf(character, award, share));
  const [before, after] = useMemo(() => {
    const without = takenBack(rules, character, award);
    return [sheetOf(without, rules), sheetOf(accepted(rules, without, award, share), rules)];
  }, [rules, character, award, share]);
  const { experience: given = 0, credits = 0, items = [] } = share;
  const experience = after.values.experience.total - before.values.experience.total;
  const sources = after.values['experience-per-game'].lines.filter(({ amount }) => amount !== 0);
  const why = `${formatNumber(given)} awarded, ${signed(experience - given)} for ${allOf(sources.map(({ label }) => label))}. `;
  const { levelsDue, next } = progressOf(rules, after);
  const faults = after.problems.filter(
    (problem) =>
      isError(problem) &&
      problem.path[0] === 'gear' &&
      !before.problems.some(({ message }) => message === problem.message),
  );
  return (
    <>
      <dl className="flex flex-wrap gap-2 empty:hidden">
        {(given > 0 || experience > 0) && (
          <Gain label="Experience" amount={`${signed(experience)} XP`}>
            {`${experience === given ? '' : why}${formatNumber(after.values.experience.total)} in all${next?.missing ? `, ${formatNumber(next.missing)} short of level ${after.level + 1}` : ''}.`}
          </Gain>
        )}
        {credits > 0 && (
          <Gain label="Credits" amount={`${signed(credits)} CR`}>
            {`${formatCredits(after.budgets.credits.left)} in all.`}
          </Gain>
        )}
        {items.length > 0 && (
          <div className="w-full rounded-lg bg-raised px-3 py-2">
            <dt className="text-xs font-medium text-muted">Items</dt>
            {items.map((item, index) => (
              <dd key={index} className="font-semibold wrap-break-word">
                {itemText(rules, item, award)}
              </dd>
            ))}
          </div>
        )}
      </dl>
      {award.isGame && <p className="text-xs text-muted">It counts as a game in your log.</p>}
      {levelsDue > 0 && <Notice tone="good">That is enough experience for level {after.level + levelsDue}.</Notice>}
      {[...new Set(faults.map(({ message }) => message))].map((message) => (
        <Notice key={message} tone="todo">
          {message} Ask your GM for their latest campaign.
        </Notice>
      ))}
    </>
  );
}

function Acceptance({ award, share, character }: Taking): ReactElement {
  const [id, name] = [character.id!, nameOf(character)];
  const [isJustTaken, setJustTaken] = useState(false);
  const topic = `award ${award.id} ${id}`;
  function tell(outcome: Outcome, unchanged: string, done: string, undo?: () => void): void {
    if (outcome === 'done') toast(done, { topic, undo });
    else toast(outcome === 'unchanged' ? unchanged : `Nothing was changed. ${outcome.refusal}`, { topic });
  }
  async function giveBack(): Promise<void> {
    setJustTaken(false);
    tell(await takeBack(id, award), `${name} does not have this award.`, `The award is off ${name}’s sheet again.`);
  }
  async function take(): Promise<void> {
    const outcome = await accept(id, award, share);
    if (outcome === 'done') setJustTaken(true);
    tell(
      outcome,
      `${name} has this award already. Nothing was added.`,
      `${name} has the award.`,
      () => void giveBack(),
    );
  }
  if (!takenMark(character, award)) {
    return (
      <Button variant="primary" className="max-sm:min-h-11 max-sm:w-full" onClick={() => void take()}>
        <Check /> Accept
      </Button>
    );
  }
  return (
    <>
      <Notice tone={isJustTaken ? 'good' : 'hint'} role="status">
        {isJustTaken
          ? 'Accepted. It is in your log and gear, and your GM sees it when you next share your sheet.'
          : `${name} has already accepted this award, so there is nothing to add.`}
      </Notice>
      <div className="flex flex-wrap gap-2 max-sm:*:min-h-11 max-sm:*:grow">
        <Link href={stepLink(id, 'log')} className={buttonClass({ variant: 'primary' })}>
          Open the log <ArrowRight />
        </Link>
        <Button onClick={() => void giveBack()}>
          <Undo2 /> Give it back
        </Button>
      </div>
    </>
  );
}

interface OwnShareProps extends Omit<Taking, 'character'> {
  /** Those that it may be for, the likeliest first. */
  characters: Character[];
}

export function OwnShare({ award, share, characters }: OwnShareProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const character = characters.find(({ id }) => id === chosen) ?? characters[0]!;
  const sheet = sheetOf(character, useRulesOf(character));
  const options = characters.map((one) => {
    const signs = [
      `level ${sheetOf(one).level}`,
      !share.ids?.includes(one.id!) && isSameName(one.name, share.name) && 'a copy',
      takenMark(one, award) ? 'has accepted' : one.editedAt && `edited ${timeAgo(one.editedAt)}`,
    ];
    return { value: one.id!, label: `${nameOf(one)}: ${signs.filter(Boolean).join(', ')}` };
  });
  const isOwn = share.ids?.includes(character.id!);
  return (
    <section aria-label={`For ${oneLine(share.name)}`} className="space-y-3 rounded-xl border bg-panel p-3 sm:p-4">
      <div className="flex items-center gap-3">
        <Emblem of={character} portrait={character.portrait} icon={sheet.race?.icon} className="size-12" />
        <div className="min-w-0 wrap-break-word">
          <h2 className="font-display text-lg/6 font-bold">{nameOf(character)}</h2>
          <p className="text-muted">
            {sheet.title}, level {sheet.level}
          </p>
        </div>
      </div>
      {characters.length > 1 && (
        <Select
          label="Which of your characters gets it"
          options={options}
          value={character.id}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      {!isOwn && !isSameName(character.name, share.name) && (
        <Notice tone="todo">
          This share is for {oneLine(share.name)}. If {nameOf(character)} is someone else, your GM’s review will say so.
        </Notice>
      )}
      <Gains {...{ award, share, character }} />
      <Acceptance key={character.id} {...{ award, share, character }} />
    </section>
  );
}
