import { useState } from 'react';
import type { Dice } from '#core/engine/dice.ts';
import { qualityWith, type Situation } from '#play/attack/attack.ts';
import { foeOf, ownPicks, picksFor } from '#play/attack/memory.ts';
import { picksChanged, picksOf, type Scope, situationWith } from '#play/attack/picks.ts';
import type { Plan } from '#play/attack/plan.ts';
import { diceOf, type TypedDice } from '#play/attack/rolling.ts';
import { isArea } from '#play/attack/same-shot.ts';
import type { TypedDefender } from '#play/attack/typed.ts';
import { type Aimed, aimed } from '#play/attack/volley.ts';
import type { Fighter } from '#play/standing.ts';
import type { Picks } from '#play/vitals.ts';
import type { Weapon } from '#systems/gear/lines.ts';

export interface Target {
  id: string;
  name: string;
  /** Left out for one who is typed in, or not known at all. */
  fighter?: Fighter;
  /** Under their name. */
  note?: string;
  /** A foe who is still standing. */
  isLikely?: boolean;
  /** Its members are offered as one, and what is known of one holds for the others. */
  group?: { id: string; name: string };
  /** The rows of the table of states that the fight puts them in for this attack. */
  states?: string[];
}

/** What has been changed for one target since the dialog opened. */
interface Draft {
  picks?: Picks;
  figures?: TypedDefender;
  dice?: TypedDice;
}

export interface AttackForm {
  weapon: Weapon;
  grenade?: Weapon;
  /** The one that was chosen has left the sheet, and `weapon` is another. */
  isWeaponGone: boolean;
  chooseWeapon: (key: string) => void;
  load: (grenade: string) => void;
  /** Against each target in turn. With `dice`, those that were not typed are rolled. */
  volleyWith: (dice?: Dice) => Aimed[];
  volley: Aimed[];
  /** The names of those who were chosen and have left the fight. */
  gone: string[];
  /** For an area it adds or drops them, and otherwise aims at them alone. */
  tapTarget: (target: Target) => void;
  /** For an area it adds or drops them all, and otherwise aims at the first. */
  tapGroup: (members: Target[]) => void;
  change: (one: Aimed, change: Situation) => void;
  /** Clears all that was chosen and typed for them. */
  forget: (one: Aimed) => void;
  edit: (target: string, part: Draft) => void;
  typedDice: (target: string) => TypedDice;
  /** The attack of this round that can have a further target, and whether this is one. */
  sameShot?: { isOn: boolean; toggle: () => void };
  /** Something has been chosen that is worth remembering. */
  isChanged: boolean;
}

export const areMates = (one: Target, other: Target): boolean => !!one.group && one.group.id === other.group?.id;

const isTheirs = ({ side, lasts }: Scope): boolean => side === 'defence' || lasts === 'target';

/** The attack as it has been set up so far. Things are held by key, since a sheet may be derived afresh meanwhile. */
export function useAttack(fighter: Fighter, first: Weapon, targets: Target[], hasOwnDice: boolean): AttackForm {
  const { rules, vitals, sheet } = fighter;
  const [key, chooseWeapon] = useState(first.key);
  const [loaded, load] = useState<string>();
  const [isFurther, setFurther] = useState(false);
  const [shared, setShared] = useState<Picks>({});
  const [drafts, setDrafts] = useState(new Map<string, Draft>());
  const [chosen, setChosen] = useState<Pick<Target, 'id' | 'name'>[]>(() => {
    const likely = targets.filter(({ isLikely }) => isLikely);
    // When one of a group falls, the next of it takes their place.
    const latest = (vitals.foes ?? []).flatMap(({ id }) => {
      const last = targets.find((one) => one.id === id);
      return likely.find((one) => one === last) ?? likely.find((one) => last && areMates(one, last)) ?? [];
    });
    return [...latest, ...likely].slice(0, 1);
  });

  const held = (wanted?: string): Weapon | undefined => sheet.weapons.find((one) => one.key === wanted);
  const lastShot = held(vitals.lastShot?.weapon) && vitals.lastShot;
  const shot = isFurther ? lastShot : undefined;
  // Bare hands come first, and are the last resort.
  const weapon = held(shot?.weapon ?? key) ?? sheet.weapons[1] ?? sheet.weapons[0]!;
  const present = chosen.flatMap(({ id }) => targets.find((one) => one.id === id) ?? []);
  const wanted = held(shot ? shot.grenade : (loaded ?? vitals.foes?.find((foe) => foe.grenade)?.grenade));
  const typedDice = (id: string): TypedDice => (hasOwnDice && drafts.get(id)?.dice) || {};

  function picksAgainst(target: Target): Picks {
    const { id, states = [] } = target;
    const mate = vitals.foes?.find((foe) => targets.some((one) => one.id === foe.id && areMates(one, target)));
    // Aim and a target's states are not their group's.
    const { aim: _aim, 'defender-states': _states, ...alike } = (!foeOf(vitals, id) && mate?.picks) || {};
    // A ship's guns are mostly turned on other ships.
    const usual = sheet.ship && !target.fighter && !foeOf(vitals, id) && { exceptions: ['ship'] };
    const known: Picks = { ...usual, ...alike, ...picksFor(vitals, id) };
    const all = [...new Set([...states, ...[known['defender-states'] ?? []].flat().map(String)])];
    return { ...known, 'defender-states': all, ...drafts.get(id)?.picks };
  }

  function against(target: Target, dice?: Dice, lead?: Aimed): Aimed {
    const made = (plan: Plan): Aimed => aimed(rules, plan, fighter, target.fighter, lead)!;
    const bare = {
      target: target.id,
      weapon: weapon.key,
      typedDefender: target.fighter ? undefined : (drafts.get(target.id)?.figures ?? foeOf(vitals, target.id)?.figures),
      situation: shot ? { sameShot: true } : {},
    };
    const armed = { ...bare, grenade: qualityWith(made(bare).attack, 'launches') && wanted?.key };
    const picks = { ...ownPicks(vitals), ...shared, ...picksAgainst(target) };
    const plan = { ...armed, situation: situationWith(made(armed).attack, picks) };
    return made({ ...plan, dice: diceOf(made(plan), typedDice(target.id), dice) });
  }

  function volleyWith(dice?: Dice): Aimed[] {
    if (!present[0]) return [];
    const lead = against(present[0], dice);
    return [lead, ...(isArea(lead.attack) ? present.slice(1).map((one) => against(one, dice, lead)) : [])];
  }

  const volley = volleyWith();
  const edit = (id: string, part: Draft): void => setDrafts((all) => new Map(all).set(id, { ...all.get(id), ...part }));

  function tapTarget(target: Target): void {
    const [lead, second] = volley;
    if (!lead || !isArea(lead.attack)) return setChosen([target]);
    if (!present.includes(target)) return setChosen([...present, target]);
    const left = present.filter((one) => one !== target);
    if (left.length === 0) return;
    setChosen(left);
    if (target !== present[0] || !second) return;
    // The next one takes over the shot as it was set up, and keeps what is their own.
    const { id } = left[0]!;
    const { metres, attackModifier } = lead.attack.situation;
    const picks = { ...picksOf(lead.attack, isTheirs), ...picksOf(second.attack), metres, attackModifier };
    edit(id, { picks, dice: { ...drafts.get(id)?.dice, attack: drafts.get(target.id)?.dice?.attack } });
  }

  function tapGroup(members: Target[]): void {
    const [lead] = volley;
    if (!lead || !isArea(lead.attack)) return setChosen(members.slice(0, 1));
    const missing = members.filter((one) => !present.includes(one));
    // The first target stays, since the shot was set up against them.
    if (missing.length === 0) setChosen(present.filter((one, index) => index === 0 || !members.includes(one)));
    else setChosen([...present, ...missing]);
  }

  function change({ plan, attack }: Aimed, part: Situation): void {
    const isOwn = attack.situation.sameShot ? undefined : isTheirs;
    edit(plan.target!, { picks: { ...drafts.get(plan.target!)?.picks, ...picksChanged(attack, part, isOwn) } });
    if (isOwn) setShared({ ...shared, ...picksChanged(attack, part, (scope) => !isOwn(scope)) });
  }

  function forget({ plan, attack }: Aimed): void {
    const cleared = Object.keys(picksOf(attack, isTheirs)).map((group): [string, undefined] => [group, undefined]);
    edit(plan.target!, { picks: Object.fromEntries(cleared), figures: {} });
  }

  return {
    weapon,
    grenade: volley[0]?.attack.grenade,
    isWeaponGone: !shot && !held(key),
    chooseWeapon,
    load,
    volleyWith,
    volley,
    tapTarget,
    tapGroup,
    change,
    forget,
    edit,
    typedDice,
    gone: chosen.filter(({ id }) => !present.some((one) => one.id === id)).map(({ name }) => name),
    sameShot: lastShot && { isOn: isFurther, toggle: () => setFurther(!isFurther) },
    isChanged: Object.keys(shared).length > 0 || [...drafts.values()].some(({ picks, figures }) => picks ?? figures),
  };
}
