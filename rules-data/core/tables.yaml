# Values 1 to 20. Speeds are per round.
byValue:
  - { modifier: -30, life: 5, regeneration: 0, speed: under 1 m, freeLoad: under 1 kg, maxLoad: 1 kg }
  - { modifier: -20, life: 20, regeneration: 0, speed: 4 m, freeLoad: 5 kg, maxLoad: 10 kg }
  - { modifier: -10, life: 40, regeneration: 1, speed: 8 m, freeLoad: 10 kg, maxLoad: 20 kg }
  - { modifier: -5, life: 55, regeneration: 1, speed: 15 m, freeLoad: 15 kg, maxLoad: 40 kg }
  - { modifier: 0, life: 70, regeneration: 1, speed: 20 m, freeLoad: 25 kg, maxLoad: 60 kg }
  - { modifier: 5, life: 85, regeneration: 1, speed: 22 m, freeLoad: 40 kg, maxLoad: 120 kg }
  - { modifier: 5, life: 95, regeneration: 1, speed: 25 m, freeLoad: 60 kg, maxLoad: 180 kg }
  - { modifier: 10, life: 110, regeneration: 2, speed: 28 m, freeLoad: 80 kg, maxLoad: 260 kg }
  - { modifier: 10, life: 120, regeneration: 2, speed: 32 m, freeLoad: 100 kg, maxLoad: 350 kg }
  - { modifier: 15, life: 135, regeneration: 3, speed: 35 m, freeLoad: 150 kg, maxLoad: 420 kg }
  - { modifier: 20, life: 150, regeneration: 4, speed: 40 m, freeLoad: 200 kg, maxLoad: 600 kg }
  - { modifier: 20, life: 160, regeneration: 5, speed: 50 m, freeLoad: 350 kg, maxLoad: 1 t }
  - { modifier: 25, life: 175, regeneration: 6, speed: 80 m, freeLoad: 1 t, maxLoad: 3 t }
  - { modifier: 25, life: 185, regeneration: 7, speed: 150 m, freeLoad: 5 t, maxLoad: 25 t }
  - { modifier: 30, life: 200, regeneration: 8, speed: 250 m, freeLoad: 15 t, maxLoad: 100 t }
  - { modifier: 35, life: 215, regeneration: 9, speed: 500 m, freeLoad: 100 t, maxLoad: 500 t }
  - { modifier: 35, life: 225, regeneration: 10, speed: 1 km, freeLoad: 500 t, maxLoad: '2,500 t' }
  - { modifier: 40, life: 240, regeneration: 11, speed: 5 km, freeLoad: '1,000 t', maxLoad: '10,000 t' }
  - { modifier: 40, life: 250, regeneration: 12, speed: 25 km, freeLoad: '10,000 t', maxLoad: '150,000 t' }
  - { modifier: 45, life: 265, regeneration: 12, speed: unlimited, freeLoad: unlimited, maxLoad: unlimited }

actions:
  - { upTo: 10, actions: 1 }
  - { upTo: 14, actions: 2 }
  - { upTo: 19, actions: 3 }
  - { upTo: 22, actions: 4 }
  - { upTo: 25, actions: 5 }
  - { upTo: 28, actions: 6 }
  - { upTo: 31, actions: 8 }
  - { upTo: 32, actions: 10 }

fatigue:
  - { left: 0, penalty: -120 }
  - { left: 1, penalty: -80 }
  - { left: 2, penalty: -40 }
  - { left: 3, penalty: -20 }
  - { left: 4, penalty: -10 }

# Levels 0 to 20.
regeneration:
  - { life: 0, per: day, fades: 0, fadesPer: day }
  - { life: 10, active: 5, per: day, fades: 5, fadesPer: day }
  - { life: 20, active: 10, per: day, fades: 5, fadesPer: day }
  - { life: 30, active: 15, per: day, fades: 5, fadesPer: day }
  - { life: 40, active: 20, per: day, fades: 10, fadesPer: day }
  - { life: 50, active: 25, per: day, fades: 10, fadesPer: day, extra: Wounds leave no scars. }
  - { life: 75, active: 30, per: day, fades: 15, fadesPer: day, extra: You do not bleed. }
  - {
      life: 100,
      active: 50,
      per: day,
      fades: 20,
      fadesPer: day,
      extra: A cleanly severed limb can be reattached.,
      limbs: true,
    }
  - { life: 250, active: 100, per: day, fades: 25, fadesPer: day }
  - {
      life: 500,
      active: 200,
      per: day,
      fades: 30,
      fadesPer: day,
      extra: You stabilise automatically when dying.,
      gift: stabilises,
    }
  - { life: 1, per: minute, fades: 40, fadesPer: day }
  - { life: 2, per: minute, fades: 50, fadesPer: day, extra: Any severed limb can be reattached., limbs: true }
  - { life: 5, per: minute, fades: 5, fadesPer: hour }
  - { life: 10, per: minute, fades: 10, fadesPer: hour }
  - { life: 1, per: round, fades: 15, fadesPer: hour }
  - { life: 5, per: round, fades: 20, fadesPer: hour, extra: Lost limbs grow back., limbs: true }
  - { life: 10, per: round, fades: 10, fadesPer: minute }
  - { life: 25, per: round, fades: 10, fadesPer: round }
  - { life: 50, per: round, fades: 25, fadesPer: round }
  - { life: 100, per: round, fadesPer: round }
  - { life: 250, per: round, fadesPer: round, extra: You suffer no physical criticals., gift: no-criticals }

secondsIn: { round: 3, minute: 60, hour: 3600, day: 86400 }

# R76, R77
effort: { bonus: 15, most: 2, regainedPer: hour }

# R76
characteristicChecks:
  tenCountsAs: 12
  difficulties:
    - { name: Simple, target: 6 }
    - { name: Normal, target: 10 }
    - { name: Complex, target: 15 }
    - { name: Extreme, target: 20 }

stabilising: { target: 120, penalty: -60 }

build:
  - { upTo: 2, height: 20-60 cm, weight: 5-15 kg }
  - { upTo: 3, height: 40-80 cm, weight: 10-20 kg }
  - { upTo: 4, height: 60-100 cm, weight: 20-30 kg }
  - { upTo: 5, height: 80-120 cm, weight: 20-50 kg }
  - { upTo: 6, height: 100-140 cm, weight: 30-50 kg }
  - { upTo: 7, height: 110-150 cm, weight: 30-60 kg }
  - { upTo: 8, height: 120-160 cm, weight: 35-70 kg }
  - { upTo: 9, height: 130-160 cm, weight: 40-80 kg }
  - { upTo: 10, height: 140-170 cm, weight: 40-90 kg }
  - { upTo: 11, height: 140-180 cm, weight: 50-100 kg }
  - { upTo: 12, height: 150-180 cm, weight: 50-120 kg }
  - { upTo: 13, height: 150-180 cm, weight: 50-140 kg }
  - { upTo: 14, height: 160-190 cm, weight: 50-150 kg }
  - { upTo: 15, height: 160-200 cm, weight: 60-180 kg }
  - { upTo: 16, height: 170-210 cm, weight: 70-220 kg }
  - { upTo: 17, height: 170-210 cm, weight: 80-240 kg }
  - { upTo: 18, height: 180-220 cm, weight: 90-260 kg }
  - { upTo: 19, height: 190-230 cm, weight: 100-280 kg }
  - { upTo: 20, height: 200-240 cm, weight: 110-320 kg }
  - { upTo: 21, height: 210-260 cm, weight: 120-450 kg }
  - { upTo: 22, height: 250 cm or more, weight: 400 kg or more }

keenPerception:
  - from: 13
    benefit: You cannot be dazzled. Darkness penalties are halved, or gone if you have Night Vision.
  - from: 16
    benefit: You sense your surroundings without sight. With a mastery in Notice or Search, you locate any foe who is neither invisible nor better at hiding.
  - from: 18
    benefit: You perceive in every direction at once.
  - from: 20
    benefit: You see through solid matter, see invisible forces, and gain +30 on all opposed actions.

difficulties:
  - { name: Routine, target: 20 }
  - { name: Easy, target: 40 }
  - { name: Moderate, target: 80 }
  - { name: Difficult, target: 120 }
  - { name: Very Difficult, target: 140 }
  - { name: Absurd, target: 180 }
  - { name: Almost Impossible, target: 240 }
  - { name: Impossible, target: 280 }
  - { name: Inhuman, target: 320 }
  - { name: Zen, target: 440 }

# The Rookie's 75 is from Beyond Science, p. 11.
experience:
  totals: [0, 100, 225, 375, 550, 750, 975, 1225, 1500, 1800, 2125, 2475, 2850, 3250, 3675]
  eachLater: 450
  rookie: 75

developmentPoints: { levelZero: 400, base: 500, perLevel: 100 }

classChange: { same: 20, shared: 40, different: 60 }

initiative: { extraAction: -25, surpriseLead: 150, ambushGuard: senses-danger }

# R98. Defence is the Dodge column. Within a ladder, the mildest comes first.
states:
  - id: surprised
    name: Surprised
    befallsVessels: true
    summary: Caught off guard, for one round.
    figures: { defence: -90, physical-skills: -90 }
    inOneAttack: [defender]
    offeredUnder: Position
    rounds: 1
  - id: flanked
    name: Flanked
    befallsVessels: true
    summary: The foe is at your side.
    figures: { attack: -10, defence: -30 }
    inOneAttack: [attacker, defender]
  - id: foe-behind
    name: Foe behind
    befallsVessels: true
    summary: The foe is at your back.
    figures: { attack: -30, defence: -80 }
    inOneAttack: [attacker, defender]
  - id: higher-ground
    name: Higher ground
    summary: You stand above the foe.
    figures: { attack: 20 }
    inOneAttack: [attacker]
  - id: prone
    name: Prone
    summary: On the ground, until you spend an action to stand.
    figures: { attack: -30, defence: -30, initiative: -10, physical-skills: -30 }
    offeredUnder: Position
    forFight: true
    ends: Stand up
  - id: at-mercy
    name: At mercy
    summary: A foe holds a weapon where you cannot avoid it.
    figures: { attack: -20, defence: -120, initiative: -50, physical-skills: -100 }
    offeredUnder: Position
    forFight: true
    ends: Get clear
  - id: charging
    name: Charging
    summary: Running at the foe, for one round.
    figures: { attack: 10, defence: -20 }
    inOneAttack: [attacker, defender]
    offeredUnder: Position
    rounds: 1
  - id: drawing
    name: Drawing a weapon
    summary: In the round in which you draw it.
    figures: { attack: -25, physical-skills: -25 }
    inOneAttack: [attacker]
    offeredUnder: Position
    rounds: 1
    liftedBy: draws-freely
  - id: flight
    name: Flying at 7–14
    summary: In the air, with a Flight of 7 to 14.
    figures: { attack: 10, defence: 10, initiative: 10 }
    ladder: flight
    endedBy: critical
    offeredUnder: Position
    forFight: true
    ends: Land
  - id: high-flight
    name: Flying at 15+
    summary: In the air, with a Flight of 15 or more.
    figures: { attack: 15, defence: 20, initiative: 10 }
    ladder: flight
    endedBy: critical
    offeredUnder: Position
    forFight: true
    ends: Land
  - id: partial-blindness
    name: Partial blindness
    befallsVessels: true
    summary: You can barely see, as through smoke.
    figures: { attack: -30, defence: -15, physical-skills: -30 }
    ladder: blindness
    inOneAttack: [attacker, defender]
    offeredUnder: Body
    ends: See again
  - id: total-blindness
    name: Total blindness
    befallsVessels: true
    summary: You see nothing, as through 6 m of smoke.
    figures: { attack: -100, defence: -80, physical-skills: -90 }
    ladder: blindness
    inOneAttack: [attacker, defender]
    offeredUnder: Body
    ends: See again
  - id: minor-paralysis
    name: Minor paralysis
    summary: Hampered, as when you hold someone.
    figures: { attack: -20, defence: -40, initiative: -20, physical-skills: -40 }
    ladder: paralysis
    offeredUnder: Body
    ends: Move freely
  - id: partial-paralysis
    name: Partial paralysis
    summary: Most of your body is held or numb.
    figures: { attack: -80, defence: -80, initiative: -30, physical-skills: -60 }
    ladder: paralysis
    offeredUnder: Body
    ends: Move freely
  - id: full-paralysis
    name: Full paralysis
    summary: You cannot move at all.
    figures: { attack: -200, defence: -200, initiative: -100, physical-skills: -200 }
    ladder: paralysis
    isFloor: true
    offeredUnder: Body
    ends: Move freely
  - id: stunned
    name: Stunned
    summary: You take no turn, but defend as usual.
    figures: {}
    offeredUnder: Body
    helpless: stunned
    ends: Shake it off
  - id: unconscious
    name: Unconscious
    summary: You take no turn and make no defence.
    figures: { attack: -200, defence: -200, initiative: -100, physical-skills: -200 }
    ladder: paralysis
    offeredUnder: Body
    helpless: unconscious
    ends: Come round
  - id: mild-pain
    name: Mild pain
    summary: It nags at you.
    figures: { all-actions: -20 }
    ladder: pain
    offeredUnder: Pain and feeling
    cause: pain
    ends: Shake it off
  - id: pain
    name: Pain
    summary: It is hard to ignore.
    figures: { all-actions: -40 }
    ladder: pain
    offeredUnder: Pain and feeling
    cause: pain
    ends: Shake it off
  - id: extreme-pain
    name: Extreme pain
    summary: You can think of little else.
    figures: { all-actions: -80 }
    ladder: pain
    offeredUnder: Pain and feeling
    cause: pain
    ends: Shake it off
  - id: fear
    name: Fear
    summary: You avoid its cause, but may stay.
    figures: { all-actions: -60 }
    ladder: fear
    offeredUnder: Pain and feeling
    cause: afraid
    bonuses: [emotional]
    ends: Shake it off
  - id: terror
    name: Terror
    summary: Fear that overwhelms you.
    figures: { all-actions: -60 }
    ladder: fear
    offeredUnder: Pain and feeling
    cause: terrified
    bonuses: [emotional]
    compels: must flee
    ends: Shake it off
  - id: rage
    name: Rage
    summary: Fury at someone or something.
    figures: { attack: 10, defence: -30, technological: -30, skills: -30 }
    offeredUnder: Pain and feeling
    cause: enraged
    bonuses: [emotional]
    ownBonuses: enraged
    compels: goes for its cause
    forFight: true
    ends: Calm down
  - id: soothed
    name: Soothed
    summary: While someone with Sensory Empathy touches you, pain and feelings count half.
    figures: {}
    offeredUnder: Pain and feeling
    halves: [pain, afraid, terrified, enraged, trauma, remorse]
    ends: Let go
  - id: intangible
    name: Intangible
    summary: You pass through matter. You cannot strike, and only Energy weapons hurt you.
    figures: {}
    intangible: { hurtBy: energy }
  - id: interference
    name: Interference
    befallsVessels: true
    summary: HUDs and wireless signals fail, and so do orders to robots.
    figures: {}
    offeredUnder: Surroundings
    forFight: true
    jams: true
    ends: Get clear

# R100
fire:
  rows:
    - { from: 100, name: Smouldering, loses: 0 }
    - { from: 180, name: Burning, loses: 10 }
    - { from: 240, name: In flames, loses: 25 }
    - { from: 300, name: Consumed, loses: 50, onlyNatural: true }
  lessEachAt: 2
  damageType: heat
  naturalArmour: natural-armour-heat
  grows: 10
  beatenWith: [dexterity, agility]
  stripping: 60
  offeredUnder: Surroundings

# R99
penaltyEachMovement: 20
highestAt: 10

generationMethods:
  - id: standard
    name: Standard roll
    each: { dice: 1, lowestKept: 4, lowestBecomes: 9 }
    summary: Roll eight d10, rerolling every 1, 2 or 3, then turn your lowest result into a 9. Place the results as you like.
  - id: best-of-two
    name: Best of two
    each: { dice: 2 }
    summary: Roll two d10 and keep the higher, eight times. Place the results as you like.
  - id: in-order
    name: In order
    each: { dice: 1, inOrder: true }
    summary: Roll one d10 for each characteristic in turn, and keep what you get.
  - id: pool
    name: Dice pool
    pool: 7
    summary: Add up seven d10 and share the total among the eight characteristics, with none above 10.
  - id: point-buy
    name: Point buy
    buy: { costs: [1, 2, 3, 4, 5, 6, 7, 8, 9, 11], minimum: 3 }
    summary: Spend a budget set by your GM. Each value from 3 to 9 costs its own number, and a 10 costs 11.

# The step in resistance difficulty is from Beyond Science, p. 52.
qualityStep: { attack: 5, speed: 5, damage: 10, penetration: 1, resistance: 10, protection: 1, requirement: -5 }

damageTypes:
  - { id: cut, name: Cut, abbreviation: Cut }
  - { id: impact, name: Impact, abbreviation: Imp }
  - { id: thrust, name: Thrust, abbreviation: Thr }
  - { id: heat, name: Heat, abbreviation: Heat, halvedBy: resists-heat }
  - { id: electricity, name: Electricity, abbreviation: Ele }
  - { id: cold, name: Cold, abbreviation: Cold }
  - { id: energy, name: Energy, abbreviation: Ene, ignoresBarrier: true }

# R139
sizes:
  - {
      id: minuscule,
      name: Minuscule,
      build: 1,
      unarmed: 5,
      naturalWeapon: 20,
      initiative: 40,
      movement: -4,
      lifeMultiple: 1,
      armour: 1,
    }
  - {
      id: small,
      name: Small,
      build: 3,
      unarmed: 10,
      naturalWeapon: 30,
      initiative: 30,
      movement: -2,
      lifeMultiple: 2,
      armour: 2,
    }
  - {
      id: medium,
      name: Medium,
      build: 5,
      unarmed: 10,
      naturalWeapon: 40,
      initiative: 20,
      movement: 0,
      lifeMultiple: 5,
      armour: 3,
    }
  - {
      id: big,
      name: Big,
      build: 12,
      unarmed: 20,
      naturalWeapon: 60,
      initiative: 10,
      movement: 0,
      lifeMultiple: 5,
      armour: 4,
    }
  - {
      id: enormous,
      name: Enormous,
      build: 13,
      unarmed: 30,
      naturalWeapon: 100,
      initiative: 0,
      movement: 1,
      area: 1,
      lifeMultiple: 10,
      armour: 6,
    }
  - {
      id: giant,
      name: Giant,
      build: 15,
      unarmed: 40,
      naturalWeapon: 120,
      initiative: -10,
      movement: 2,
      area: 5,
      lifeMultiple: 15,
      armour: 8,
    }
  - {
      id: colossal,
      name: Colossal,
      build: 17,
      unarmed: 60,
      naturalWeapon: 140,
      initiative: -20,
      movement: 3,
      area: 20,
      lifeMultiple: 20,
      armour: 10,
    }

# R141, R142
damageResistance: { healing: 5, fireDivisor: 5, fireLoss: 5, fireLessEachAt: 5 }

# R103 to R109
tactics:
  aiming: [10, 20, 30]
  moving:
    - { id: slow, name: Up to quarter speed, penalty: 0 }
    - { id: fast, name: Running, penalty: -10 }
    - { id: top, name: At top speed, penalty: -50 }
  targetSpeed:
    - { id: quick, name: Movement 8–9, penalty: -20 }
    - { id: fast, name: Movement 10, penalty: -40 }
    - { id: blur, name: Movement 11+, penalty: -60 }
  pointBlank: { bonus: 30, within: 1 }
  largeTarget: 30
  secondType: -10
  againstShots: { penalty: -30, below: 200 }
  parts:
    - { id: head, name: Head, penalty: -60, vital: true, head: true }
    - { id: eye, name: Eye, penalty: -100, vital: true, head: true, site: eye }
    - { id: neck, name: Neck, penalty: -80, vital: true, head: true }
    - { id: heart, name: Heart, penalty: -60, vital: true }
    - { id: torso, name: Torso, penalty: -10 }
    - { id: abdomen, name: Abdomen, penalty: -20 }
    - { id: groin, name: Groin, penalty: -60 }
    - { id: shoulder, name: Shoulder, penalty: -30 }
    - { id: arm, name: Arm, penalty: -20, limb: true, site: arm }
    - { id: elbow, name: Elbow, penalty: -60, limb: true, site: arm }
    - { id: wrist, name: Wrist, penalty: -40, limb: true, site: hand }
    - { id: hand, name: Hand, penalty: -40, limb: true, site: hand }
    - { id: thigh, name: Thigh, penalty: -20, limb: true, site: leg }
    - { id: knee, name: Knee, penalty: -40, limb: true, site: leg }
    - { id: calf, name: Calf, penalty: -10, limb: true, site: leg }
    - { id: foot, name: Foot, penalty: -50, limb: true, site: foot }
  locations:
    - { upTo: 10, name: Ribs, part: torso }
    - { upTo: 20, name: Shoulder, part: shoulder }
    - { upTo: 30, name: Stomach, part: abdomen }
    - { upTo: 35, name: Kidneys, part: abdomen }
    - { upTo: 48, name: Chest, part: torso }
    - { upTo: 50, name: Heart, part: heart }
    - { upTo: 54, name: Right upper arm, part: arm }
    - { upTo: 58, name: Right forearm, part: arm }
    - { upTo: 60, name: Right hand, part: hand }
    - { upTo: 64, name: Left upper arm, part: arm }
    - { upTo: 68, name: Left forearm, part: arm }
    - { upTo: 70, name: Left hand, part: hand }
    - { upTo: 74, name: Right thigh, part: thigh }
    - { upTo: 78, name: Right calf, part: calf }
    - { upTo: 80, name: Right foot, part: foot }
    - { upTo: 84, name: Left thigh, part: thigh }
    - { upTo: 88, name: Left calf, part: calf }
    - { upTo: 90, name: Left foot, part: foot }
    - { upTo: 100, name: Head, part: head }
  preciseTag: bare-hands
  manoeuvres:
    - id: take-down
      name: Take down
      summary: Puts the target on the ground.
      penalty: -30
      awkward: { tag: short, penalty: -60 }
      needs: { any: [melee, natural], says: Only in melee }
      check: { attacker: [strength, dexterity], defender: [strength, agility] }
      quadruped: 3
      mayHarm: true
      inflicts: [{ from: 1, state: prone }]
    - id: disarm
      name: Disarm
      summary: Knocks a weapon from the target's hands.
      penalty: -40
      check: { attacker: [strength, dexterity], defender: [strength, dexterity] }
      disarms: true
    - id: trap
      name: Trap
      summary: Holds the target fast, and hampers the holder meanwhile.
      penalty: -40
      needs: { any: [unarmed, natural], says: Only unarmed }
      check: { attacker: [strength, dexterity], defender: [strength, agility] }
      mayHarm: true
      inflicts:
        - { from: 1, state: minor-paralysis }
        - { from: 3, state: partial-paralysis }
        - { from: 11, state: full-paralysis, noEscape: true }
      holds: { holder: minor-paralysis, again: -3 }
    - id: put-at-mercy
      name: Put at mercy
      summary: Stops the blow short, and leaves the target at the attacker's mercy.
      penalty: -100
      inflicts: [{ from: 1, state: at-mercy }]
  struggle: { least: 10, weak: { below: 100, amount: -3 }, strong: { above: 200, amount: 3 }, average: 5 }
  situations: { aiming: aiming, protecting: protecting, manoeuvre: manoeuvre, againstManoeuvre: against-manoeuvre }
  defendingAnother: -30
  totalAttack: 30
  totalDefence: 30
  throwing:
    usual: 20
    least: 5
    far: { times: 2, penalty: -30 }
    byStrength:
      - { from: 0, metres: -30 }
      - { from: 4, metres: -10 }
      - { from: 5, metres: 0 }
      - { from: 7, metres: 10 }
      - { from: 8, metres: 20 }
      - { from: 9, metres: 30 }
      - { from: 10, metres: 50 }
      - { from: 11, metres: 100, quality: 5 }
      - { from: 12, metres: 250, quality: 10 }
      - { from: 13, metres: 500, quality: 10 }
      - { from: 14, metres: 1000, quality: 15 }
      - { from: 15, metres: 5000, quality: 15 }
      - { from: 16, metres: 10000, quality: 20 }
    scatter:
      faces: 10
      directions: [long, long and right, right, short and right, short, short and left, left, long and left]
