import { distanceFigure } from '#core/engine/optional/bridge.ts';
import type { Figure, ModuleCard } from '#core/engine/optional/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { allOf, counted, formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { actionFigure, figure, milesFigure, MINUTE, roundsFigure, timeText } from '#systems/sci-fi-additions/units.ts';
import { type Profile, typeName } from './profile.ts';
import type { HudRule, ShieldRule, SuitRule } from './schema.ts';
import { batteryText } from './shields.ts';

type Body = Pick<ModuleCard, 'figures' | 'notes'>;

function shieldBody(rules: Rules, { pool, rounds, points, battery, radius }: ShieldRule): Body {
  const { shielding, supply } = dataOf(rules).kit;
  const { lifeForPool, defence, cooldown, supplyRolls } = shielding;
  const life = summed('shield-life', 'Life points', [
    { label: `Pool of ${pool}`, detail: `× ${lifeForPool}`, amount: pool * lifeForPool, ruling: 'S27' },
  ]);
  const sizes = supply.faces.map((faces) => `d${faces}`).join(', ');
  return {
    figures: [
      { name: 'Absorbs', own: { text: `${pool} DEF` }, bridged: { text: `${life.total} LP`, value: life } },
      figure('Defends at', undefined, String(defence)),
      ...(radius ? [distanceFigure('Radius', radius)] : []),
      actionFigure(rules, points.length > 1 ? 'Set and start' : 'Raise', points),
    ],
    notes: [
      `Lasts ${counted(rounds, 'round')}, then cools for ${cooldown}. Nothing passes through it while it is up.`,
      `Battery: ${batteryText(battery)}. Roll ${supplyRolls} times for each use; ${supply.shrinksUpTo} or less shrinks the die (${sizes}, empty).`,
    ],
  };
}

function hudBody(rules: Rules, { id, security, warnsWithin, locksFor }: HudRule): Body {
  const [bonus = 0] = (rules.entries.get(id)?.effects ?? []).flatMap(
    (one) => (one.kind === 'note' && one.amount) || [],
  );
  const figures: Figure[] = [];
  if (warnsWithin) {
    figures.push(
      figure('Notice a hazard', 'Minor advantage', 'One rung easier'),
      distanceFigure('Within', warnsWithin),
    );
  }
  if (locksFor) {
    figures.push(
      figure('To lock on', `${locksFor} AP`, 'One attack on the foe'),
      figure('That foe', 'Minor advantage', `${signed(bonus)} Attack`),
      figure('Other foes', 'Minor disadvantage', 'No change'),
    );
  }
  return { figures, notes: [`Takes your helmet’s one HUD subslot. Security level ${security}.`] };
}

function suitBody(rules: Rules, { defence, penalty, air, warm, com, resists = {} }: SuitRule): Body {
  const resisted = (['full', 'partial'] as const).flatMap((grade) => {
    const types = Object.keys(resists).filter((type) => resists[type] === grade);
    return types.length > 0
      ? `${grade} against ${allOf(types.map((type) => typeName(rules, type)!.toLowerCase()))}`
      : [];
  });
  return {
    figures: [
      figure('Armour', `${signed(defence)} DEF`, 'As a Thinsuit'),
      figure('AGI and DEX', signed(penalty), undefined),
      roundsFigure(rules, `Air for ${timeText(air * MINUTE)}`, air * MINUTE),
      ...(com ? [milesFigure('Com', com)] : []),
    ],
    notes: [
      `Stops asphyxiation and decompression, ${warm ? 'and' : 'but not'} a vacuum’s cold.`,
      ...(resisted.length > 0 ? [`Resistance: ${resisted.join('; ')}.`] : []),
    ],
  };
}

export type KitCard = ModuleCard & { id: string };

/** All the kit, by shelf. */
export function kitShelves(rules: Rules): { title: string; cards: KitCard[] }[] {
  const { shields, huds, suits, visor, coms, remedy } = dataOf(rules).kit;
  const { bridge, knowledgeForJack } = dataOf(rules).computers;
  const card = (id: string, body: Body): KitCard => {
    const { name, icon, summary, rulings } = rules.entries.get(id)!;
    return { id, name, icon, summary, rulings, ...body };
  };
  return [
    { title: 'Energy shields', cards: shields.map((one) => card(one.id, shieldBody(rules, one))) },
    {
      title: 'Suits and helmets',
      cards: [...suits.map((one) => card(one.id, suitBody(rules, one))), card(visor, { figures: [] })],
    },
    { title: 'Heads-up displays', cards: huds.map((one) => card(one.id, hudBody(rules, one))) },
    {
      title: 'Coms and tools',
      cards: [
        ...coms.map(({ id, miles }) => card(id, { figures: [milesFigure('Range', miles)] })),
        card(bridge.jack, {
          figures: [figure('Needs', `Proficiency, KNO ${knowledgeForJack}`, 'DP in Computers')],
          notes: ['Takes both hands, and runs on a small battery.'],
        }),
        card(remedy.id, { figures: [actionFigure(rules, 'Take a dose', [remedy.points])] }),
      ],
    },
  ];
}

export function kitCards(rules: Rules): KitCard[] {
  return kitShelves(rules).flatMap(({ cards }) => cards);
}

export function healthCard(rules: Rules, profile: Profile, life: number, resistance: number): ModuleCard {
  const { level, fortitude, agility, defence, vitality, lifeEach } = profile;
  const { woundsAt } = dataOf(rules).exposure;
  return {
    name: 'Defence and vitality',
    icon: 'heart-beats',
    detail: `Level ${level}, FORT ${fortitude}, AGI ${agility}`,
    rulings: ['S26', 'S43'],
    figures: [
      { name: 'Defence', own: { text: `${formatNumber(defence.total)} DEF`, value: defence } },
      {
        name: 'Vitality',
        own: { text: `${formatNumber(vitality.total)} VIT`, value: vitality },
        bridged: { text: `${formatNumber(life)} LP` },
      },
      { name: 'Each loss', own: { text: '1 VIT' }, bridged: { text: `${lifeEach.total} LP`, value: lifeEach } },
      figure('Resisting', `2d6${signed(fortitude)}`, `d100${signed(resistance)}`),
    ],
    notes: [
      `At 0 DEF, lose 1 VIT and refill DEF. A hit that takes ${woundsAt} VIT wounds; your last VIT is a major wound and, if lethal, leaves you dying. A day’s rest restores 1 VIT.`,
    ],
  };
}
