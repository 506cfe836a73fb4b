# Every figure is d20 Modern's unless it says otherwise. Distances are in feet.

# The technique whose level limits drones (T17).
technique: drones
# Of Beyond Science, for each level of a working drone (T39).
techPointsPerLevel: 10

building:
  hours: { base: 10, perLevel: 2 }
  partsDc: { base: 16, perLevel: 2 }
  shopDc: 25
  rentDc: 18
  hoursPerDay: 8

control: { metres: 100, follows: 10, retreats: 100, unguidedBase: 10, techniqueRange: 20 }
shield: { quietRounds: 3, collapsed: 1d4+3 }

# What every chassis has.
body: Tiny armature robot, with perfect flight and −8 to grapple
abilities: { strength: 8, constitution: 0, intelligence: 0, wisdom: 10, charisma: 1 }

# `as` is the nearest skill of Beyond Science.
skills:
  - { id: spot, name: Spot, as: notice }
  - { id: search, name: Search, as: search }
  - { id: listen, name: Listen, as: notice }
  - { id: hide, name: Hide, as: hide }
  - { id: computer-use, name: Computer Use, as: computers }
  - { id: disable-device, name: Disable Device, as: security }
  - { id: repair, name: Repair, as: repair }
  - { id: craft, name: Craft, as: mechanical-engineering }
  - { id: knowledge-technology, name: Knowledge (technology) }

feats: { double-tap: Double Tap, burst-fire: Burst Fire, flyby-attack: Flyby Attack }

weapons:
  - id: drone-machine-pistol
    name: Machine pistol
    damage: 2d6
    damageType: thrust
    critical: ×2
    range: 20
    rounds: 40
    volleys: [{ name: Double tap, rounds: 2, feat: double-tap }, { name: Burst, rounds: 3, isBurst: true }]
  - {
      id: drone-plasma-pistol,
      name: Plasma pistol,
      damage: 2d10,
      damageType: energy,
      critical: ×2,
      range: 20,
      rounds: 40,
    }
  - { id: drone-vibro-blades, name: Vibro blades, damage: 2d10, damageType: cut, critical: 19–20/×2 }

chassis:
  - id: drone-1
    name: Drone I
    icon: triorb
    level: 1
    summary: A small flying scout with a weak pulse emitter.
    stats: { hitPoints: 10, reduction: 6, fly: 30, defence: 14, attack: 3, initiative: 2, dexterity: 14, shield: 38 }
    shieldBonus: 2
    techniques: { pulse: 1 }
    equipment: [Mk I sensors]
    skills: { spot: 2, search: 2, hide: 8 }
  - id: repair-drone
    name: Repair Drone
    icon: spanner
    level: 1
    summary: A mutation of level I that gives up weapons and shield for hands and tools.
    stats: { hitPoints: 10, reduction: 6, fly: 30, defence: 14, attack: 3, initiative: 2, dexterity: 14, shield: 0 }
    unarmed: true
    equipment:
      - Mk I sensors
      - task hands (+2 to Repair and Craft)
      - tech scanner
      - electronics and mechanical tool kits
      - micro torch
      - floodlight
    skills: { spot: 2, search: 2, hide: 8, repair: 6, craft: 6, knowledge-technology: 4 }
    rulings: [T66]
  - id: drone-2
    name: Drone II
    icon: double-ringed-orb
    level: 2
    summary: Better sensors and a better shield, and it can jam signals.
    stats: { hitPoints: 10, reduction: 6, fly: 30, defence: 14, attack: 6, initiative: 2, dexterity: 15, shield: 45 }
    shieldBonus: 4
    techniques: { pulse: 1, electronic-warfare: 1 }
    equipment: [Mk III sensors]
    skills: { spot: 6, search: 6, hide: 8, computer-use: 4 }
  - id: drone-3
    name: Drone III
    icon: delivery-drone
    level: 3
    summary: Faster and tougher, and the first to carry a gun.
    stats:
      &level-3 {
        hitPoints: 15,
        reduction: 6,
        fly: 40,
        defence: 14,
        attack: 7,
        initiative: 3,
        dexterity: 16,
        shield: 50,
      }
    shieldBonus: 4
    techniques: { pulse: 2, electronic-warfare: 1 }
    weapons: [drone-machine-pistol]
    equipment: [Mk III sensors, Tech Armor I]
    feats: [double-tap, burst-fire]
    skills: { spot: 9, search: 8, listen: 8, hide: 8, computer-use: 8 }
  - id: drone-4
    name: Drone IV
    icon: defense-satellite
    level: 4
    summary: The standard model, with the strongest shield and the strongest pulse.
    stats: { hitPoints: 15, reduction: 6, fly: 40, defence: 14, attack: 7, initiative: 3, dexterity: 16, shield: 60 }
    shieldBonus: 4
    playable: true
    techniques: { pulse: 3 }
    weapons: [drone-machine-pistol]
    equipment: [Mk III sensors, Tech Armor I]
    feats: [double-tap, burst-fire]
    skills: { spot: 9, search: 8, listen: 8, hide: 8, computer-use: 8 }
  - id: plasma-drone
    name: Plasma Drone
    icon: plasma-bolt
    level: 4
    summary: A gunship that adds a plasma pistol to the usual gun.
    stats: *level-3
    shieldBonus: 4
    techniques: { pulse: 2 }
    weapons: [drone-plasma-pistol, drone-machine-pistol]
    equipment: [Mk III sensors, Tech Armor I]
    feats: [double-tap, burst-fire]
    skills: { spot: 9, search: 8, listen: 8, hide: 8 }
  - id: saber-drone
    name: Saber Drone
    icon: lightning-saber
    level: 4
    summary: It slashes with vibrating blades as it flies past.
    stats: *level-3
    shieldBonus: 4
    techniques: { pulse: 2 }
    weapons: [drone-vibro-blades, drone-machine-pistol]
    equipment: [Mk III sensors, Tech Armor I]
    feats: [double-tap, burst-fire, flyby-attack]
    skills: { spot: 9, search: 8, listen: 8, hide: 8 }
  - id: hijacker
    name: Hijacker
    icon: spider-bot
    level: 4
    summary: It clamps on to a robot and takes it over for a few minutes.
    stats: *level-3
    shieldBonus: 4
    needs:
      techniques: { combat-hacking: 3 }
      ranks: { computer-use: 10, disable-device: 10 }
    hijacks:
      minutes: 1d10+3
      summary: >-
        It touches an unshielded robot in its own square with a melee attack, then wins an opposed Computer Use check
        to use all of the robot's weapons and skills. Control ends if it lets go or either is put out of action. When
        the time is up, it burns out the robot's processor and flies home.
    techniques: { pulse: 2 }
    weapons: [drone-machine-pistol]
    equipment: [Mk III sensors, Tech Armor I]
    skills: { spot: 9, search: 8, listen: 8, hide: 8, computer-use: 10, disable-device: 10 }
    rulings: [T38]
  - id: wild-weasel
    name: Wild Weasel
    icon: radar-sweep
    level: 4
    summary: A flying jammer, with Electronic Warfare at its highest level.
    stats: *level-3
    shieldBonus: 4
    techniques: { pulse: 2, electronic-warfare: 4 }
    weapons: [drone-machine-pistol]
    equipment: [Mk III sensors, Tech Armor I]
    skills: { spot: 9, search: 8, listen: 8, hide: 8, computer-use: 10, disable-device: 10 }

minds:
  - id: vi
    name: VI
    level: 3
    summary: >-
      A simulated personality. It talks, and carries out by itself such orders as you could teach a dog: fetch, stay,
      guard, patrol, find. Out of your range it only returns fire, and only if told to. It starts nothing of its own.
  - id: ai
    name: AI
    level: 4
    playable: true
    abilities: { intelligence: 10, wisdom: 10, charisma: 8 }
    summary: >-
      It thinks for itself, and acts in its master's interest within its orders and the law. It is a level 1 construct
      that earns experience, as a civilian unless someone trains it. It gains its first level's skills and feats only at
      level 2. Telepathy cannot touch it, and it can learn no psionic, telepathic or kinetic power.

played:
  notes:
    - Use this stat block in place of your body's figures.
    - In law you are property. Your wealth is always zero, and you can buy nothing.
    - You never heal, and must be repaired. You cannot do what needs a living body.
    - Your devices only imitate techniques. To change or improve one, you must learn the technique.
  withoutHands: You have no hands, which severely limits any skill or technique that needs them.

upgrades:
  slots: 3
  masterworkDc: 2
  installDc: 20
  highestDc: 60
  # A drone has room for this much of mounted weapons.
  room: 2
  sizes:
    - { id: small, name: Small, room: 1 }
    - { id: medium, name: Medium, room: 2 }
  # `gives` says which of an upgrade's keys are read.
  kinds:
    - { id: weapon-mount, name: Weapon mount, gives: weapon, example: Light pistol }
    - { id: sensor, name: Sensor or scanner, example: Motion scanner }
    - { id: skillsoft, name: Skillsoft, gives: skill, example: Tracking routines }
    - { id: improved-stat, name: Improved stat, gives: stat, example: Heavier plating }
  stats:
    - { id: hit-points, name: Hit points, of: hitPoints }
    - { id: shield, name: Shield, of: shield }
    - { id: damage-reduction, name: Damage reduction, of: reduction }
    - { id: defence, name: Defence, of: defence }
    - { id: attack, name: Attack, of: attack }
    - { id: initiative, name: Initiative, of: initiative }
    - { id: flight, name: Flight, of: fly }
    - { id: strength, name: Strength, of: strength }
    - { id: dexterity, name: Dexterity, of: dexterity }
    - { id: wisdom, name: Wisdom, of: wisdom }

stances:
  - { id: stowed, name: Stowed, summary: Deploying it takes a move action. }
  - id: active
    name: Active
    summary: >-
      You guide it with an attack action, one drone at a time, within range and in sight. It cannot be hacked while you
      concentrate. It uses its techniques only when you direct it.
  - id: standby
    name: Standby
    holdsFire: until-attacked
    summary: >-
      It follows you and starts nothing. If attacked, it fights defensively, returns fire and falls back to you by one
      move each round.
  - id: autonomous
    name: Autonomous
    summary: It follows one simple order, even out of sight, and can be hacked.

modes:
  - id: sentry
    name: Sentry
    holdsFire: until-attacked
    summary: It patrols an area and alerts you to strangers. A disguise, a forged ID or hiding can fool it.
  - id: guardian
    name: Guardian
    initiative: -4
    summary: >-
      It stays within 10 ft (3 m) of you, warns others off and defends itself. If you are threatened, it waits one round
      for you to stand it down, then opens fire at −4 (−20) to initiative.
  - id: attack
    name: Attack
    summary: It holds an area, and fires without warning on any stranger or named enemy who enters.
  - id: ambush
    name: Ambush
    summary: >-
      It hides, attacks a stranger or named enemy with weapons and techniques for 1d4 rounds, then retreats unless you
      tell it to stay.
  - id: recon
    name: Recon
    holdsFire: until-attacked
    summary: It flies a set course and brings back a recording. If attacked, it only defends itself and heads home.
  - id: transport
    name: Transport
    holdsFire: always
    summary: It flies to a place, drops its cargo and comes straight back. It can drop a bomb, but not place one well.
