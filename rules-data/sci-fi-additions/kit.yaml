# These Lucky Stars' own figures for the gear of equipment.yaml, armour.yaml and technology.yaml, and the bridge's.

# S2
secondsInRound: 6
# S26: a point of VIT is this share of the life points.
lifeForVitality: 0.25
# S25
pointsInAction: 2

# `air` is in minutes. `com` is the range of its helmet unit, in miles.
suits:
  - { id: sci-fi-additions.pressure-suit, defence: 2, penalty: -1, air: 60 }
  - id: sci-fi-additions.space-suit
    defence: 3
    penalty: -1
    air: 60
    warm: true
    com: 1
    resists: &spaceproof { radiation: full, toxin: full, cold: partial, heat: partial }
  - { id: sci-fi-additions.eva-suit, defence: 6, penalty: -2, air: 300, warm: true, com: 1, resists: *spaceproof }
# S42: what Beyond Science's own sealed suits count as in a vacuum.
sealed: { tag: environmental-suit, as: sci-fi-additions.space-suit }

# `points` are the action points of each step in raising it. `battery` is its supply dice, by their faces.
shields:
  - { id: sci-fi-additions.personal-energy-shield, pool: 10, rounds: 3, points: [1], battery: [12] }
  - { id: sci-fi-additions.squad-energy-shield, pool: 40, rounds: 6, points: [1, 1], battery: [12, 12], radius: 20 }
shielding: { supplyRolls: 2, cooldown: 2d4, lifeForPool: 10, defence: 140 }
supply: { faces: [12, 10, 8, 6, 4], shrinksUpTo: 3 }

huds:
  - { id: sci-fi-additions.hazard-hud, security: 1, warnsWithin: 10 }
  - { id: sci-fi-additions.targeting-hud, security: 1, locksFor: 1 }
# What holds a HUD, by tag or id, and the helmet that is sold for it.
visor: sci-fi-additions.visored-helmet
helmets: [helmet-with-a-viewport, armoured-spacesuit]

coms:
  - { id: sci-fi-additions.short-range-com, miles: 1 }
  - { id: sci-fi-additions.long-range-com, miles: 500 }
helmetComSecurity: 2

# `within` is in minutes.
remedy: { id: sci-fi-additions.ara-5, points: 2, within: 60 }

# S46
ballistic: { damageTypes: [thrust, impact], automaticTag: automatic }
