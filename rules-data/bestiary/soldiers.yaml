# Ours, not the book’s: it has no stat blocks (R144).
- id: colonial-militia
  name: Colonial militia
  level: 1
  grade: mook
  size: medium
  tags: [Soldier, Human]
  summary: A farmer with a rifle and one weekend of drill.
  life: 70
  initiative: 40
  attack: 50
  defence: 40
  attacks: [{ weapon: hunting-rifle }]
  skills: { notice: 35, animals: 35, track: 25 }
  loot: { credits: 40, items: [{ id: hunting-rifle }, { id: nutripak, quantity: 3 }] }
  notes: Steady behind a wall, and nowhere else.
- id: human-marine
  name: Human marine
  level: 3
  grade: regular
  size: medium
  tags: [Soldier, Human]
  summary: Trained, equipped and shipped wherever the Global Council has a point to make.
  life: 145
  initiative: 65
  attack: 115
  defence: 105
  armour: { cut: 4, impact: 5, thrust: 5, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacks: [{ weapon: assault-rifle }, { weapon: frag-grenade, quantity: 1 }, { weapon: longknife }]
  skills: { notice: 65, composure: 65, athleticism: 65 }
  loot:
    credits: 150
    items: [{ id: assault-rifle }, { id: frag-grenade }, { id: longknife }, { id: light-combat }, { id: med-pack }]
  notes: 'Works in fours: two fire while two move. Never leaves the wounded.'
- id: vat-grown-trooper
  name: Vat-grown trooper
  level: 10
  grade: mook
  size: medium
  tags: [Soldier, Human]
  summary: Three years old, two metres tall, and one of a batch of ten thousand.
  life: 120
  initiative: 95
  attack: 155
  defence: 145
  armour: { cut: 4, impact: 5, thrust: 5, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacks: [{ weapon: lmg }, { weapon: longknife }]
  skills: { withstand-pain: 115, feats-of-strength: 115, notice: 95 }
  loot: { items: [{ id: lmg }, { id: longknife }, { id: nutripak, quantity: 5 }] }
  notes: Follows the last order given until someone with the right codes gives another.
- id: human-commando
  name: Human commando
  level: 9
  grade: elite
  size: medium
  tags: [Soldier, Human]
  summary: Top of the academy, and officially somewhere else.
  life: 355
  initiative: 110
  attack: 245
  defence: 235
  armour: { cut: 5, impact: 6, thrust: 6, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacksPerRound: 2
  physicalResistance: 95
  mentalResistance: 85
  attacks: [{ weapon: assault-rifle }, { weapon: anar-grenade, quantity: 2 }, { weapon: energy-blade }]
  skills: { stealth: 145, notice: 135, demolitions: 135, composure: 135 }
  loot:
    credits: 1200
    items:
      - { id: assault-rifle }
      - { id: anar-grenade }
      - { id: energy-blade }
      - { id: medium-combat }
      - { id: med-pack, quantity: 2 }
  notes: Has studied the party’s files. Shoots the medic first, and has mined the obvious way out.
- id: praav-mission-warden
  name: Praav mission warden
  level: 2
  grade: regular
  size: medium
  tags: [Soldier, Praav]
  summary: Guards a hospital, and will treat you in it afterwards.
  life: 130
  initiative: 55
  attack: 95
  defence: 105
  armour: { cut: 3, impact: 4, thrust: 4, heat: 3, electricity: 1, cold: 2, energy: 2 }
  mentalResistance: 55
  attacks: [{ weapon: quarterstaff }, { weapon: compression-rifle }, { weapon: stunrod }]
  skills: { medicine: 85, persuasion: 75, composure: 60 }
  loot:
    credits: 50
    items:
      - { id: quarterstaff }
      - { id: compression-rifle }
      - { id: stunrod }
      - { id: riot-armour }
      - { id: med-pack, quantity: 3 }
  notes: Pleads before, during and after a fight. Stops to save the dying of either side.
- id: caidos-saboteur
  name: Caidos saboteur
  level: 3
  grade: elite
  size: medium
  tags: [Soldier, Caidos]
  summary: Fights the Lide with whatever will explode, and remembers every ancestor’s name.
  life: 260
  initiative: 75
  attack: 160
  defence: 150
  armour: { cut: 3, impact: 2, thrust: 3, heat: 5, electricity: 1, cold: 0, energy: 1 }
  attacksPerRound: 2
  physicalResistance: 65
  mentalResistance: 55
  attacks: [{ weapon: smg }, { weapon: inc-grenade, quantity: 2 }, { weapon: frag-grenade, quantity: 2 }]
  skills: { demolitions: 110, security: 90, withstand-pain: 80, history: 80 }
  loot: { credits: 250, items: [{ id: smg }, { id: inc-grenade }, { id: frag-grenade }, { id: multitool }] }
  notes: The charges were laid yesterday. Sees by body heat, so cuts the lights first. Suffers badly in the cold.
- id: purnata-temple-thrall
  name: Purnata temple thrall
  level: 2
  grade: mook
  size: medium
  tags: [Soldier, Purnata]
  summary: Has seen a god in person, and was handed a spear.
  life: 85
  initiative: 45
  attack: 70
  defence: 55
  armour: { cut: 2, impact: 2, thrust: 1, heat: 1, electricity: 0, cold: 1, energy: 0 }
  attacks: [{ weapon: spear }, { weapon: javelin }]
  skills: { athleticism: 45, composure: 55 }
  loot: { items: [{ id: spear }, { id: javelin }] }
  notes: Cannot be frightened while the god is watching. Kneels to whoever defeats it.
- id: purnata-war-god
  name: Purnata war god
  level: 8
  grade: boss
  size: medium
  tags: [Soldier, Purnata]
  summary: Four arms, four blades, and a planet that agrees about the divinity.
  life: 660
  initiative: 115
  attack: 225
  defence: 210
  armour: { cut: 5, impact: 6, thrust: 6, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacksPerRound: 4
  physicalResistance: 115
  mentalResistance: 105
  attacks: [{ weapon: energy-sword }, { weapon: energy-pistol }]
  skills: { leadership: 170, style: 170, composure: 140, athleticism: 140 }
  loot: { credits: 30000, items: [{ id: energy-sword }, { id: energy-pistol }, { id: medium-combat }] }
  notes: Announces itself, and expects a champion. Cannot retreat in front of worshippers.
- id: yedig-marsh-commando
  name: Yed’ig marsh commando
  level: 4
  grade: regular
  size: medium
  tags: [Soldier, Yed’ig]
  summary: Repossesses ships for the banks, usually from underneath.
  life: 140
  initiative: 80
  attack: 130
  defence: 130
  armour: { cut: 2, impact: 2, thrust: 2, heat: 0, electricity: 3, cold: 3, energy: 1 }
  attacks: [{ weapon: needler }, { weapon: longknife }]
  skills: { swim: 115, hide: 95, theft: 75, appraisal: 75 }
  loot: { credits: 800, items: [{ id: needler }, { id: longknife }] }
  notes: Breathes water and waits in it. Hates fire, and will take a bribe that beats the fee.
- id: tuerii-patrol-guardian
  name: Tuerii patrol guardian
  level: 5
  grade: elite
  size: medium
  tags: [Soldier, Tuerii]
  summary: Answers distress calls in neutral space, including the obviously false ones.
  life: 320
  initiative: 70
  attack: 175
  defence: 155
  armour: { cut: 6, impact: 6, thrust: 6, heat: 3, electricity: 1, cold: 2, energy: 2 }
  characteristics: { strength: 10 }
  physicalResistance: 75
  mentalResistance: 65
  attacks: [{ weapon: lmg }, { weapon: great-warhammer }]
  skills: { feats-of-strength: 130, leadership: 100, climb: 100, notice: 80 }
  loot:
    credits: 400
    items: [{ id: lmg }, { id: great-warhammer }, { id: light-combat }, { id: med-pack, quantity: 2 }]
  notes: Stands between the guns and whoever is weakest. Believes what it is told, the first time.
- id: anlayis-machine-templar
  name: Anlayis machine templar
  level: 7
  grade: elite
  size: medium
  tags: [Soldier, Anlayis]
  summary: Has one organ left to replace, and regards your rifle’s upkeep as blasphemy.
  life: 335
  initiative: 95
  attack: 230
  defence: 210
  armour: { cut: 5, impact: 5, thrust: 5, heat: 4, electricity: 1, cold: 4, energy: 3 }
  physicalResistance: 85
  mentalResistance: 75
  attacks: [{ weapon: beam-rifle }, { weapon: plasma-torch }]
  skills: { technology: 140, repair: 140, computers: 120, analysis: 120 }
  loot:
    credits: 600
    items: [{ id: beam-rifle }, { id: plasma-torch }, { id: multitool }, { id: power-cell, quantity: 3 }]
  notes: Holds its beam on one target until that falls. Spares anyone who is carrying a rare machine.
- id: karran-bounty-hunter
  name: Karran bounty hunter
  level: 4
  grade: elite
  size: medium
  tags: [Soldier, Karran]
  summary: Took the contract because everyone said it could not be done.
  life: 265
  initiative: 95
  attack: 170
  defence: 170
  armour: { cut: 3, impact: 2, thrust: 5, heat: 1, electricity: 2, cold: 1, energy: 1 }
  physicalResistance: 110
  attacksPerRound: 2
  mentalResistance: 60
  attacks: [{ weapon: heavy-pistol }, { weapon: web-rifle }, { weapon: impulse-grenade, quantity: 2 }]
  skills: { piloting: 115, track: 90, athleticism: 90, notice: 90 }
  loot:
    credits: 1500
    items: [{ id: heavy-pistol }, { id: web-rifle }, { id: impulse-grenade }, { id: tactical-vest }]
  notes: Attacks from the least sensible direction. Has spare organs, and buys a drink for any quarry who gets away.
- id: lide-household-guard
  name: Lide household guard
  level: 6
  grade: mook
  size: medium
  tags: [Soldier, Lide]
  summary: Stands in the shadows of a great house, and reports on the other guards.
  life: 105
  initiative: 70
  attack: 120
  defence: 110
  armour: { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  attacks: [{ weapon: energy-pistol }, { weapon: tentacle-grip }]
  skills: { notice: 90, analysis: 80, hide: 80 }
  loot: { credits: 250, items: [{ id: energy-pistol }] }
  notes: Dims the lamps before a fight. Bright light dazzles it.
- id: lide-overseer
  name: Lide overseer
  level: 6
  grade: regular
  size: medium
  tags: [Soldier, Lide]
  summary: Gives orders in your own commander’s voice.
  life: 185
  initiative: 80
  attack: 165
  defence: 155
  armour: { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  mentalResistance: 85
  attacks: [{ weapon: energy-rifle }, { weapon: tentacle-grip }]
  skills: { persuasion: 130, leadership: 120, analysis: 95, memorize: 95 }
  loot: { credits: 2500, items: [{ id: energy-rifle }, { id: thinsuit }, { id: portable-jamming-device }] }
  notes: Mimics voices on the party’s channel to split them up. Fights only in the dark, and from the back.
- id: caius-stalker
  name: Caius stalker
  level: 7
  grade: regular
  size: medium
  tags: [Soldier, Caius]
  summary: Hunts alone, since the last partner became tempting.
  life: 195
  initiative: 85
  attack: 190
  defence: 165
  armour: { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  attacks: [{ weapon: sniper-rifle }, { weapon: whisperblade }]
  skills: { track: 135, stealth: 135, intimidate: 105, jump: 105 }
  loot:
    credits: 700
    items: [{ id: sniper-rifle }, { id: whisperblade }, { id: thinsuit }, { id: survival-kit }]
  notes: Tracks by body heat, fires once and moves. Withdraws when hurt, and does better at each meeting.
- id: caius-huntmaster
  name: Caius huntmaster
  level: 10
  grade: boss
  size: medium
  tags: [Soldier, Caius]
  summary: Has run out of dangerous animals, and has heard good things about you.
  life: 740
  initiative: 140
  attack: 250
  defence: 235
  armour: { cut: 6, impact: 7, thrust: 7, heat: 3, electricity: 1, cold: 2, energy: 3 }
  attacksPerRound: 3
  characteristics: { strength: 12 }
  physicalResistance: 125
  mentalResistance: 115
  attacks: [{ weapon: combat-chainsaw }, { weapon: sniper-rifle }, { weapon: anar-grenade, quantity: 3 }]
  skills: { track: 200, stealth: 190, intimidate: 180, notice: 160, jump: 160 }
  loot:
    credits: 20000
    items:
      - { id: combat-chainsaw }
      - { id: sniper-rifle }
      - { id: anar-grenade }
      - { id: heavy-combat }
      - { id: survival-kit }
  notes: Sends a trophy as notice, then gives a day’s start. Takes the party one at a time if it can.
- id: lupa-grove-warden
  name: Lupa grove warden
  level: 5
  grade: regular
  size: medium
  tags: [Soldier, Lupa]
  summary: This generation has claws. The next is considering wings.
  life: 200
  initiative: 75
  attack: 140
  defence: 130
  armour: { cut: 3, impact: 3, thrust: 3, heat: 2, electricity: 2, cold: 3, energy: 0 }
  regeneration: 5
  attacks:
    - { weapon: hunting-rifle }
    - { name: Grafted claws, damage: 55, damageType: cut, speed: 15 }
    - { weapon: pulse-grenade, quantity: 1 }
  skills: { track: 105, animals: 110, herbal-lore: 85, trap-lore: 85, notice: 85 }
  loot: { credits: 100, items: [{ id: hunting-rifle }, { id: pulse-grenade }, { id: survival-kit }] }
  notes: The forest tells it where you are. Destroys robots and implants first, and lets the rest leave.
- id: glaade-honour-guard
  name: Gla’ade honour guard
  level: 6
  grade: regular
  size: medium
  tags: [Soldier, Gla’ade]
  summary: Regards a duel as a dance, and is recording this one for the Overmind.
  life: 155
  initiative: 105
  attack: 155
  defence: 160
  armour: { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  attacks: [{ weapon: energy-blade }, { weapon: energy-pistol }, { weapon: flashbomb, quantity: 1 }]
  skills: { acrobatics: 120, style: 120, notice: 105, art: 95 }
  loot:
    credits: 900
    items: [{ id: energy-blade }, { id: energy-pistol }, { id: flashbomb }, { id: thinsuit }, { id: optcam }]
  notes: Fights to first blood if allowed to. A killing leaves it shaken for days.
