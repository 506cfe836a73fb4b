# Ours, not the book’s: it has no stat blocks (R144).
- id: night-watchman
  name: Night watchman
  level: 0
  grade: mook
  size: medium
  tags: [Police, Guard]
  summary: Paid to walk round a warehouse, and not enough to die for it.
  life: 60
  initiative: 35
  attack: 35
  defence: 25
  attacks: [{ weapon: light-pistol }, { weapon: club }]
  skills: { notice: 35, search: 25 }
  loot: { credits: 30, items: [{ id: light-pistol }, { id: club }] }
  notes: Calls for help before anything else. The keys are on the belt.
- id: patrol-officer
  name: Patrol officer
  level: 1
  grade: regular
  size: medium
  tags: [Police, Guard]
  summary: Knows the beat, the regulars and how long backup takes.
  life: 120
  initiative: 50
  attack: 95
  defence: 85
  armour: { cut: 3, impact: 2, thrust: 3, heat: 1, electricity: 1, cold: 1, energy: 1 }
  attacks: [{ weapon: heavy-pistol }, { weapon: stunrod }]
  skills: { notice: 60, search: 50, persuasion: 50, piloting: 40 }
  loot: { credits: 80, items: [{ id: heavy-pistol }, { id: stunrod }, { id: flak-jacket }, { id: persocom }] }
  notes: Gives one warning, and uses the stunrod on anyone unarmed. Two more arrive five minutes after a call.
- id: riot-officer
  name: Riot officer
  level: 3
  grade: mook
  size: medium
  tags: [Police, Guard]
  summary: One visor in a wall of them.
  life: 80
  initiative: 45
  attack: 75
  defence: 70
  armour: { cut: 3, impact: 4, thrust: 4, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacks: [{ weapon: mace }, { weapon: stunrod }, { weapon: tear-gas, quantity: 1 }]
  skills: { intimidate: 50, composure: 50 }
  loot: { credits: 40, items: [{ id: mace }, { id: stunrod }, { id: tear-gas }, { id: rebreather }] }
  notes: Holds the line and advances a step at a time. Gas comes first, if the wind allows.
- id: corporate-guard
  name: Corporate guard
  level: 5
  grade: mook
  size: medium
  tags: [Police, Guard]
  summary: Polite, well pressed, and recording everything.
  life: 95
  initiative: 65
  attack: 105
  defence: 95
  armour: { cut: 3, impact: 2, thrust: 3, heat: 1, electricity: 1, cold: 1, energy: 1 }
  attacks: [{ weapon: smg }, { weapon: stunrod }]
  skills: { notice: 80, security: 70, search: 70 }
  loot: { credits: 120, items: [{ id: smg }, { id: stunrod }, { id: optcam }] }
  notes: Locks the doors and waits for the drones. Will not follow anyone off company property.
- id: tactical-officer
  name: Tactical officer
  level: 5
  grade: regular
  size: medium
  tags: [Police]
  summary: Comes through the door, the window or the wall, with five friends.
  life: 165
  initiative: 75
  attack: 145
  defence: 135
  armour: { cut: 3, impact: 2, thrust: 5, heat: 1, electricity: 2, cold: 1, energy: 1 }
  attacks: [{ weapon: assault-rifle }, { weapon: flashbomb, quantity: 2 }, { weapon: heavy-pistol }]
  skills: { notice: 85, composure: 85, security: 85, climb: 75 }
  loot:
    credits: 150
    items: [{ id: assault-rifle }, { id: flashbomb }, { id: heavy-pistol }, { id: tactical-vest }, { id: med-pack }]
  notes: Throws a flashbomb, then enters in pairs. Accepts a surrender at once.
- id: rim-marshal
  name: Rim marshal
  level: 6
  grade: elite
  size: medium
  tags: [Police]
  summary: The only law within nine days’ flight, and quite enough of it.
  life: 330
  initiative: 90
  attack: 220
  defence: 205
  armour: { cut: 3, impact: 2, thrust: 5, heat: 1, electricity: 2, cold: 1, energy: 1 }
  attacksPerRound: 2
  physicalResistance: 80
  mentalResistance: 70
  attacks: [{ weapon: hunting-rifle }, { weapon: heavy-pistol }]
  skills: { track: 130, notice: 120, intimidate: 110, composure: 110 }
  loot:
    credits: 900
    items: [{ id: hunting-rifle }, { id: heavy-pistol }, { id: tactical-vest }, { id: survival-kit }]
  notes: Picks the ground a day ahead and opens from long range. Wants prisoners, since the dead give no evidence.
