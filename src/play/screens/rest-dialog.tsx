import { type ReactElement, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { isPause, passSpan, type Span, spanText } from '#play/time.ts';
import { counted, signed } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Switch } from '#ui/switch.tsx';
import { play } from '#play/fighter-commands.ts';

const PERIODS = [
  { value: 'minute', label: 'Minutes' },
  { value: 'hour', label: 'Hours' },
  { value: 'day', label: 'Days' },
] as const;

export const A_DAY: Span = { count: 1, period: 'day', active: false };

export function SpanFields({ span, onChange }: { span: Span; onChange: (span: Span) => void }): ReactElement {
  const { count, period, active } = span;
  return (
    <>
      <div className="mb-2 flex flex-wrap gap-x-3 gap-y-2">
        <Stepper
          label="How long"
          typedMin={1}
          typedMax={999}
          value={count}
          onChange={(to) => onChange({ ...span, count: to })}
        />
        <Segmented
          label="Unit"
          className="flex-1 max-sm:basis-full"
          options={PERIODS}
          value={period}
          onChange={(to) => onChange({ ...span, period: to })}
        />
      </div>
      <Switch
        label="Up and about, not resting"
        className="mb-2 max-sm:min-h-11"
        checked={!!active || isPause(span)}
        disabled={isPause(span)}
        onChange={(to) => onChange({ ...span, active: to })}
      />
    </>
  );
}

export function RestDialog({ fighter, onClose }: { fighter: LiveFighter; onClose: () => void }): ReactElement {
  const [span, setSpan] = useState(A_DAY);
  const after = structuredClone(fighter.vitals);
  const gains = passSpan(fighter, after, span);
  const ended = (fighter.vitals.conditions?.length ?? 0) - (after.conditions?.length ?? 0);
  function apply(): void {
    fighter.send(play.passTime(span));
    onClose();
  }
  return (
    <Dialog
      open
      size="sm"
      title="Rest"
      description={`Healing: ${fighter.sheet.body.healing}.`}
      onOpenChange={onClose}
      footer={
        <Button variant="primary" onClick={apply}>
          {spanText(span)}
        </Button>
      }
    >
      <SpanFields span={span} onChange={setSpan} />
      <ul aria-label="What comes back" className="space-y-1.5 rounded-xl bg-raised px-3.5 py-2.5">
        {gains.map(({ label, detail, amount, ruling }, index) => (
          <li key={index} className="flex items-baseline justify-between gap-3">
            <span className="min-w-0 wrap-anywhere">
              <bdi>{label}</bdi>
              <span className="block text-xs text-muted">
                {detail} <Citation ruling={ruling} />
              </span>
            </span>
            <b className={`font-display text-lg font-semibold ${amount < 0 ? 'text-bad' : 'text-good'}`}>
              {amount !== 0 && signed(amount)}
            </b>
          </li>
        ))}
        {ended > 0 && <li>{counted(ended, 'condition ends', 'conditions end')}.</li>}
        {gains.length + ended === 0 && <li className="text-muted">Nothing comes back in this time.</li>}
      </ul>
    </Dialog>
  );
}
