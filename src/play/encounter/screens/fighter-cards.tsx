import { type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { withId } from '#core/rules/lookups.ts';
import { loadedModule } from '#documents/modules.ts';
import type { Rollable } from '#play/check.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { AbilitiesCard } from '#play/screens/abilities-card.tsx';
import { CellsCard } from '#play/screens/cells-card.tsx';
import { WeaponClip } from '#play/screens/clip.tsx';
import { CombatCard, StartAttack, WeaponsCard } from '#play/screens/combat-cards.tsx';
import { ConditionsCard } from '#play/screens/conditions-card.tsx';
import { ModuleCards } from '#play/screens/module-cards.tsx';
import { MovementCard } from '#play/screens/movement-card.tsx';
import { PLAY_PARTS } from '#play/screens/parts.ts';
import { StartRoll } from '#play/screens/roll-button.tsx';
import { RollDialog } from '#play/screens/roll-dialog.tsx';
import { SkillCards } from '#play/screens/skill-cards.tsx';
import { SuppliesCard } from '#play/screens/supplies.tsx';
import { SwitchesCard } from '#play/screens/switches.tsx';
import { UsesCard } from '#play/screens/uses/entry-use.tsx';
import { VitalsPanel } from '#play/screens/vitals-panel.tsx';
import { present } from '#sheet/model/parts.ts';
import { Card } from '#sheet/screens/card.tsx';
import type { Weapon } from '#systems/gear/lines.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { optionsFrom } from '#ui/select.tsx';
import { Attacking } from './attacking.tsx';
import { ENCOUNTER_PARTS, STATE, type TaskProps } from './parts.ts';

// The cards of the play sheet, for a fighter in an encounter. Those that change a character's file are left out.

type CardsProps = Omit<TaskProps, 'onClose'>;

function partsIn(fighter: Participant, ...ids: string[]): ReactNode {
  return PLAY_PARTS.map(
    ({ id, isShown, Cards }, index) =>
      ids.includes(id) && isShown(fighter.sheet) && <Cards key={index} fighter={fighter} />,
  );
}

/** Everything about a fighter that the GM can change by hand. */
function State({ fighter, fighters }: CardsProps): ReactElement {
  const { sheet } = fighter;
  return (
    <>
      <VitalsPanel fighter={fighter} />
      <ConditionsCard fighter={fighter} />
      <MovementCard fighter={fighter} />
      {sheet.weapons.map(
        (weapon) =>
          weapon.clip && (
            <Card key={weapon.key} title={weapon.name}>
              <WeaponClip fighter={fighter} weapon={weapon} />
            </Card>
          ),
      )}
      <SuppliesCard fighter={fighter} />
      <CellsCard fighter={fighter} />
      {partsIn(fighter, 'fight')}
      {sheet.modules.map(({ id }) => {
        const Cards = loadedModule(id)?.InEncounter;
        return <Suspense key={id}>{Cards && <Cards fighter={fighter} />}</Suspense>;
      })}
      <UsesCard fighter={fighter} others={fighters.filter(({ entry }) => entry.id !== fighter.entry.id)} />
      <SwitchesCard fighter={fighter} />
    </>
  );
}

interface Tab {
  id: string;
  name: string;
  cards: (props: CardsProps) => ReactNode;
  /** Its cards stand side by side. */
  isWide?: boolean;
}

const OWN: Tab[] = [
  { id: STATE.cards, name: 'State', cards: (props) => <State {...props} /> },
  {
    id: 'weapons',
    name: 'Weapons',
    cards: ({ fighter }) => (
      <>
        <CombatCard fighter={fighter} />
        <WeaponsCard fighter={fighter} />
      </>
    ),
  },
  {
    id: 'skills',
    name: 'Skills',
    cards: ({ fighter }) => (
      <>
        <SkillCards fighter={fighter} />
        {partsIn(fighter, 'skills')}
      </>
    ),
  },
];

const ABILITIES: Tab = {
  id: 'abilities',
  name: 'Abilities',
  cards: ({ fighter }) => (
    <>
      <AbilitiesCard fighter={fighter} />
      {partsIn(fighter, 'abilities', 'gear')}
    </>
  ),
};

/** A system that has a dialog of its own in encounters gets no tab. */
export function tabsOf({ sheet }: Participant): Tab[] {
  return present<Tab>([
    ...OWN,
    !sheet.creature && !sheet.isMachine && ABILITIES,
    ...PLAY_PARTS.map(
      ({ id, name, isShown }): Tab | false =>
        name !== undefined &&
        isShown(sheet) &&
        !ENCOUNTER_PARTS.some((part) => part.name === name) && {
          id,
          name,
          cards: ({ fighter }) => partsIn(fighter, id),
        },
    ),
    ...sheet.modules.map((module): Tab => ({
      id: module.id,
      name: module.name,
      isWide: true,
      cards: ({ fighter }) => <ModuleCards fighter={fighter} module={module} />,
    })),
  ]);
}

/** `first` is the tab that it opens on. An attack from any card is on others in the fight. */
export function FighterCards(props: TaskProps & { first: string; footer?: ReactNode }): ReactElement {
  const { fighter, fighters, first, footer, onClose } = props;
  const [chosen, choose] = useState(first);
  const [rollable, setRollable] = useState<Rollable>();
  const [weapon, setWeapon] = useState<Weapon>();
  const tabs = tabsOf(fighter);
  const tab = withId(tabs, chosen) ?? tabs[0]!;
  return (
    <Dialog open size={tab.isWide ? 'xl' : 'md'} onOpenChange={onClose} title={fighter.name} footer={footer}>
      <Segmented
        label="Cards"
        size="sm"
        className="mb-3 w-full max-sm:*:min-h-11"
        value={tab.id}
        options={optionsFrom(tabs)}
        onChange={choose}
      />
      <StartRoll value={setRollable}>
        <StartAttack value={setWeapon}>
          <div key={tab.id} className="space-y-3 wrap-break-word sm:min-h-[60dvh]">
            {tab.cards(props)}
          </div>
        </StartAttack>
      </StartRoll>
      {rollable && <RollDialog fighter={fighter} rollable={rollable} onClose={() => setRollable(undefined)} />}
      {weapon && <Attacking {...{ fighter, fighters, weapon }} onClose={() => setWeapon(undefined)} />}
    </Dialog>
  );
}
