import { type ReactElement, useId } from 'react';
import { writeAt } from '#core/character/edits.ts';
import { Chip } from '#builder/screens/kit/chip.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { formatCredits } from '#core/rules/format.ts';
import { edit } from '#documents/screens/open-character.ts';
import { Switch } from '#ui/switch.tsx';
import type { Held, OptionList } from '#systems/technomancy/techniques/held.ts';
import { optionOffer, type Shopper } from '#systems/technomancy/techniques/offers.ts';
import type { Option, Technique } from '#systems/technomancy/techniques/schema.ts';

const TITLES = {
  branches: 'Branches of level IV',
  mutations: 'Mutations',
  feats: 'Feats',
  uniques: 'Unique weapons, from your GM',
};

interface RowProps {
  shopper: Shopper;
  held: Held;
  list: OptionList;
  option: Option;
}

function Row({ shopper, held, list, option }: RowProps): ReactElement {
  const id = useId();
  const { technique, learnt, path } = held;
  const offer = optionOffer(shopper, held, list, option);
  const isTaken = held[list].includes(option);
  const price = [offer.techPoints > 0 && `${offer.techPoints} TP`, offer.credits > 0 && formatCredits(offer.credits)];
  function learnWith(isOn: boolean): void {
    const label = `Learn ${technique.name} ${isOn ? 'with' : 'without'} ${option.name}`;
    edit(label, (draft) => writeAt(draft, [...path, 'learntWith'], isOn ? option.id : undefined));
  }
  return (
    <li className="flex items-start gap-2.5">
      <Chip
        state={isTaken ? 'chosen' : offer.locks.length > 0 ? 'locked' : 'open'}
        detail={price.filter(Boolean).join(', ') || (list === 'uniques' ? 'A grant' : 'Included')}
        aria-describedby={id}
        option={{
          label: `${isTaken ? 'Remove' : 'Take'} ${technique.name}, ${option.name}`,
          recipe: (draft) => writeAt(draft, path, offer.learnt),
        }}
        className="w-28 shrink-0 px-1!"
      >
        {option.name}
      </Chip>
      <div className="min-w-0 flex-1">
        <div id={id} className="space-y-1">
          <p className="text-xs">{option.summary}</p>
          <Locks locks={offer.locks} />
        </div>
        {isTaken && option.learnable && (
          <Switch
            label={`Learnt with ${option.name}`}
            checked={learnt.learntWith === option.id}
            onChange={learnWith}
            className="text-xs"
          />
        )}
      </div>
    </li>
  );
}

interface OptionRowsProps extends Pick<RowProps, 'shopper' | 'list'> {
  technique: Technique;
  /** Without it they are only listed. */
  held: Held | undefined;
}

export function OptionRows({ shopper, technique, held, list }: OptionRowsProps): ReactElement | undefined {
  const options = technique[list];
  if (!options) return undefined;
  return (
    <div role="group" aria-label={TITLES[list]} className="space-y-1.5">
      <h4 className="eyebrow">{TITLES[list]}</h4>
      <ul className="space-y-1.5">
        {options.map((option) =>
          held ? (
            <Row key={option.id} shopper={shopper} held={held} list={list} option={option} />
          ) : (
            <li key={option.id} className="text-xs text-muted">
              <b className="font-semibold text-ink">{option.name}.</b> {option.summary}
            </li>
          ),
        )}
      </ul>
    </div>
  );
}
