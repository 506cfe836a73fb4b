# On the opposed check of a defender, for each level of the technique that they lack (T21).
perLevelBelow: -2
# When you are plugged into a ship or vehicle that has them.
bonuses:
  - { id: countermeasures, name: 'Vehicle with chaff, flares, decoys or jammers', modifier: 2 }
  - { id: ai, name: Vehicle with an AI, modifier: 2 }
actions:
  - id: degrade
    name: Degrade communications
    dc: 12
    summary: Enemies cannot call for help, and can work together only within earshot.
  - id: inhibit
    name: Inhibit control signals
    dc: 18
    summary: Drones, mechs and automated weapons get no new orders and cannot work together. Those on standby stay so unless attacked.
  - id: jam
    name: Jam sensors
    dc: 23
    summary: Sensors give no bonus, and their targets have quarter cover or concealment.
    penalties:
      - { id: guided-weapons, name: Guided weapons, modifier: -2 }
      - { id: spotting, name: Spotting by sensor, modifier: -4 }
  - id: false-signals
    name: False signals
    dc: 23
    instant: true
    follows: bluff
    summary: You then bluff to give false orders, against Sense Motive or a machine's Computer Use. Machines will not attack their own side.
