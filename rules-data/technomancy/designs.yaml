# The Invent and Improvise designer. `levels` are what something adds to a device's level.
modes:
  - id: invention
    name: Invention
    technique: invent
    icon: gears
    summary: Researched and built over weeks. It lasts, and ties up tech points.
    purchaseDc: { least: 15, share: 1 }
    research:
      dice: 2d10
      faces: 4
      experience: 10
      techPoints: { each: 2, step: 5, least: 10 }
      copy: -2
      market: 1
  - id: improvised-device
    name: Improvised device
    technique: improvise
    icon: screwdriver
    summary: Thrown together from scrap in minutes. It is cheap, and it will break.
    purchaseDc: { least: 10, share: 0.5 }
    fragile: true

# Each `step` of an effect's amount costs `levels`, on top of its `base`. `fragile` replaces figures for a mode that is.
effects:
  - id: damage
    name: Damage
    group: Attack
    summary: Dice of damage, which make the device a weapon.
    does: damage
    of: damage-type
    unit: '{n}d6'
    levels: 1
    combat: true
    fragile: { aboveLevel: 2 }
  - {
      id: range,
      name: Range,
      group: Attack,
      summary: Its range increment.,
      does: range,
      unit: '{n} ft',
      step: 5,
      levels: 1,
    }
  - {
      id: radius,
      name: Radius,
      group: Attack,
      summary: It affects everything this near.,
      does: radius,
      unit: '{n} ft',
      step: 5,
      levels: 2,
    }
  - {
      id: save,
      name: Harder save,
      group: Attack,
      summary: Raises the DC to resist it from 10.,
      does: save,
      unit: '+{n}',
      step: 2,
      levels: 1,
    }
  - id: skill-bonus
    name: Skill bonus
    group: Skills
    summary: Helps with one skill, or with attacks.
    does: bonus
    of: skill
    unit: '+{n}'
    levels: 1
    aboveLevel: 0
  - id: skill-penalty
    name: Skill penalty
    group: Skills
    summary: Hinders its user in one skill, or in attacks, and so is simpler to make.
    does: penalty
    of: skill
    unit: '−{n}'
    step: 2
    levels: -1
  - {
      id: damage-reduction,
      name: Damage reduction,
      group: Protection,
      summary: Takes the edge off every hit.,
      does: reduction,
      unit: 'DR {n}',
      step: 2,
      levels: 1,
      combat: true,
    }
  - {
      id: armour-class,
      name: Armour class,
      group: Protection,
      summary: Makes its wearer harder to hit.,
      does: defence,
      unit: '+{n}',
      levels: 1,
      combat: true,
    }
  - id: one-hazard-armour
    name: One-hazard armour
    group: Protection
    summary: Damage reduction against one thing, and a quarter of it against the rest.
    does: reduction
    of: damage-type
    unit: 'DR {n}'
    step: 2
    levels: 1
    share: 0.25
    combat: true
  - id: hazard-protection
    name: Hazard protection
    group: Protection
    summary: Keeps out one hazard, up to an intensity.
    does: shelter
    of: text
    grades: [Nuisance, Light, Moderate, High, Severe, Dangerous, Lethal]
    base: 1
    levels: 1
    combat: true
  - id: space-protection
    name: Space protection
    group: Protection
    summary: Four lethal hazards at once.
    does: shelter
    covers: heat, cold, vacuum and lack of air
    base: 32
    combat: true
  - {
      id: combat-move,
      name: Combat move,
      group: Movement,
      summary: Moves its user in place of their legs.,
      does: move,
      to: movement,
      unit: '{n} ft',
      step: 5,
      levels: 1,
    }
  - {
      id: ground-speed,
      name: Ground speed,
      group: Movement,
      summary: Travels over land.,
      does: travel,
      to: movement,
      unit: '{n} mph',
      step: 10,
      levels: 1,
      fragile: { step: 5 },
    }
  - {
      id: water-speed,
      name: Water speed,
      group: Movement,
      summary: Travels over water.,
      does: travel,
      to: movement,
      unit: '{n} mph',
      step: 10,
      levels: 1,
      fragile: { step: 5 },
    }
  - id: flight
    name: Flight
    group: Movement
    summary: An invention flies well, and an improvised device clumsily.
    does: travel
    to: flight
    unit: '{n} mph'
    step: 5
    levels: 1
    handling: good
    fragile: { levels: 2, handling: clumsy }
  - id: agile-flight
    name: Agile flight
    group: Movement
    summary: Flight with perfect manoeuvrability, one grade above good.
    does: travel
    to: flight
    unit: '{n} mph'
    step: 5
    levels: 2
    handling: perfect
    fragile: { barred: true }
  - {
      id: hover,
      name: Hover,
      group: Movement,
      summary: It can hold still in the air.,
      does: hover,
      to: flight,
      base: 2,
    }
  - id: known-technique
    name: Known technique
    group: Imitate or negate
    summary: A technique that you or a mentor know.
    does: power
    of: technique
    unit: 'level {n}'
    levels: 3
    aboveLevel: 0
    combat: true
  - id: unknown-power
    name: Unknown power
    group: Imitate or negate
    summary: A power that you can only study in someone else.
    does: power
    of: text
    unit: 'level {n}'
    levels: 5
    aboveLevel: 0
    combat: true
  - id: extraordinary-ability
    name: Extraordinary ability
    group: Imitate or negate
    summary: A creature’s natural gift.
    does: power
    of: text
    base: 10
    combat: true

# Crafts, which are not powers that a device could use.
inimitable: [invent, improvise, mad-machine]
negating: 1
saveDc: 10
assistantDc: { base: 12, each: 2 }
breakChance: 50
usesEachLevel: 3
externalPower: -1
reductionEachAt: 2

# A device takes one row of each. The `usual` one stands where it has chosen none.
parts:
  duration:
    - { id: one-use, name: One round or check, levels: 0, usual: true }
    - { id: three-rounds, name: 3 rounds, levels: 1, lasts: { count: 3, period: round } }
    - { id: one-minute, name: 1 minute, levels: 4, lasts: { count: 1, period: minute } }
    - { id: ten-minutes, name: 10 minutes, levels: 10, lasts: { count: 10, period: minute } }
  lingers:
    - { id: instant, name: Instant, levels: 0, usual: true }
    - { id: one-round, name: 1 more round, levels: 1 }
    - { id: d3-rounds, name: 1d3 more rounds, levels: 2 }
    - { id: three-rounds, name: 3 more rounds, levels: 4 }
  feed:
    - {
        id: basic,
        name: Basic,
        levels: 0,
        usual: true,
        summary: 'One shot, or an hour of power if it needs any. Renewing that means taking it apart.',
      }
    - { id: single-use, name: Single use, levels: -2, holds: once, summary: It is gone once used. }
    - {
        id: built-in,
        name: Built-in uses,
        levels: 0,
        holds: sealed,
        summary: Every 3 uses add a level. Refilling means taking it apart.,
      }
    - { id: manual, name: Manual reload, levels: -1, holds: one, summary: Reloading takes a full round after each use. }
    - { id: internal, name: Internal magazine, levels: 0, holds: magazine, summary: Refilling takes a full round. }
    - {
        id: detachable,
        name: Detachable magazine,
        levels: 1,
        holds: magazine,
        swaps: true,
        summary: A fresh magazine can be swapped in.,
      }
  size:
    - { id: fine, name: Fine, levels: 6, summary: A pen. A quarter of a location. }
    - { id: diminutive, name: Diminutive, levels: 5, summary: A phone. Half a location. }
    - { id: tiny, name: Tiny, levels: 4, summary: A glove or a pistol. 1 location. }
    - { id: small, name: Small, levels: 3, summary: A laptop. 2 locations. }
    - { id: medium, name: Medium, levels: 1, summary: A jacket. 3 locations. }
    - { id: large, name: Large, levels: 0, usual: true, summary: A rifle or body armour. 4 locations. }
    - { id: huge, name: Huge, levels: -1, summary: A filing cabinet. }
    - { id: gargantuan, name: Gargantuan, levels: -4, summary: A car. }
  reliability:
    - { id: unreliable, name: Unreliable, levels: -4, save: -4, rolls: after each use }
    - { id: poor, name: Poor, levels: -2, save: -2, rolls: after a failed use }
    - { id: average, name: Average, levels: 0, save: 0, usual: true }
    - { id: good, name: Good, levels: 1, save: 2 }
    - { id: excellent, name: Excellent, levels: 2, save: 4 }
  controls:
    - {
        id: unique,
        name: Unique,
        levels: 0,
        usual: true,
        summary: Others take −4 (house rule −20) with it until you have trained them.,
      }
    - { id: locked, name: Locked, levels: 2, summary: Only the person it was made for can use it. }
    - {
        id: standard,
        name: Standard,
        levels: 4,
        summary: Anyone with the skill can use it. As a weapon or armour it gives them −1 (house rule −5).,
      }
    - {
        id: mass-production,
        name: Mass production,
        levels: 6,
        summary: Anyone with the skill can use it without penalty.,
      }
  activation:
    - { id: move, name: Move action, levels: 4 }
    - { id: attack, name: Attack action, levels: 2 }
    - { id: full-attack, name: Full attack, levels: 0 }
    - { id: full-round, name: Full round, levels: -1, usual: true }
    - { id: d3-rounds, name: 1d3 rounds, levels: -3 }
    - { id: one-minute, name: 1 minute, levels: -10 }

# Any of these, with a magazine.
fire:
  - { id: semi-automatic, name: Semi-automatic, levels: 1 }
  - { id: three-round-burst, name: Three-round burst, levels: 1, special: burst, burstShots: 3 }
  - { id: fully-automatic, name: Fully automatic, levels: 2, special: burst }

starters:
  - summary: A quick sidearm that hits hard.
    design:
      id: invention
      name: Arc pistol
      effects: [{ id: damage, amount: 4, of: electricity }, { id: range, amount: 30 }]
      feed: detachable
      uses: 10
      fire: [semi-automatic]
      size: small
      reliability: good
      activation: attack
  - summary: Ten minutes’ work, and one big bang.
    design:
      id: improvised-device
      name: Scrap bomb
      effects: [{ id: damage, amount: 3, of: impact }, { id: radius, amount: 10 }, { id: range, amount: 20 }]
      feed: single-use
      size: small
      reliability: unreliable
  - summary: Ten minutes in a reactor room.
    design:
      id: improvised-device
      name: Hazard suit
      effects:
        - { id: hazard-protection, amount: 7, of: radiation }
        - { id: hazard-protection, amount: 7, of: toxic air }
        - { id: damage-reduction, amount: 4 }
      duration: ten-minutes
  - summary: A pocket tool for locks and alarms.
    design:
      id: improvised-device
      name: Lock tickler
      effects: [{ id: skill-bonus, amount: 1, of: security }]
      feed: built-in
      uses: 3
      size: tiny
  - summary: A minute in the air at a time.
    design:
      id: invention
      name: Jump pack
      effects: [{ id: flight, amount: 30 }, { id: hover }]
      duration: one-minute
      feed: internal
      uses: 5
      size: medium
