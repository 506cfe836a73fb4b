# p. 39
wealth:
  - { upTo: 1, name: Underclass, credits: 4000 }
  - { upTo: 4, name: Proletariat, credits: 8000 }
  - { upTo: 7, name: Petty Bourgeois, credits: 15000 }
  - { upTo: 9, name: Bourgeois, credits: 25000 }
  - { upTo: 10, name: Minted, credits: 40000 }

# p. 40
communities:
  - { id: village, name: Village or fuel depot, largestPurchase: 5000 }
  - { id: town, name: Town or mining colony, largestPurchase: 10000 }
  - { id: minor-city, name: Minor city or orbital station, largestPurchase: 20000 }
  - { id: major-city, name: Major city or deep space station, largestPurchase: 50000 }
  - { id: metropolis, name: Metropolis or pirate mega station, largestPurchase: 200000 }
  - { id: hub, name: Hub or galactic exchange, largestPurchase: 1000000 }

# p. 40
quality:
  - { quality: -5, priceFactor: 0.5 }
  - { quality: 0, priceFactor: 1 }
  - { quality: 5, priceFactor: 20 }
  - { quality: 10, priceFactor: 50 }
  - { quality: 15, priceFactor: 100 }
  - { quality: 20, priceFactor: 200 }

# p. 70
technologyPrices: { new: 10, used: 5, crafted: 1 }

# p. 70, R124. Hours are for each tech point, and credits for each tech point squared.
workshop:
  check: 80
  repair: { skill: repair, hours: 1, credits: 1 }
  craft:
    skills: [technology, science, forging]
    hours: 2
    quickenedBy: prototype-development
    timeShares: [1, 0.5, 0.25]

# p. 30
underFire:
  - { skill: computers, name: Hacking under fire, penalty: -80, liftedBy: hacks-under-fire }
  - { skill: repair, name: Repairing under fire, penalty: -80, liftedBy: repairs-under-fire }

# p. 42, R130
rechargedCellExplodesFrom: 51

# Distances from p. 18, reloading from p. 51.
rangeBands:
  - { id: short, name: Short, metres: 2, reload: 1 }
  - { id: medium, name: Medium, metres: 5, reload: 2 }
  - { id: long, name: Long, metres: 10, reload: 3 }
  - { id: extreme, name: Extreme, metres: 20, reload: 4 }

# p. 18
rangePenalties: [0, -50, -100, -150, -200]

# p. 18
senses:
  - { id: sight, name: Sight, band: extreme, perception: range-perception }
  - { id: hearing, name: Hearing, band: extreme, perception: hearing-perception }
  - { id: smell, name: Smell, band: short, perception: smell-perception }

# p. 57
weaponClasses:
  - { id: pistol, name: Pistol }
  - { id: rifle, name: Rifle }
  - { id: energy, name: Energy }
  - { id: heavy, name: Heavy }
  - { id: blade, name: Blade }
  - { id: unarmed, name: Unarmed }
  - { id: blunt, name: Blunt }
  - { id: polearm, name: Polearm }

# p. 85. The scores' costs are the core rules' Table 81.
robots:
  minds:
    - { check: 80, points: 100 }
    - { check: 120, points: 150 }
    - { check: 160, points: 200 }
    - { check: 200, points: 250 }
    - { check: 240, points: 300 }
    - { check: 280, points: 400 }
    - { check: 320, points: 500 }
    - { check: 360, points: 600 }
  scoreCosts: [1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 30, 40, 50, 60]
  abilityCost: 2
  hackingPerWillpower: 2
  # Ours (R165).
  repairs: { component: 120, bodywork: 80, life: 20, hours: 1 }
  timeShares: [1, 0.5, 0.25]

# pp. 20-29
archetypes:
  - { id: military, name: Military }
  - { id: scoundrel, name: Scoundrel }
  - { id: cybernetic, name: Cybernetic }
  - { id: genetic, name: Genetic }
  - { id: specialist, name: Specialist }

# pp. 56 and 63
armour:
  improvementRequirement: 10
  barrierPerAt: 10
  superHeavyAbove: 200
  superHeavyPenalty: -40
  superHeavyMovement: -2

# pp. 19 and 50-52. Off-hand attacks, repeated defences, counterattacks and criticals are from the core rules.
combat:
  cover:
    - { id: half, name: Half, penalty: -40 }
    - { id: three-quarters, name: 3/4, penalty: -60 }
    - { id: nine-tenths, name: 9/10, penalty: -100 }
  changedTarget: -25
  offHand: -40
  takingFire: { each: -10, most: -100 }
  repeatedDefences: [0, -30, -50, -70, -90]
  burst: { eachMetre: -20, widest: 10 }
  fullAutomatic: { penalty: -40, clipShare: 0.5, shotsEachMetre: 3 }
  physicalTypes: [cut, impact, thrust]
  usualTypes: { firearm: thrust, melee: cut }
  electrical: { type: electricity, special: stun }
  counterattack: { share: 0.5, step: 5, most: 150 }
  knockDown: { weakHit: -3, prone: 3, thrown: 6 }
  criticals:
    share: 0.5
    vitalShare: 0.1
    halvedAbove: 200
    bonuses: [critical]
    fades: 5
    results:
      - { from: 1, lasts: 0 }
      - { from: 51, lasts: 0.5, isLocated: true }
      - { from: 101, lasts: 0.5, isLocated: true, maims: true }
      - from: 151
        lasts: 0.5
        isLocated: true
        maims: true
        knocksOut: true
        note: Unconscious, and dead in Constitution minutes without aid.
  fumbles:
    - { upTo: 40, name: Only the fumble }
    - upTo: 60
      name: Jam
      note: It will not fire until an action and a Moderate Repair check clear it.
      repair: { check: 80 }
    - upTo: 80
      name: Break
      note: It needs parts worth a tenth of its price, and a Difficult Repair check.
      repair: { check: 120, harderByQuality: true, priceShare: 0.1 }
    - upTo: 100
      name: Explode
      note: It is destroyed, and attacks everyone within 3 m at 180 as an Overloaded Power Source.
      explodes: { as: overloaded-power-source, attack: 180 }

# R145. Ours: about what a level gives a player character.
creatureStep: { combat: 15, initiative: 5, resistance: 5, skill: 10, lifeShare: 0.1, most: 5 }
