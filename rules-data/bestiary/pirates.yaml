# Ours, not the book’s: it has no stat blocks (R144).
- id: wreck-scavenger
  name: Wreck scavenger
  level: 0
  grade: regular
  size: medium
  tags: [Pirate]
  summary: Strips dead ships, and is not fussy about how dead.
  life: 110
  initiative: 45
  attack: 85
  defence: 70
  armour: { cut: 1, impact: 1, thrust: 1, heat: 2, electricity: 3, cold: 2, energy: 1 }
  attacks: [{ weapon: industrial-rivetgun }, { weapon: plasma-torch }]
  skills: { repair: 55, search: 50, hide: 40 }
  loot:
    credits: 90
    items: [{ id: industrial-rivetgun }, { id: plasma-torch }, { id: jumpsuit }, { id: rebreather }]
  notes: Knows every crawlway of the wreck. Bargains readily for air, fuel or a lift.
- id: pirate-deckhand
  name: Pirate deckhand
  level: 2
  grade: mook
  size: medium
  tags: [Pirate]
  summary: Signed on for a share, and has yet to see it.
  life: 75
  initiative: 45
  attack: 65
  defence: 55
  armour: { cut: 1, impact: 1, thrust: 1, heat: 2, electricity: 3, cold: 2, energy: 1 }
  attacks: [{ weapon: heavy-pistol }, { weapon: breach-axe }]
  skills: { repair: 45, climb: 45, intimidate: 45 }
  loot: { credits: 110, items: [{ id: heavy-pistol }, { id: breach-axe }] }
  notes: Rushes the airlock with the others. Changes sides for a better offer.
- id: pirate-boarder
  name: Pirate boarder
  level: 4
  grade: regular
  size: medium
  tags: [Pirate]
  summary: First through the breach, for a double share.
  life: 170
  initiative: 70
  attack: 125
  defence: 115
  armour: { cut: 3, impact: 4, thrust: 4, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacks: [{ weapon: shotgun }, { weapon: breach-axe }, { weapon: smoke-bomb, quantity: 1 }]
  skills: { demolitions: 75, intimidate: 75, athleticism: 75, notice: 65 }
  loot:
    credits: 450
    items: [{ id: shotgun }, { id: breach-axe }, { id: smoke-bomb }, { id: riot-armour }, { id: rebreather }]
  notes: Fills the corridor with smoke and closes in. Never throws anything that might hole the hull.
- id: slaver
  name: Slaver
  level: 3
  grade: regular
  size: medium
  tags: [Pirate]
  summary: Looks at you and sees a price.
  life: 155
  initiative: 65
  attack: 130
  defence: 115
  armour: { cut: 3, impact: 2, thrust: 3, heat: 1, electricity: 1, cold: 1, energy: 1 }
  attacks: [{ weapon: dart-pistol }, { weapon: web-rifle }, { weapon: heavy-pistol }]
  skills: { appraisal: 75, intimidate: 65, track: 65 }
  loot: { credits: 700, items: [{ id: dart-pistol }, { id: web-rifle }, { id: heavy-pistol }, { id: flak-jacket }] }
  notes: Darts the strongest and nets the quickest. Breaks off as soon as the catch costs more than it will fetch.
- id: veteran-raider
  name: Veteran raider
  level: 8
  grade: mook
  size: medium
  tags: [Pirate]
  summary: Ten years in the lanes, most of them on someone else’s ship.
  life: 100
  initiative: 85
  attack: 125
  defence: 120
  armour: { cut: 3, impact: 2, thrust: 5, heat: 1, electricity: 2, cold: 1, energy: 1 }
  attacks: [{ weapon: assault-rifle }, { weapon: breach-axe }]
  skills: { notice: 95, intimidate: 95, piloting: 95, repair: 95 }
  loot: { credits: 600, items: [{ id: assault-rifle }, { id: breach-axe }] }
  notes: Keeps to cover and shoots what the captain points at. Knows when a prize is lost.
- id: pirate-captain
  name: Pirate captain
  level: 5
  grade: boss
  size: medium
  tags: [Pirate]
  summary: Elected by the crew, and re-elected after every mutiny.
  life: 600
  initiative: 95
  attack: 200
  defence: 180
  armour: { cut: 4, impact: 5, thrust: 5, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacksPerRound: 2
  physicalResistance: 100
  mentalResistance: 90
  attacks: [{ weapon: combat-chainsaw }, { weapon: heavy-pistol }, { weapon: frag-grenade, quantity: 2 }]
  skills: { leadership: 135, intimidate: 125, piloting: 115, style: 115 }
  loot:
    credits: 9000
    items:
      - { id: combat-chainsaw }
      - { id: heavy-pistol }
      - { id: frag-grenade }
      - { id: light-combat }
      - { id: persocom }
  notes: Goes for whoever gives the orders, loudly. If the captain falls, the crew stops to argue about the succession.
- id: privateer-admiral
  name: Privateer admiral
  level: 9
  grade: boss
  size: medium
  tags: [Pirate]
  summary: Carries letters of marque from both sides of the same blockade.
  life: 800
  initiative: 120
  attack: 265
  defence: 245
  armour: { cut: 5, impact: 6, thrust: 6, heat: 3, electricity: 1, cold: 2, energy: 2 }
  attacksPerRound: 3
  physicalResistance: 120
  mentalResistance: 110
  attacks: [{ weapon: energy-sword }, { weapon: energy-rifle }]
  skills: { leadership: 180, piloting: 160, persuasion: 150, navigation: 150, notice: 150 }
  loot:
    credits: 40000
    items: [{ id: energy-sword }, { id: energy-rifle }, { id: medium-combat }, { id: persocom }]
  notes: Offers generous terms, once. Has a shuttle waiting, and no shame about using it.
