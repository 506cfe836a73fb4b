import { Stamp } from 'lucide-react';
import type { ReactElement } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { rulesName } from '#documents/summary-text.ts';
import { timeAgo } from '#ui/time-ago.ts';
import { deskOptions } from '#gm/campaigns/desk-campaign.ts';
import { Button } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { approve, change, move, withdraw } from './actions.ts';
import type { Case } from '#gm/review/case.ts';
import { replyTo } from './reply.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';

function Comments({ one }: { one: Case }): ReactElement {
  const { comment = '', earlierComments = [] } = one.review;
  return (
    <>
      <TextArea
        label="Comments for the player"
        rows={5}
        maxLength={LIMITS.textLength}
        value={comment}
        hint="On this version. Saved as you type."
        onChange={({ target: { value } }) => change(one, (draft) => (draft.comment = value))}
      />
      <CopyButton text={replyTo(one)}>Copy with the problems</CopyButton>
      {earlierComments.length > 0 && (
        <details>
          <summary className="py-1 font-semibold text-accent">Comments on earlier versions</summary>
          {earlierComments.map(({ at, text }, index) => (
            <p key={index} className="mt-1.5 wrap-break-word whitespace-pre-line">
              <span className="block text-xs text-muted">On the one that came {timeAgo(at)}</span>
              {text}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

export function Decision({ one }: { one: Case }): ReactElement {
  const { review, state, sheet } = one;
  const { latest, approved } = review;
  const { deskId, campaigns } = useDeskCampaign();
  const moveTo = (desk: string): void => move(one, desk, rulesName(campaigns.find(({ id }) => id === desk)));
  return (
    <section aria-label="Your decision" className="panel top-17 flex flex-col gap-3 p-3.5 @4xl:sticky print:hidden">
      <div>
        <h2 className="eyebrow text-accent">Your decision</h2>
        <p className="mt-1 text-muted">
          This version came {timeAgo(latest.at)}.{' '}
          {state === 'changed' && `You approved another ${timeAgo(approved!.at)}.`}
        </p>
      </div>
      {state === 'approved' ? (
        <Notice tone="good">You approved it {timeAgo(approved!.at)}.</Notice>
      ) : (
        <Button variant={sheet.legal ? 'primary' : 'outline'} onClick={() => approve(one)}>
          <Stamp /> {sheet.legal ? 'Approve this version' : 'Approve despite the problems'}
        </Button>
      )}
      <Comments one={one} />
      <div className="flex flex-col gap-3 border-t pt-3 empty:hidden">
        {campaigns.length > 0 && (
          <Select
            label="Reviewed for"
            value={deskId}
            options={deskOptions(campaigns)}
            onChange={({ target }) => moveTo(target.value)}
          />
        )}
        {approved && (
          <Button variant="ghost" onClick={() => withdraw(one)}>
            Withdraw approval
          </Button>
        )}
      </div>
    </section>
  );
}
