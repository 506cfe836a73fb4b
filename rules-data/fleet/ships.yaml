# Ours, not the book’s: it has frames and modules, but no finished ship (R188).
- id: orbital-shuttle
  level: 0
  grade: mook
  tags: [Civilian]
  summary: An unarmed ferry with nine passengers who would like to be elsewhere.
  ship:
    name: Orbital shuttle
    notes: Something to escort, rescue or hijack. It evades, and calls for help.
    frame: planetary-shuttle
    crew: 10
    pilot: { name: Civilian pilot, figures: { piloting: 70, defence: 40, initiative: 45, attack: 20 } }
    modules:
      - { id: twin-pulse-engine }
      - { id: fusion-reactor, size: 2 }
      - { id: life-support, size: 2 }
- id: drone-fighter
  level: 1
  grade: mook
  tags: [Navy, Drone, Fighter]
  summary: A gun and an engine, with a computer where the seat was.
  ship:
    name: Drone fighter
    notes: Comes in fours from a drone host. It never evades and never retreats.
    frame: snub-fighter
    crew: 0
    pilot: { name: Flight computer, figures: { piloting: 70, defence: 60, initiative: 55, attack: 70 } }
    modules:
      - { id: twin-pulse-engine }
      - { id: fusion-reactor, size: 2 }
      - { id: ship-weapon-system, weapon: { id: mg } }
- id: snub-fighter
  level: 2
  grade: regular
  tags: [Pirate, Fighter]
  summary: 'One seat, one gun and no way to fold: its base is never far off.'
  ship:
    name: Snub fighter
    notes: Hunts in pairs. One starts a dogfight while the other shoots at the engine.
    frame: snub-fighter
    pilot: { name: Pirate pilot, figures: { piloting: 110, defence: 95, initiative: 65, attack: 105 } }
    modules:
      - { id: twin-pulse-engine }
      - { id: fusion-reactor, size: 2, quality: 5 }
      - { id: life-support }
      - { id: ship-weapon-system, weapon: { id: hmg } }
- id: interceptor
  level: 5
  grade: regular
  tags: [Navy, Fighter]
  summary: Built to catch a ship before it is out of the gravity well.
  ship:
    name: Interceptor
    notes: Cripples the engine, and then waits for something larger to arrive.
    frame: heavy-fighter
    pilot: { name: Navy pilot, figures: { piloting: 160, defence: 135, initiative: 85, attack: 145 } }
    modules:
      - { id: impulse-engine }
      - { id: fusion-reactor, size: 3, quality: 5 }
      - { id: life-support }
      - { id: ship-weapon-system, mount: enormous, quality: 5, weapon: { id: beam-rifle } }
- id: bomber
  level: 4
  grade: regular
  tags: [Navy]
  summary: Four fusion bombs, and a tail gunner to see that they arrive.
  ship:
    name: Bomber
    notes: Makes straight for the largest ship, and goes home when the rack is empty.
    frame: bomber
    crew: 2
    pilot: { name: Navy pilot, figures: { piloting: 120, defence: 105, initiative: 60, attack: 125 } }
    modules:
      - { id: twin-pulse-engine }
      - { id: fusion-reactor, size: 3 }
      - { id: life-support }
      - { id: ship-weapon-system, mount: enormous, weapon: { id: fusion-bomb, quantity: 4 } }
      - { id: ship-weapon-system, weapon: { id: mg }, gunner: { name: Tail gunner, figures: { attack: 110 } } }
- id: police-cutter
  level: 4
  grade: elite
  tags: [Police]
  summary: Fast, shielded, and curious about your manifest.
  ship:
    name: Police cutter
    notes: Hails first. It shoots at engines and guns, since it wants the crew alive.
    frame: yacht
    crew: 6
    pilot: { name: Police pilot, figures: { piloting: 135, defence: 115, initiative: 70, attack: 100 } }
    engineer: { name: Engineer, figures: { repair: 110, computers: 100 } }
    operator: { name: Array operator, figures: { computers: 100 } }
    modules:
      - { id: flow-engine }
      - { id: fusion-reactor, size: 4 }
      - { id: life-support, size: 2 }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: energy-rifle }
        gunner: { name: Bow gunner, figures: { attack: 130 } }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: hmg }
        gunner: { name: Turret gunner, figures: { attack: 120 } }
      - { id: ship-tech-array, technology: [{ id: personal-shield }] }
      - { id: facility, name: Cells }
- id: pirate-raider
  level: 3
  grade: elite
  tags: [Pirate]
  summary: A stolen yacht with guns where the sun deck was.
  ship:
    name: Pirate raider
    notes: 'Wants the cargo whole: it shoots out the engine and boards. It folds away at half its life.'
    frame: yacht
    crew: 8
    pilot: { name: Pirate pilot, figures: { piloting: 125, defence: 105, initiative: 70, attack: 100 } }
    engineer: { name: Engineer, figures: { repair: 90, computers: 80 } }
    modules:
      - { id: impulse-engine }
      - { id: f-type-fold }
      - { id: fusion-reactor, size: 3 }
      - { id: life-support, size: 2 }
      - { id: living-quarters, size: 4 }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: hmg }
        gunner: { name: Bow gunner, figures: { attack: 125 } }
      - { id: ship-weapon-system, weapon: { id: mg }, gunner: { name: Turret gunner, figures: { attack: 105 } } }
- id: smugglers-runner
  level: 5
  grade: regular
  tags: [Criminal]
  summary: Mostly engine, with a stealth field for the rest.
  ship:
    name: Smuggler’s runner
    notes: Hides if it can and runs if it cannot. It dumps the cargo before it surrenders.
    frame: yacht
    crew: 4
    pilot: { name: Smuggler pilot, figures: { piloting: 170, defence: 135, initiative: 85, attack: 110 } }
    engineer: { name: Engineer, figures: { repair: 130, computers: 120 } }
    operator: { name: Array operator, figures: { computers: 120 } }
    modules:
      - { id: flow-engine }
      - { id: f-type-fold }
      - { id: fusion-reactor, size: 4 }
      - { id: life-support }
      - { id: living-quarters, size: 3 }
      - { id: ship-tech-array, technology: [{ id: stealth-field-generator }] }
      - { id: ship-weapon-system, weapon: { id: hmg }, gunner: { name: Gunner, figures: { attack: 120 } } }
- id: merchant-freighter
  level: 2
  grade: regular
  tags: [Civilian]
  summary: Six crew, a full hold and one gun that the insurers asked for.
  ship:
    name: Merchant freighter
    notes: Reroutes power to the engine and runs for the edge of the well. It gives up once it cannot move.
    frame: freighter
    crew: 6
    pilot: { name: Civilian pilot, figures: { piloting: 100, defence: 75, initiative: 50, attack: 60 } }
    engineer: { name: Engineer, figures: { repair: 110, computers: 100 } }
    operator: { name: Array operator, figures: { computers: 80 } }
    modules:
      - { id: impulse-engine }
      - { id: a-type-fold }
      - { id: fusion-reactor, size: 3 }
      - { id: life-support, size: 2 }
      - { id: living-quarters, size: 4 }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: mg }
        gunner: { name: Gunner, figures: { attack: 85 } }
      - { id: ship-tech-array, technology: [{ id: personal-shield }] }
      - { id: facility, name: Workshop }
      - { id: facility, name: Medical bay }
- id: missile-ship
  level: 6
  grade: elite
  tags: [Navy]
  summary: Two giant launchers with a thin ship round them.
  ship:
    name: Missile ship
    notes: Fires broadsides, and staggers its reloads. It has no shield, so it keeps an escort.
    frame: missile-ship
    crew: 8
    pilot: { name: Navy pilot, figures: { piloting: 140, defence: 125, initiative: 70, attack: 110 } }
    engineer: { name: Engineer, figures: { repair: 130, computers: 120 } }
    modules:
      - { id: impulse-engine }
      - { id: f-type-fold }
      - { id: fusion-reactor, size: 4 }
      - { id: life-support, size: 2 }
      - { id: living-quarters, size: 4 }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: rpg }
        gunner: { name: Port gunner, figures: { attack: 165 } }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: rpg }
        gunner: { name: Starboard gunner, figures: { attack: 165 } }
- id: drone-host
  level: 6
  grade: elite
  tags: [Navy, Drone]
  summary: A slow, shielded hive that lets its drones do the fighting.
  ship:
    name: Drone host
    notes: Add four drone fighters, and four more when those are gone. Its own guns are for whatever gets through.
    frame: drone-host
    crew: 16
    pilot: { name: Navy pilot, figures: { piloting: 130, defence: 120, initiative: 65, attack: 100 } }
    engineer: { name: Engineer, figures: { repair: 150, computers: 140 } }
    operator: { name: Array operator, figures: { computers: 160 } }
    modules:
      - { id: flow-engine }
      - { id: a-type-fold }
      - { id: fusion-reactor, size: 5 }
      - { id: life-support, size: 3 }
      - { id: living-quarters, size: 5 }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: beam-rifle }
        gunner: { name: Dorsal gunner, figures: { attack: 150 } }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: hmg }
        gunner: { name: Ventral gunner, figures: { attack: 150 } }
      - id: ship-tech-array
        technology: [{ id: personal-shield }, { id: shield-capacitor }, { id: shield-regenerator }]
      - { id: facility, name: Drone bay }
      - { id: facility, name: Workshop }
- id: assault-frigate
  level: 7
  grade: boss
  tags: [Navy]
  summary: What a navy sends when a cutter has not come back.
  ship:
    name: Assault frigate
    notes: Beats down the shield, rams if it must, and sends marines across.
    frame: assault-ship
    crew: 16
    pilot: { name: Navy pilot, figures: { piloting: 175, defence: 160, initiative: 85, attack: 140 } }
    engineer: { name: Engineer, figures: { repair: 160, computers: 150 } }
    operator: { name: Array operator, figures: { computers: 150 } }
    modules:
      - { id: flow-engine }
      - { id: a-type-fold }
      - { id: fusion-reactor, size: 5 }
      - { id: life-support, size: 3 }
      - { id: living-quarters, size: 5 }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: heavy-aar }
        gunner: { name: Bow gunner, figures: { attack: 190 } }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: beam-rifle }
        gunner: { name: Turret gunner, figures: { attack: 180 } }
      - id: ship-tech-array
        technology: [{ id: personal-shield }, { id: shield-projector }, { id: shield-capacitor }]
      - { id: facility, name: Armoury }
- id: capital-ship
  level: 10
  grade: boss
  tags: [Navy]
  summary: Five hundred crew and a fleet’s pride. The sensible plan is to be somewhere else.
  ship:
    name: Capital ship
    notes: Too large to dogfight. A small ship’s hope is to put out its engine and run.
    frame: capital-ship
    crew: 500
    pilot: { name: Navy pilot, figures: { piloting: 210, defence: 190, initiative: 95, attack: 160 } }
    engineer: { name: Engineer, figures: { repair: 210, computers: 200 } }
    operator: { name: Array operator, figures: { computers: 200 } }
    modules:
      - { id: splash-engine }
      - { id: x-type-fold }
      - { id: fusion-reactor, size: 8 }
      - { id: life-support, size: 8 }
      - { id: living-quarters, size: 10 }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: heavy-aar, quality: 5 }
        gunner: { name: Port gunner, figures: { attack: 230 } }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: heavy-aar, quality: 5 }
        gunner: { name: Starboard gunner, figures: { attack: 230 } }
      - id: ship-weapon-system
        mount: giant
        weapon: { id: beam-rifle, quality: 5 }
        gunner: { name: Bow gunner, figures: { attack: 230 } }
      - id: ship-weapon-system
        mount: enormous
        weapon: { id: hmg }
        gunner: { name: Flak gunner, figures: { attack: 200 } }
      - id: ship-tech-array
        technology:
          [
            { id: personal-shield },
            { id: shield-projector },
            { id: shield-projector },
            { id: shield-capacitor },
            { id: shield-capacitor },
            { id: shield-capacitor },
            { id: shield-regenerator },
            { id: shield-regenerator },
          ]
      - { id: facility, name: Fighter bay }
      - { id: facility, name: Hospital }
      - { id: facility, name: Flag bridge }
