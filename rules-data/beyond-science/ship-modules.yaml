- id: single-pulse-engine
  name: Single Pulse Engine
  page: 35
  role: engine
  slots: 1
  price: 10000
  power: 1
  gives: 40
  rulings: [R45, R64]
  summary: The cheapest engine, which only the smallest ships get much from.
- id: twin-pulse-engine
  name: Twin Pulse Engine
  page: 35
  role: engine
  slots: 2
  price: 25000
  power: 2
  gives: 60
  rulings: [R45, R64]
  summary: A modest engine for fighters and shuttles.
- id: impulse-engine
  name: Impulse Engine
  page: 35
  role: engine
  slots: 3
  price: 60000
  power: 3
  gives: 80
  rulings: [R45, R64]
  summary: The usual engine for a ship that a crew lives in.
- id: flow-engine
  name: Flow Engine
  page: 35
  role: engine
  slots: 4
  price: 150000
  power: 4
  gives: 100
  rulings: [R45, R64]
  summary: A fast engine that keeps even a cruiser moving.
- id: splash-engine
  name: Splash Engine
  page: 35
  role: engine
  slots: 5
  price: 400000
  power: 5
  gives: 120
  rulings: [R45, R64]
  summary: The fastest engine. Your GM decides whether it can push a small ship past the speed of light.
- id: f-type-fold
  name: F-Type Fold
  page: 33
  role: fold
  slots: 4
  price: 10000
  gives: 750
  rulings: [R45, R64]
  summary: The smallest and cheapest way to cross between stars.
- id: a-type-fold
  name: A-Type Fold
  page: 33
  role: fold
  slots: 5
  price: 50000
  gives: 1000
  rulings: [R45, R64]
  summary: A better fold drive for one more slot.
- id: s-type-fold
  name: S-Type Fold
  page: 33
  role: fold
  slots: 7
  price: 120000
  gives: 1250
  rulings: [R45, R64]
  summary: A fold drive for ships that trade on their speed.
- id: x-type-fold
  name: X-Type Fold
  page: 33
  role: fold
  slots: 9
  price: 250000
  gives: 1500
  rulings: [R45, R64]
  summary: A bulky fold drive, twice as fast as the cheapest.
- id: m-type-fold
  name: M-Type Fold
  page: 33
  role: fold
  slots: 11
  price: 600000
  gives: 2000
  rulings: [R45, R64]
  summary: The fastest fold drive on open sale.
- id: fusion-reactor
  name: Fusion Reactor
  tags: [power-source]
  page: 35
  role: reactor
  price: 15000
  gives: 2
  rulings: [R47]
  summary: Powers everything else aboard, and gives more for each slot. It is a vital point.
- id: life-support
  name: Life Support
  page: 35
  role: life-support
  price: 2000
  power: 1
  gives: 5
  rulings: [R47, R65]
  summary: Air and warmth for five people, doubled by each further slot.
- id: living-quarters
  name: Living Quarters
  page: 35
  role: quarters
  price: 3000
  gives: 1
  rulings: [R47, R65]
  summary: A berth for one person on a long trip, doubled by each further slot.
- id: ship-weapon-system
  name: Weapon System
  page: 35
  role: weapon
  price: 6000
  power: 1
  rulings: [R48, R66]
  summary: A mount for one firearm, which you buy separately. A larger mount hits harder.
- id: ship-tech-array
  name: Tech Array
  page: 35
  role: array
  price: 10000
  power: 1
  rulings: [R48, R67]
  summary: Runs one technology and its upgrades, such as a shield, for the whole ship. A larger ship needs a larger array.
- id: facility
  name: Facility
  page: 35
  role: facility
  slots: 1
  price: 6000
  rulings: [R47]
  summary: A room with a purpose, such as a medical bay or a workshop.
