# What an environment can be extreme in, and so what gear can resist.
types:
  - { id: heat, name: Heat }
  - { id: cold, name: Cold }
  - { id: radiation, name: Radiation }
  - { id: toxin, name: Toxin }
  - { id: acid, name: Acid }
  - { id: electricity, name: Electricity }
  - { id: pressure, name: Pressure }

# S3
vacuum: { type: cold, minutes: 1 }
# The FORT rolls of those who are asphyxiating or dying.
risingRoll: { first: 3, rises: 1 }
# S7
decompression: { target: 10, radiusTimes: 2 }
radiation:
  type: radiation
  minutes: 10
  symptoms: [{ id: sick, name: Sick }, { id: fatigued, name: Fatigued }, { id: burns, name: Unexplained burns }]
# A hit that costs this much VIT wounds.
woundsAt: 2
# S9
guns: { driftFeet: 5, warpAfter: 3 }
