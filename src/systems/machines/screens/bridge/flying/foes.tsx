import type { ReactElement, ReactNode } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { canAct, isSurprisedBy } from '#play/initiative.ts';
import { foesOf } from '#play/screens/attack/attack-dialog.tsx';
import { Chip, ChipRow } from '#play/screens/attack/chip.tsx';
import type { Target } from '#play/screens/attack/use-attack.ts';
import { lifeLeft } from '#play/standing.ts';
import type { BridgeProps } from '#systems/machines/screens/bridge/props.ts';

export const GONE = 'That ship is out of the fight. Choose another.';

/** The enemy ships that still fly, or a play sheet's numbered foes up to one past `chosen`. */
export function foeShips({ ship, scene }: BridgeProps, chosen?: string): Target[] {
  if (!scene) return foesOf(ship, Number(chosen) || 0);
  return scene.fighters
    .filter((one) => one.sheet.ship && one.entry.side !== scene.ship.entry.side && !one.entry.hidden && canAct(one))
    .map((one) => {
      const isSurprised = isSurprisedBy(one, scene.ship);
      const note = `${isSurprised ? 'Surprised · ' : ''}Life ${formatNumber(lifeLeft(one))}`;
      return { id: one.entry.id, name: one.name, fighter: one, note, states: isSurprised ? ['surprised'] : [] };
    });
}

/** The one that the ship attacked last, or else the first. */
export function likelyFoe(props: BridgeProps): string | undefined {
  const foes = foeShips(props);
  return (props.ship.vitals.foes?.find(({ id }) => foes.some((one) => one.id === id)) ?? foes[0])?.id;
}

interface FoeChipsProps {
  label: string;
  foes: Target[];
  chosen?: string;
  onChoose: (id: string) => void;
  children?: ReactNode;
}

export function FoeChips({ label, foes, chosen, onChoose, children }: FoeChipsProps): ReactElement {
  return (
    <ChipRow label={label} isWide>
      {children}
      {foes.map(({ id, name, note }) => (
        <Chip key={id} isOn={id === chosen} note={note} onClick={() => onChoose(id)}>
          {name}
        </Chip>
      ))}
    </ChipRow>
  );
}
