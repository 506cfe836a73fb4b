# Ours, not the book’s: it has no stat blocks (R144).
- id: watch-drone
  name: Watch drone
  level: 0
  grade: mook
  size: small
  kind: machine
  tags: [Drone, Security]
  summary: A camera, a siren and a very small gun, at head height.
  life: 35
  initiative: 50
  attack: 35
  defence: 40
  armour: 1
  flight: 6
  attacks: [{ name: Pellet gun, damage: 25, damageType: thrust, range: short, clip: 16 }]
  skills: { notice: 55, search: 35 }
  loot: { items: [{ id: optcam }] }
  notes: Sounds the alarm on its first action. Loses interest at the edge of its map.
- id: security-drone
  name: Security drone
  level: 3
  grade: mook
  size: small
  kind: machine
  tags: [Drone, Security]
  summary: Asks for your pass twice, and then stops asking.
  life: 65
  initiative: 65
  attack: 80
  defence: 80
  armour: { cut: 2, impact: 2, thrust: 2, heat: 2, electricity: 0, cold: 2, energy: 1 }
  flight: 8
  attacks:
    - { weapon: machine-pistol }
    - { name: Shock prod, damage: 40, damageType: electricity, specials: [{ id: stun }] }
  skills: { notice: 70, search: 50 }
  loot: { items: [{ id: power-cell }] }
  notes: Flies in threes. Jamming cuts it off from its orders, and it then hovers where it is.
- id: sentry-turret
  name: Sentry turret
  level: 4
  grade: regular
  size: small
  kind: machine
  tags: [Drone, Security]
  summary: Bolted to the ceiling at the end of a long, bare corridor.
  life: 800
  initiative: 70
  attack: 145
  defence: 0
  damageResistance: true
  armour: { cut: 5, impact: 5, thrust: 5, heat: 4, electricity: 1, cold: 4, energy: 2 }
  attacksPerRound: 2
  movement: 1
  attacks: [{ weapon: lmg }]
  skills: { notice: 95 }
  loot: { items: [{ id: ammunition-clip, quantity: 4 }, { id: power-cell }] }
  notes: Cannot leave its mount, and does not dodge. Its cable runs to a panel somewhere behind it.
- id: hunter-killer-drone
  name: Hunter-killer drone
  level: 7
  grade: mook
  size: small
  kind: machine
  tags: [Drone, Security]
  summary: Was shown one face at the factory, and has thought of nothing else.
  life: 85
  initiative: 95
  attack: 125
  defence: 130
  armour: { cut: 3, impact: 3, thrust: 3, heat: 3, electricity: 0, cold: 3, energy: 2 }
  flight: 11
  attacks: [{ weapon: energy-pistol }]
  skills: { track: 110, notice: 110, stealth: 90 }
  loot: { items: [{ id: power-cell, quantity: 2 }] }
  notes: Dives from above and ignores everyone but its target, unless they get in the way.
- id: runaway-loader
  name: Runaway loader
  level: 1
  grade: boss
  size: big
  kind: machine
  tags: [Robot]
  summary: Four tonnes of cargo handler that has reclassified people as cargo.
  life: 1300
  initiative: 25
  attack: 135
  defence: 0
  damageResistance: true
  armour: { cut: 4, impact: 4, thrust: 4, heat: 3, electricity: 0, cold: 3, energy: 1 }
  attacksPerRound: 2
  movement: 4
  physicalResistance: 110
  mentalResistance: 70
  attacks: [{ name: Cargo clamps, damage: 70, damageType: impact }]
  skills: { feats-of-strength: 160, notice: 40 }
  loot: { items: [{ id: power-generator }] }
  notes: Slow, and never turns aside. The stop button is on its back, three metres up.
- id: infantry-robot
  name: Infantry robot
  level: 6
  grade: regular
  size: medium
  kind: machine
  tags: [Robot, War robot]
  summary: A rifle with legs, sold by the hundred.
  life: 215
  initiative: 70
  attack: 155
  defence: 135
  armour: { cut: 5, impact: 5, thrust: 5, heat: 4, electricity: 1, cold: 4, energy: 2 }
  attacks: [{ weapon: assault-rifle }, { name: Steel fist, damage: 40, damageType: impact }]
  skills: { notice: 95, feats-of-strength: 95 }
  loot: { items: [{ id: assault-rifle }, { id: power-cell, quantity: 2 }] }
  notes: Advances at a walk and never takes cover unless told to. Pulse weapons are its ruin.
- id: assault-walker
  name: Assault walker
  level: 8
  grade: elite
  size: enormous
  kind: machine
  tags: [Robot, War robot]
  summary: Two legs, two guns, and the height of a house.
  life: 2400
  initiative: 85
  attack: 235
  defence: 0
  damageResistance: true
  armour: { cut: 7, impact: 7, thrust: 7, heat: 5, electricity: 2, cold: 5, energy: 3 }
  attacksPerRound: 2
  physicalResistance: 120
  mentalResistance: 80
  attacks: [{ weapon: hmg }, { weapon: light-aar }, { name: Stamp, damage: 100, damageType: impact, speed: -20 }]
  skills: { notice: 125, feats-of-strength: 175 }
  loot: { items: [{ id: ammunition-clip, quantity: 8 }, { id: power-generator }] }
  notes: Shells anything in a group and machine-guns the rest. Cannot follow indoors, but can remove the doors.
- id: precursor-sentinel
  name: Precursor sentinel
  level: 10
  grade: boss
  size: giant
  kind: machine
  tags: [Robot, War robot, Precursor]
  summary: Still guarding a city whose builders died before yours learnt to write.
  life: 4750
  initiative: 95
  attack: 290
  defence: 0
  damageResistance: true
  armour: { cut: 8, impact: 8, thrust: 8, heat: 6, electricity: 4, cold: 6, energy: 5 }
  attacksPerRound: 3
  physicalResistance: 155
  mentalResistance: 115
  attacks:
    - { name: Cutting light, damage: 100, damageType: energy, range: long, specials: [{ id: energy-attack }] }
    - { name: Sweeping arm, damage: 120, damageType: impact, speed: -20 }
  skills: { notice: 180, search: 160, analysis: 160 }
  loot: { credits: 60000, items: [] }
  notes: Warns intruders in a dead language, three times. Never passes the boundary stones. The credits are what a collector pays for its core.
