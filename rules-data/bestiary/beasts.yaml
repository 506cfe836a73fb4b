# Ours, not the book’s: it has no stat blocks (R144).
- id: hull-rat
  name: Hull rat
  level: 0
  grade: mook
  size: small
  tags: [Beast]
  summary: Eats insulation, breeds in the ducts and has reached every port before you.
  life: 25
  initiative: 55
  attack: 35
  defence: 35
  attacks: [{ name: Bite, damage: 25, damageType: thrust }]
  skills: { hide: 55, stealth: 55, climb: 45 }
  notes: Harmless alone, and never alone. Scatters from fire.
- id: glasswing
  name: Glasswing
  level: 1
  grade: mook
  size: small
  tags: [Beast, Rim]
  summary: A hand-thin flier that you can see only against the sunset.
  life: 40
  initiative: 65
  attack: 50
  defence: 50
  flight: 9
  attacks: [{ name: Wing edge, damage: 35, damageType: cut }]
  skills: { stealth: 65, notice: 45 }
  notes: A flock takes turns to slash at whatever is bleeding. Loud noise drives it off for a minute.
- id: dust-hound
  name: Dust hound
  level: 2
  grade: regular
  size: medium
  tags: [Beast, Rim]
  summary: Six legs, no eyes, and a nose that can follow a week-old bootprint.
  life: 135
  initiative: 65
  attack: 105
  defence: 95
  armour: 2
  movement: 9
  attacks: [{ name: Bite, damage: 50, damageType: thrust, speed: 10 }]
  skills: { track: 100, notice: 70, athleticism: 60 }
  notes: The pack circles until someone strays. A pup can be tamed.
- id: xenat
  name: Xenat
  level: 3
  grade: regular
  size: medium
  tags: [Beast, Rim]
  summary: Hideous, springy and very hard to be rid of.
  life: 185
  initiative: 65
  attack: 115
  defence: 105
  armour: 2
  physicalResistance: 80
  regeneration: 6
  attacks: [{ name: Hooked feet, damage: 55, damageType: cut, speed: 10 }]
  skills: { acrobatics: 105, jump: 105, climb: 85, notice: 40 }
  notes: Drops from above, bounces away and comes back. One that seems dead usually is not.
- id: darkener
  name: Darkener
  level: 4
  grade: regular
  size: medium
  tags: [Beast, Rim]
  summary: A frail cave dweller that thinks at its kin, and learns your gun by watching it.
  life: 120
  initiative: 70
  attack: 150
  defence: 130
  armour: 1
  mentalResistance: 90
  attacks: [{ weapon: energy-pistol }, { name: Thin claws, damage: 25, damageType: cut }]
  skills: { technology: 110, analysis: 95, hide: 95 }
  loot: { items: [{ id: energy-pistol }] }
  notes: A colony shares every thought, so none is surprised unless all are. Will trade, if anyone thinks to ask.
- id: mire-lurker
  name: Mire lurker
  level: 3
  grade: boss
  size: enormous
  tags: [Beast, Rim]
  summary: That islet was not there yesterday.
  life: 2550
  initiative: 50
  attack: 195
  defence: 0
  damageResistance: true
  armour: 4
  attacksPerRound: 2
  physicalResistance: 120
  mentalResistance: 80
  attacks:
    - { name: Jaws, damage: 80, damageType: thrust }
    - { name: Tongue, damage: 20, damageType: impact, range: 8, specials: [{ id: trapping }] }
  skills: { hide: 125, swim: 125, notice: 75 }
  notes: Waits under the mud beside a ford, and drags off one victim. Will not go far from water.
- id: ironback-grazer
  name: Ironback grazer
  level: 2
  grade: elite
  size: big
  tags: [Beast, Rim]
  summary: A placid hill of horn, until you come between it and the calf.
  life: 1150
  initiative: 40
  attack: 160
  defence: 0
  damageResistance: true
  armour: { cut: 5, impact: 4, thrust: 4, heat: 2, electricity: 1, cold: 3, energy: 0 }
  physicalResistance: 90
  mentalResistance: 50
  attacks: [{ name: Horn, damage: 75, damageType: impact }]
  skills: { feats-of-strength: 125, notice: 35 }
  notes: Stamps and snorts for one round, then charges in a straight line. Short-sighted, and soon satisfied.
- id: mutaven
  name: Mutaven
  level: 5
  grade: elite
  size: medium
  tags: [Beast, Rim, Shapeshifter]
  summary: Thought extinct, chiefly because it looks like whoever is counting.
  life: 210
  initiative: 100
  attack: 175
  defence: 180
  armour: 1
  attacksPerRound: 2
  physicalResistance: 75
  mentalResistance: 65
  attacks:
    - { name: Bone blades, damage: 60, damageType: cut, speed: 15, specials: [{ id: precise }] }
    - { weapon: holdout }
  skills: { disguise: 150, cultures: 130, persuasion: 120, notice: 100 }
  loot: { credits: 400, items: [{ id: holdout }] }
  notes: Takes the face of any humanoid, and joins the expedition. Fights only when unmasked, and bargains if hurt.
- id: spitting-creeper
  name: Spitting creeper
  level: 6
  grade: mook
  size: small
  tags: [Beast, Rim, Plant]
  summary: A knee-high thicket that shuffles after warm things.
  life: 130
  initiative: 50
  attack: 130
  defence: 100
  armour: { cut: 2, impact: 4, thrust: 4, heat: 0, electricity: 2, cold: 1, energy: 0 }
  movement: 2
  attacks:
    - { name: Thorn spit, damage: 35, damageType: thrust, range: short, specials: [{ id: venom, amount: 70 }] }
  skills: { hide: 110, notice: 60 }
  notes: Grows in stands of a dozen, and waits for the poison to work. Burns very well.
- id: ravager
  name: Ravager
  level: 6
  grade: elite
  size: big
  tags: [Beast, Rim]
  summary: Hunted almost to extinction, for excellent reasons.
  life: 275
  initiative: 105
  attack: 185
  defence: 160
  armour: { cut: 3, impact: 3, thrust: 3, heat: 5, electricity: 2, cold: 5, energy: 1 }
  attacksPerRound: 2
  movement: 11
  mentalResistance: 45
  physicalResistance: 80
  attacks:
    - { name: Talons, damage: 80, damageType: cut, speed: 10 }
    - { name: Bite, damage: 70, damageType: thrust, penetration: 2 }
  skills: { intimidate: 150, track: 110, jump: 110, athleticism: 110 }
  notes: Screams, charges and does not stop to feed until nothing moves. No weather troubles it, but any trap will fool it.
- id: ravager-matriarch
  name: Ravager matriarch
  level: 9
  grade: boss
  size: enormous
  tags: [Beast, Rim]
  summary: What the other Ravagers are running from.
  life: 4750
  initiative: 120
  attack: 285
  defence: 0
  damageResistance: true
  armour: { cut: 6, impact: 6, thrust: 6, heat: 7, electricity: 3, cold: 7, energy: 2 }
  attacksPerRound: 3
  movement: 11
  physicalResistance: 150
  mentalResistance: 110
  attacks:
    - { name: Talons, damage: 110, damageType: cut }
    - { name: Bite, damage: 100, damageType: thrust, penetration: 3 }
  skills: { intimidate: 200, track: 150, jump: 150, notice: 150 }
  notes: Kills whoever hurt her last. Her brood comes to her scream, and she will not leave the nest.
- id: wiscardium-wyrm
  name: Wiscardium wyrm
  level: 10
  grade: elite
  size: giant
  tags: [Beast, Rim]
  summary: Swims through rock after the liquid ore, and takes drills for rivals.
  life: 3500
  initiative: 65
  attack: 270
  defence: 0
  damageResistance: true
  armour: { cut: 8, impact: 8, thrust: 8, heat: 6, electricity: 4, cold: 6, energy: 3 }
  physicalResistance: 130
  mentalResistance: 90
  attacks: [{ name: Grinding maw, damage: 130, damageType: cut, penetration: 2 }]
  skills: { notice: 145, feats-of-strength: 195 }
  loot: { credits: 15000, items: [] }
  notes: Hunts by vibration, so standing still works. The credits are for the Wiscardium in its gut.
