# Ours, not the book’s: it has frames and components, but no finished robot (R188).
- id: scout-robot
  level: 1
  grade: mook
  tags: [Security]
  summary: A dog-sized crawler that finds you and tells something larger.
  robot:
    name: Scout robot
    notes: Hides, watches and reports. It shoots only to get away.
    frame: tiny-frame
    components: { robot-weapon-system: 1, robot-array: 1 }
    gear: [{ id: light-pistol }, { id: optcam }]
    ai:
      {
        check: 280,
        characteristics: { perception: 8 },
        abilities: { attack: 40, defence: 50, notice: 45, hide: 30, stealth: 23 },
      }
    panel: basic-panel
- id: cargo-loader
  level: 1
  grade: mook
  tags: [Civilian]
  summary: Lifts a shuttle’s engine with ease, and does not look where it puts it.
  robot:
    name: Cargo loader
    notes: Harmless until someone hacks it, and its panel is not even locked.
    frame: big-frame
    components: { loadbearing-joints: 2, robot-weapon-system: 1 }
    gear: [{ id: industrial-pincers }]
    ai: { check: 200, abilities: { attack: 55, defence: 35, notice: 25 } }
- id: guard-robot
  level: 2
  grade: regular
  tags: [Security]
  summary: Walks the same corridor all night, and never gets bored.
  robot:
    name: Guard robot
    notes: Warns once, and then uses the stunrod. The gun is for those who shoot first.
    frame: medium-frame
    components: { gimballed-joints: 2, robot-weapon-system: 2, robot-array: 1 }
    gear: [{ id: smg }, { id: stunrod }, { id: flak-jacket, worn: true }]
    ai: { check: 320, abilities: { attack: 95, defence: 80, wear-armour: 30, notice: 35 } }
    panel: advanced-panel
- id: riot-robot
  level: 3
  grade: regular
  tags: [Police]
  summary: A moving wall that nets whoever is at the front.
  robot:
    name: Riot robot
    notes: Holds a street with two others. It webs the ringleader, and knocks the rest down.
    frame: big-frame
    components: { gimballed-joints: 2, hardened-chassis: 1, robot-weapon-system: 3, robot-array: 1 }
    gear: [{ id: web-rifle }, { id: compression-rifle }, { id: stunrod }, { id: riot-armour, worn: true }]
    ai: { check: 360, abilities: { attack: 110, defence: 95, wear-armour: 55, notice: 30 } }
    panel: expert-panel
- id: war-robot
  level: 4
  grade: elite
  tags: [Military]
  summary: Plated, shielded and built round a machine gun.
  robot:
    name: War robot
    notes: Fires bursts at the largest group. Its panel is welded shut, so it must be hacked from afar.
    frame: big-frame
    components:
      { gimballed-joints: 6, composite-construction: 4, hardened-chassis: 2, robot-weapon-system: 2, robot-array: 3 }
    gear: [{ id: mg, quality: 5 }, { id: power-claw }, { id: light-combat, worn: true }]
    technology: [{ id: miniature-power-source }, { id: personal-shield }]
    ai: { check: 360, abilities: { attack: 120, defence: 100, wear-armour: 70 } }
    panel: welded-panel
- id: piloted-mech
  level: 6
  grade: elite
  tags: [Military, Mech]
  summary: A walker as tall as a house, with a veteran in its chest.
  robot:
    name: Piloted mech
    notes: 'Opens with the cannon and closes with the chainsaw. It has no AI: without its pilot it stands still.'
    frame: enormous-frame
    components:
      { pilot-compartment: 1, gimballed-joints: 2, composite-construction: 2, robot-weapon-system: 3, robot-array: 2 }
    gear: [{ id: hmg }, { id: light-aar }, { id: combat-chainsaw }]
    technology: [{ id: miniature-power-source }, { id: personal-shield }]
    pilot: { name: Mech pilot, figures: { attack: 180, defence: 160, perception: 8, piloting: 170 } }
    panel: expert-panel
- id: siege-mech
  level: 8
  grade: boss
  tags: [Military, Mech]
  summary: A tower on legs, made for knocking on fortresses.
  robot:
    name: Siege mech
    notes: Slow to react, so the quick can get under its guns. Its AI fights on, badly, if the pilot falls.
    frame: giant-frame
    components:
      {
        pilot-compartment: 1,
        gimballed-joints: 3,
        composite-construction: 3,
        hardened-chassis: 2,
        robot-weapon-system: 2,
        robot-array: 4,
      }
    gear: [{ id: heavy-aar }, { id: beam-rifle }]
    technology:
      [{ id: miniature-power-source }, { id: personal-shield }, { id: shield-capacitor }, { id: shield-capacitor }]
    ai: { check: 280, abilities: { attack: 100, defence: 90 } }
    pilot: { name: Mech commander, figures: { attack: 225, defence: 195, perception: 9, piloting: 210 } }
    panel: master-panel
