# pp. 32 and 36 (R46). A body is a row of the core rules' sizes, or one of the two that page 36 adds to them.
sizes:
  - { id: super-light, name: Super-Light, body: big, drag: 10, arraySlots: 1, vectoredThrust: true }
  - { id: light, name: Light, body: enormous, drag: 20, arraySlots: 2, vectoredThrust: true }
  - { id: heavy, name: Heavy, body: giant, drag: 30, arraySlots: 3, vectoredThrust: true }
  - { id: frigate, name: Frigate, body: colossal, drag: 40, arraySlots: 4, vectoredThrust: true }
  - id: cruiser
    name: Cruiser
    body: { unarmed: 80, naturalWeapon: 160, initiative: -40, area: 50, lifeMultiple: 25, armour: 12 }
    drag: 50
    arraySlots: 5
    vectoredThrust: false
  - id: battleship
    name: Battleship
    body: { unarmed: 100, naturalWeapon: 200, initiative: -60, area: 100, lifeMultiple: 30, armour: 14 }
    drag: 60
    arraySlots: 6
    vectoredThrust: false

# p. 35 (R48)
mounts:
  - { id: medium, name: Medium, slots: 1, factor: 1 }
  - { id: enormous, name: Enormous, slots: 3, factor: 1.5 }
  - { id: giant, name: Giant, slots: 4, factor: 2 }

# p. 32
crawl: { below: 10, speed: 5 }

# p. 36
resistance: 25
leastLift: 10
greatestCargo: 1,000,000 t

# p. 68
shieldMultiple: 10

# p. 9
allowance: { advantage: signature-starship, credits: [2000000, 5000000], techPoints: [5, 10], per: 10 }

# pp. 32-33 (R64)
wells:
  - { id: small-moon, name: Small moon, radius: 1 round, seconds: 3 }
  - { id: large-moon, name: Large moon, radius: 2 rounds, seconds: 6 }
  - { id: planetoid, name: Planetoid, radius: 3 rounds, seconds: 9 }
  - { id: planet, name: Life-bearing planet, radius: 4 rounds, seconds: 12 }
  - { id: gas-giant, name: Gas giant, radius: 5 rounds, seconds: 15 }
  - { id: small-star, name: Small star, radius: 1 minute, seconds: 60 }
  - { id: medium-star, name: Medium star, radius: 2 minutes, seconds: 120 }
  - { id: large-star, name: Large star, radius: 3 minutes, seconds: 180 }
  - { id: giant-star, name: Giant star, radius: 4 minutes, seconds: 240 }
  - { id: neutron-star, name: Neutron star, radius: d50 minutes, seconds: 1530, die: 50 }
  - { id: black-hole, name: Black hole, radius: d100 minutes, seconds: 3030, die: 100 }

# Ours (R185, R186)
chase:
  metres: 100
  starts:
    - { share: 0, name: At the surface }
    - { share: 25, name: A quarter out }
    - { share: 50, name: Halfway out }
    - { share: 75, name: Three quarters out }
    - { share: 100, name: Clear of the well }
  usual: { well: planet, share: 50, gap: 50, speed: 60 }

# p. 38 (R69)
targeting:
  - { upTo: 4.99, penalty: -100 }
  - { upTo: 10, penalty: -80 }
  - { upTo: 25, penalty: -60 }
  - { upTo: 100, penalty: -40 }
criticals: { engine: { per: 10, loses: 10 }, airHours: 24, hull: { per: 20, hazard: vacuum } }

# Ours (R182, R183)
repairs: { perSlot: 10, most: 40, dock: 100 }

# p. 37 (R179 to R181)
rerouting:
  skills: [computers, repair]
  check: 40
  steps: 2
  starved: 0.5
  shieldBoost: 2
  engineBoost: 10
  risk: 5
  minutes: 60
  lifeSupport: The crew barely survive, for 24 hours

# p. 31
trade: { cost: 30, gain: 10, times: 3 }
surprisedFrom: 40
turns:
  - { degrees: 45, target: 80 }
  - { degrees: 90, target: 120 }
  - { degrees: 135, target: 140 }
  - { degrees: 180, target: 180 }

readyMade:
  - id: gadfly
    name: Gadfly
    summary: A militia fighter, sold off with its guns still warm. It cannot fold, so someone must give it a lift.
    choices:
      frame: heavy-fighter
      modules:
        - { id: twin-pulse-engine }
        - { id: fusion-reactor, size: 2 }
        - { id: life-support }
        - { id: ship-weapon-system, mount: enormous, weapon: { id: hmg }, gunner: { owner: true } }
  - id: honest-margin
    name: Honest Margin
    summary: A tramp freighter on her fifth owner and third name, with bunks for four and one gun for arguments.
    choices:
      frame: small-freighter
      crew: 4
      modules:
        - { id: twin-pulse-engine }
        - { id: f-type-fold }
        - { id: fusion-reactor, size: 2 }
        - { id: life-support }
        - { id: living-quarters, size: 3 }
        - { id: ship-weapon-system, weapon: { id: mg } }
        - { id: facility, name: Workshop }
        - { id: facility, name: Medical bay }
  - id: second-opinion
    name: Second Opinion
    summary: A surgeon's pleasure yacht, lost at cards and refitted with a shield and a beam cannon.
    choices:
      frame: yacht
      crew: 4
      modules:
        - { id: impulse-engine }
        - { id: f-type-fold }
        - { id: fusion-reactor, size: 3 }
        - { id: life-support }
        - { id: living-quarters, size: 3 }
        - { id: ship-weapon-system, mount: enormous, weapon: { id: beam-rifle } }
        - { id: ship-tech-array, technology: [{ id: personal-shield }, { id: shield-capacitor }] }
