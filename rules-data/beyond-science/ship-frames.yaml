- id: personal-shuttle
  name: Personal Shuttle
  page: 34
  size: super-light
  price: 15000
  manoeuvre: 9
  mass: 11
  slots: 4
  rulings: [R46, R47]
  summary: The cheapest and nimblest hull, with room for little but an engine and air.
- id: escape-pod
  name: Escape Pod
  page: 34
  size: super-light
  price: 20000
  manoeuvre: 8
  mass: 12
  slots: 4
  rulings: [R46, R47]
  summary: A tough little shell for getting away from a wreck.
- id: snub-fighter
  name: Snub Fighter
  page: 34
  size: super-light
  price: 30000
  manoeuvre: 8
  mass: 12
  slots: 5
  rulings: [R46, R47]
  summary: The smallest hull with room to spare for a gun.
- id: planetary-shuttle
  name: Planetary Shuttle
  page: 34
  size: light
  price: 25000
  manoeuvre: 7
  mass: 13
  slots: 6
  rulings: [R46, R47]
  summary: A cheap ferry between the ground and orbit.
- id: heavy-fighter
  name: Heavy Fighter
  page: 34
  size: light
  price: 50000
  manoeuvre: 7
  mass: 13
  slots: 8
  rulings: [R46, R47]
  summary: A fighter that can carry a shield or a second gun.
- id: bomber
  name: Bomber
  page: 34
  size: light
  price: 60000
  manoeuvre: 7
  mass: 13
  slots: 10
  rulings: [R46, R47]
  summary: The roomiest light hull, built round one big weapon or a rack of bombs.
- id: small-freighter
  name: Small Freighter
  page: 34
  size: heavy
  price: 200000
  manoeuvre: 6
  mass: 14
  slots: 15
  rulings: [R46, R47]
  summary: The cheapest hull in which a small crew can live and fold between stars.
- id: yacht
  name: Yacht
  page: 34
  size: heavy
  price: 360000
  manoeuvre: 6
  mass: 14
  slots: 20
  rulings: [R46, R47]
  summary: Room for a party, a fold drive, a gun and a shield.
- id: missile-ship
  name: Missile Ship
  page: 34
  size: frigate
  price: 520000
  manoeuvre: 5
  mass: 15
  slots: 25
  rulings: [R46, R47]
  summary: A small warship with space for several large mounts.
- id: freighter
  name: Freighter
  page: 34
  size: frigate
  price: 600000
  manoeuvre: 5
  mass: 15
  slots: 30
  rulings: [R46, R47]
  summary: A working hauler with space for a full crew.
- id: assault-ship
  name: Assault Ship
  page: 34
  size: frigate
  price: 720000
  manoeuvre: 4
  mass: 16
  slots: 35
  rulings: [R46, R47]
  summary: The toughest frigate, made to carry troops into a fight.
- id: drone-host
  name: Drone Host
  page: 34
  size: cruiser
  price: 800000
  manoeuvre: 3
  mass: 17
  slots: 40
  vectoredThrust: true
  rulings: [R46, R47, R68]
  summary: The smallest cruiser, a slow base for lesser craft.
- id: commercial-freighter
  name: Commercial Freighter
  page: 34
  size: cruiser
  price: 1200000
  manoeuvre: 3
  mass: 17
  slots: 60
  rulings: [R46, R47]
  summary: A bulk hauler for the main trade routes.
- id: blockade-runner
  name: Blockade Runner
  page: 34
  size: cruiser
  price: 1600000
  manoeuvre: 2
  mass: 18
  slots: 80
  rulings: [R46, R47]
  summary: The largest cruiser, heavy enough to push through a picket.
- id: super-freighter
  name: Super Freighter
  page: 34
  size: battleship
  price: 5000000
  manoeuvre: 1
  mass: 19
  slots: 100
  rulings: [R46, R47]
  summary: A vast hauler that can supply a colony in one trip.
- id: carrier
  name: Carrier
  page: 34
  size: battleship
  price: 6000000
  manoeuvre: 1
  mass: 19
  slots: 120
  rulings: [R46, R47]
  summary: A mobile port for a fleet's fighters.
- id: capital-ship
  name: Capital Ship
  page: 34
  size: battleship
  price: 10000000
  manoeuvre: 1
  mass: 20
  slots: 200
  rulings: [R46, R47]
  summary: The greatest hull there is, and the heart of a navy.
