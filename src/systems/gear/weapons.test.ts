import { expect, test } from 'vitest';
import { graded, pick, picks, sheetWith, totalWith, weaponWith } from '#testing/examples.ts';

const trained = (...training) => ({ levels: [{ training }] });
const penalties = (weapon) => weapon.bands.map(({ penalty }) => penalty);

test('R34: an untrained class is at −30, or −15 with SPEC-OPS Training or Darkener, but not both', () => {
  const pistol = pick('light-pistol');
  expect(weaponWith(pistol).attack.total).toBe(5 - 30);
  expect(weaponWith(pistol, trained(pick('weapon-class', { class: 'pistol' }))).attack.total).toBe(5);
  expect(
    totalWith('unfamiliar-weapon', { levels: [{ splices: picks('darkener'), training: picks('spec-ops-training') }] }),
  ).toBe(-15);
  expect(weaponWith(pick('frag-grenade')).trained).toBe(true);
  expect(weaponWith(pick('industrial-drill'), trained(pick('exotic-weapon', { weapon: 'plasma-torch' }))).trained).toBe(
    false,
  );
});

test('R35: only melee weapons add Strength, and damage is never below 0', () => {
  const damageOf = (id, strength) => weaponWith(pick(id), { scores: { strength } }).damage.total;
  expect([damageOf('longknife', 10), damageOf('shotgun', 10), damageOf('frag-grenade', 10)]).toEqual([55, 70, 60]);
  expect(damageOf('plasma-torch', 1)).toBe(0);
});

test('R35: missing Strength costs 10 a point, and Perfect Form helps only two-handed guns', () => {
  expect(weaponWith(pick('shotgun')).attack.total).toBe(5 - 30 - 20);
  const needs = (id) => weaponWith(pick(id), trained(pick('perfect-form'))).requiredStrength.total;
  expect(['shotgun', 'industrial-rivetgun', 'needler', 'energy-pistol'].map(needs)).toEqual([5, 5, 4, 5]);
});

test('R35: attachments weigh on their firearm only while they are carried', () => {
  const rifleWith = (status) =>
    sheetWith({
      gear: [
        { id: 'hunting-rifle', key: 'a' },
        { id: 'bayonet', attachedTo: 'a', status },
        { id: 'underslung-launcher', attachedTo: 'a', status },
      ],
    }).gear[0].weapon;
  expect(rifleWith('carried')).toMatchObject({ requiredStrength: { total: 6 }, attack: { total: -25 - 10 - 10 } });
  expect(rifleWith('stored')).toMatchObject({ requiredStrength: { total: 5 }, attack: { total: -25 } });
});

test('R35: an Electric Generator’s damage is a separate line', () => {
  const knife = weaponWith({ id: 'longknife', technology: [graded('electric-generator', 2), graded('monoedge', 3)] });
  expect(knife).toMatchObject({ damage: { total: 55 }, electricalDamage: { total: 20 }, penetration: { total: 3 } });
});

test('R36: gloves add to unarmed blows, and the Power Claw has its own figures', () => {
  const gear = picks('combat-gloves', 'power-fist', 'power-claw');
  const { weapons } = sheetWith({
    gear,
    ...trained(pick('weapon-class', { class: 'unarmed' }), ...picks('combat-martial-arts', 'gfc-contender')),
  });
  expect(weapons.map(({ damage }) => damage.total)).toEqual([50, 60, 90, 80]);
  expect(weapons.map(({ initiative }) => initiative.total)).toEqual([70, 60, 50, 30]);
  expect(weapons.map(({ attack }) => attack.total)).toEqual([25, 25, 25, 25]);
});

test('R36: every natural weapon has its line, and does 40 plus Strength at speed +20', () => {
  const genetics = [...['Claws', 'Tail'].map((text) => pick('natural-weapon', { text })), pick('increased-damage')];
  const [, ...natural] = sheetWith({
    levels: [{ splices: picks('canine'), genetics, cybernetics: picks('mechanical-arm') }],
  }).weapons;
  expect(natural.map(({ name }) => name)).toEqual(['Bite', 'Claws', 'Tail', 'Mechanical Arm']);
  for (const weapon of natural)
    expect(weapon).toMatchObject({ damage: { total: 40 + 10 + 20 }, initiative: { total: 50 }, trained: true });
});

test.each([
  ['energy-sword', 'Energy'],
  ['flame-pistol', 'Heat'],
  ['cryo-grenade', 'Cold'],
  ['stunrod', 'Electricity'],
  ['rpg', 'Impact'],
  ['combat-chainsaw', 'Cut'],
  ['smg', 'Thrust'],
])('R37: the %s does %s damage', (id, type) => {
  expect(weaponWith(pick(id)).damageType).toBe(type);
});

test('R52: Reaving comes off a reload before Rapid Reload halves it', () => {
  const reload = (gear, choices) => weaponWith(gear, choices).reload.total;
  const rapid = trained(pick('rapid-reload'));
  expect(['flamethrower', 'shotgun', 'smg', 'hunting-rifle', 'sniper-rifle'].map((id) => reload({ id }))).toEqual([
    1, 1, 2, 3, 4,
  ]);
  expect(reload({ id: 'shotgun' }, rapid)).toBe(0);
  expect(reload({ id: 'sniper-rifle', maker: 'reaving' }, rapid)).toBe(1);
});

test('R56: Napalm Breath needs no class and adds no Strength', () => {
  const { weapons } = sheetWith({
    scores: { strength: 10 },
    levels: [{ genetics: picks('napalm-breath', 'increased-damage') }],
  });
  expect(weapons[1]).toMatchObject({
    trained: true,
    damage: { total: 100 },
    initiative: { total: 30 },
    range: { total: 10 },
  });
});

test('R57: range bands are increments of Perception, eased by a Linear Compensator and then Longshot', () => {
  const rifle = weaponWith(pick('hunting-rifle'));
  expect(rifle.bands.map(({ upTo }) => upTo)).toEqual([50, 100, 150, 200, undefined]);
  expect(penalties(rifle)).toEqual([0, -50, -100, -150, -200]);
  expect(
    penalties(weaponWith({ id: 'hunting-rifle', technology: picks('linear-compensator') }, trained(pick('longshot')))),
  ).toEqual([0, -20, -45, -70, -95]);
});

test('makers move the open and fumble ranges', () => {
  const levels = [{ adjustments: [{ target: 'attack', amount: 200 }] }];
  const rollOf = (maker) => weaponWith({ id: 'frag-grenade', maker }, { levels }).attack.roll;
  expect(weaponWith({ id: 'smg', maker: 'dynatech' }).attack.roll).toMatchObject({ fumble: 7, open: 94 });
  expect(rollOf('reaving')).toMatchObject({ fumble: 2, open: 94 });
  expect(rollOf('syntale')).toMatchObject({ fumble: 3, open: 92 });
});

test('quality adds to attack, speed, damage, penetration and the difficulty of resisting', () => {
  expect(weaponWith({ id: 'cryo-grenade', quality: 10 })).toMatchObject({
    attack: { total: 15 },
    initiative: { total: 40 },
    damage: { total: 60 },
    penetration: { total: 2 },
    specials: [{ label: 'Freeze (damage + 60)' }],
  });
});

test('a Thermal Sink adds half a clip, and the wider of two blasts stands', () => {
  const gun = weaponWith({ id: 'light-aar', technology: picks('thermal-sink', 'aex-rounds') });
  expect(gun).toMatchObject({ clip: { total: 6 }, specials: [{ label: 'Blast 3 m' }] });
});
