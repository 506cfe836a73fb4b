# Ours, not the book’s: it has no stat blocks (R144).
- id: dock-brawler
  name: Dock brawler
  level: 0
  grade: mook
  size: medium
  tags: [Criminal, Thug]
  summary: Off shift, three drinks in, and sure that you started it.
  life: 60
  initiative: 35
  attack: 35
  defence: 25
  attacks: [{ weapon: club }]
  skills: { intimidate: 15, feats-of-strength: 25 }
  loot: { credits: 20, items: [{ id: club }] }
  notes: Swings until someone draws a gun, then remembers an appointment.
- id: street-thug
  name: Street thug
  level: 1
  grade: mook
  size: medium
  tags: [Criminal, Thug]
  summary: Cheap muscle with a cheaper pistol, hired by the evening.
  life: 70
  initiative: 40
  attack: 50
  defence: 40
  armour: { cut: 1, impact: 1, thrust: 2, heat: 1, electricity: 1, cold: 1, energy: 0 }
  attacks: [{ weapon: light-pistol }, { weapon: dagger }]
  skills: { intimidate: 35, notice: 25, theft: 25 }
  loot: { credits: 60, items: [{ id: light-pistol }, { id: dagger }] }
  notes: Brave in fours. The rest run once half of them are down.
- id: gang-enforcer
  name: Gang enforcer
  level: 2
  grade: regular
  size: medium
  tags: [Criminal, Thug]
  summary: Collects what the neighbourhood owes, and enjoys the late payers.
  life: 145
  initiative: 55
  attack: 105
  defence: 90
  armour: { cut: 3, impact: 2, thrust: 3, heat: 1, electricity: 1, cold: 1, energy: 1 }
  attacks: [{ weapon: shotgun }, { weapon: longknife }]
  skills: { intimidate: 75, notice: 60, withstand-pain: 60 }
  loot: { credits: 300, items: [{ id: shotgun }, { id: longknife }, { id: flak-jacket }] }
  notes: Talks first, from shotgun range. Knows where the boss sleeps, and will trade that for a doctor.
- id: gang-boss
  name: Gang boss
  level: 2
  grade: boss
  size: medium
  tags: [Criminal, Thug]
  summary: Owns six streets, two magistrates and a pair of well-used pistols.
  life: 480
  initiative: 75
  attack: 160
  defence: 140
  armour: { cut: 3, impact: 2, thrust: 3, heat: 1, electricity: 1, cold: 1, energy: 1 }
  attacksPerRound: 2
  physicalResistance: 85
  mentalResistance: 75
  attacks: [{ weapon: heavy-pistol }, { weapon: longknife }]
  skills: { intimidate: 105, leadership: 90, notice: 90, appraisal: 80 }
  loot: { credits: 3000, items: [{ id: heavy-pistol }, { id: longknife }, { id: flak-jacket }, { id: persocom }] }
  notes: Fights from behind the furniture and shouts for more hands. Offers a share of the takings when the fight turns.
- id: syndicate-gunhand
  name: Syndicate gunhand
  level: 4
  grade: mook
  size: medium
  tags: [Criminal, Thug]
  summary: A good suit, a small automatic and no questions.
  life: 90
  initiative: 60
  attack: 95
  defence: 85
  armour: { cut: 1, impact: 1, thrust: 2, heat: 1, electricity: 1, cold: 1, energy: 0 }
  attacks: [{ weapon: smg }]
  skills: { intimidate: 60, notice: 60, piloting: 45 }
  loot: { credits: 200, items: [{ id: smg }] }
  notes: Arrives by the carload. Sprays the room to keep heads down while the client leaves.
- id: back-street-cyborg
  name: Back-street cyborg
  level: 4
  grade: elite
  size: medium
  tags: [Criminal, Thug]
  summary: More illegal metal than flesh, and still paying the surgeon.
  life: 280
  initiative: 80
  attack: 165
  defence: 145
  armour: { cut: 4, impact: 4, thrust: 4, heat: 2, electricity: 0, cold: 2, energy: 1 }
  characteristics: { strength: 11 }
  physicalResistance: 70
  mentalResistance: 60
  attacks: [{ name: Hydraulic claw, damage: 80, damageType: impact, speed: -10 }, { weapon: heavy-pistol }]
  skills: { feats-of-strength: 115, withstand-pain: 105, intimidate: 90 }
  loot: { credits: 500, items: [{ id: heavy-pistol }, { id: power-cell, quantity: 2 }] }
  notes: Walks through the gunfire to get a grip on someone. The claw is bolted on, and worth nothing once cut off.
- id: android-assassin
  name: Android assassin
  level: 8
  grade: elite
  size: medium
  kind: synthetic
  tags: [Criminal, Android]
  summary: It has been a waiter here for five months. Tonight its target is dining.
  life: 290
  initiative: 130
  attack: 230
  defence: 215
  armour: { cut: 4, impact: 4, thrust: 4, heat: 3, electricity: 1, cold: 3, energy: 2 }
  attacksPerRound: 2
  physicalResistance: 90
  mentalResistance: 80
  attacks: [{ weapon: whisperblade }, { weapon: needler }]
  skills: { disguise: 155, stealth: 145, security: 125, notice: 125 }
  loot: { items: [{ id: whisperblade }, { id: needler }, { id: persocom }] }
  notes: Strikes once from surprise and leaves by a route it has rehearsed. Wipes its own memory if caught.
- id: yedig-crime-lord
  name: Yed’ig crime lord
  level: 7
  grade: boss
  size: medium
  tags: [Criminal, Yed’ig]
  summary: Has held your debt for years, and wears a Precursor trinket that turns bullets.
  life: 770
  initiative: 105
  attack: 245
  defence: 225
  armour: { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  attacksPerRound: 3
  barrier: 40
  physicalResistance: 110
  mentalResistance: 100
  attacks: [{ weapon: energy-rifle }, { weapon: needler }]
  skills: { appraisal: 165, persuasion: 165, swim: 135, hide: 135, notice: 135 }
  loot: { credits: 25000, items: [{ id: energy-rifle }, { id: needler }, { id: thinsuit }, { id: persocom }] }
  notes: Would always rather buy the party than fight it. Keeps a flooded tunnel within reach. The trinket dies with its owner.
