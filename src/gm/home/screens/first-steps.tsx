import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { chooseCampaign } from '#gm/campaigns/desk-campaign.ts';
import { addCampaign } from '#gm/campaigns/screens/actions.ts';
import { classes } from '#ui/classes.ts';

interface FirstStepsProps {
  campaignId: string | undefined;
  hasParty: boolean;
  hasEncounter: boolean;
}

const STEP = 'link cursor-pointer text-left font-semibold after:absolute after:inset-0';

/** The order of work, for a GM who has yet to play. */
export function FirstSteps({ campaignId, hasParty, hasEncounter }: FirstStepsProps): ReactElement {
  const [, navigate] = useLocation();
  function setUp(): void {
    const id = campaignId ?? addCampaign();
    chooseCampaign(id);
    navigate(`/campaigns/${id}`);
  }
  const link = (href: string, title: string): ReactElement => (
    <Link href={href} className={STEP}>
      {title}
    </Link>
  );
  const steps: { title: ReactNode; about: string; isDone?: boolean }[] = [
    {
      title: (
        <button type="button" className={STEP} onClick={setUp}>
          Set up a campaign
        </button>
      ),
      about: 'Choose its house rules, and share its link with your players.',
      isDone: campaignId !== undefined,
    },
    {
      title: link('/review', 'Gather the players'),
      about: 'Check the characters that they send back. Those are your party.',
      isDone: hasParty,
    },
    {
      title: link('/encounters', 'Prepare a fight'),
      about: 'Pick foes, and simulate it against the party.',
      isDone: hasEncounter,
    },
    {
      title: <b className="font-semibold">Play, and reward them</b>,
      about: 'Run the fight, end it, and send one award to all.',
    },
  ];
  const next = steps.findIndex(({ isDone }) => !isDone);
  return (
    <ol aria-label="First steps" className="grid gap-2 @xl:grid-cols-2 @4xl:grid-cols-4">
      {steps.map(({ title, about, isDone }, index) => (
        <li
          key={about}
          aria-current={index === next && 'step'}
          className={classes(
            'relative flex gap-3 rounded-xl border p-3',
            index === next ? 'border-accent bg-accent-soft' : 'border-dashed',
          )}
        >
          <span
            className={classes(
              'grid size-6 shrink-0 place-items-center rounded-full border text-xs font-semibold',
              isDone && 'border-good/30 bg-good-soft text-good',
            )}
          >
            {isDone ? <Check role="img" aria-label="Done" className="size-3.5" /> : index + 1}
          </span>
          <div className="min-w-0">
            {title}
            <p className="text-[0.8125rem] text-muted">{about}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
