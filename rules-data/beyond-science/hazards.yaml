list:
  - id: vacuum
    name: Vacuum
    page: 94
    rulings: [R51, R87]
    summary: Each round in open space is harder to resist than the last, and the failure is lost in life points.
    check: physical-resistance
    rounds: { first: 40, rises: 20 }
    bonuses: &natural [natural-hazard]
    needsFlesh: true
    forms:
      - name: Exposed
        harms: [{ to: life }]
        guards:
          - { tag: environmental-suit, does: stops }
          - { tag: artificial-lung, grade: 2, rounds: 20, does: stops }
          - { tag: breathing-apparatus, does: halves-difficulty }
  - id: acid
    name: Acid
    page: 94
    rulings: [R51]
    summary: A splash costs the failure in life points, and immersion twice that.
    check: physical-resistance
    bonuses: *natural
    forms:
      - { name: Splashed, harms: [{ to: life }] }
      - { name: Immersed, harms: [{ to: life, times: 2 }] }
  - id: radiation
    name: Radiation
    page: 94
    rulings: [R51, R87, R88]
    summary: The failure comes off all actions, and each 10 of it takes 1 from every physical characteristic.
    check: physical-resistance
    bonuses: *natural
    needsFlesh: true
    forms:
      - name: Strong
        harms: &poisoning
          - { to: all-actions, note: Only a Medicine check cures it. }
          - { to: physical-characteristics, every: 10, name: Radiation sickness, note: Only a Medicine check cures it. }
      - name: Low-level
        harms: *poisoning
        guards: [{ tag: radiation-shield, does: stops }]
  - id: visibility
    name: Visibility
    page: 94
    rulings: [R51, R89]
    summary: Each point by which a Perception check fails is −20 to Notice and Attack.
    check: perception
    bonuses: [sight-check]
    replaces: true
    forms:
      - name: Smoke
        harms: &murk
          - { to: attack, times: 20, name: Poor aim, note: Until you can see clearly. }
          - { to: notice, times: 20, name: Poor sight, note: Until you can see clearly. }
        guards: [{ tag: infrared-vision, does: stops }]
      - name: Darkness
        harms: *murk
        guards: [{ tag: dark-vision, does: stops }, &keen { value: perception, atLeast: 13, does: halves }]
      - name: No light at all
        harms: *murk
        guards: [{ tag: dark-vision, does: halves }, *keen]
  - id: obscure
    name: Smoke bomb
    page: 54
    rulings: [R89, R101]
    summary: There is no roll. Its smoke blinds you in part, or wholly if there is enough of it to look through.
    replaces: true
    forms:
      - name: Under 6 m
        harms: [{ fixed: 1, name: In smoke, row: partial-blindness }]
        guards: &infrared [{ tag: infrared-vision, does: stops }]
      - { name: 6 m or more, harms: [{ fixed: 1, name: In smoke, row: total-blindness }], guards: *infrared }
      - { name: Clear air, harms: [] }
  - id: gravity
    name: Gravity
    page: 94
    rulings: [R99]
    summary: There is no roll. It lasts until the gravity changes.
    replaces: true
    forms:
      - { name: Zero, harms: [{ to: all-actions, fixed: 40, name: Zero gravity }] }
      - { name: Low, harms: [{ to: all-actions, fixed: 20, name: Low gravity }] }
      - { name: Normal, harms: [] }
      - {
          name: High,
          harms: [{ fixed: 1, name: High gravity, weighs: 2, note: You move half as far and lift half as much. }],
        }
  - id: mind-control
    name: Mind control
    page: 97
    rulings: [R90]
    summary: Each point of failure is a minute under control.
    check: mental-resistance
    replaces: true
    needsFlesh: true
    forms:
      - name: Compulsion
        harms: &controlled
          - { name: Controlled, lasts: minute, note: Resist again at each new order that goes against your nature. }
      - { name: Direct Control, asks: Controller’s Mental resistance result, immuneAfter: 3, harms: *controlled }
  - id: trauma
    name: Trauma
    page: 97
    rulings: [R90]
    summary: After a horror or a sudden loss, half the failure comes off all actions.
    check: mental-resistance
    needsFlesh: true
    forms:
      - { name: Shock, harms: [{ to: all-actions, every: 2, lasts: minute }] }
  - id: mental-overload
    name: Mental overload
    page: 97
    rulings: [R88, R90]
    summary: In a flood of knowledge, every 3 points of failure take 1 from each mental characteristic.
    check: intelligence
    needsFlesh: true
    forms:
      - name: Flooded
        harms: [{ to: mental-characteristics, every: 3, lasts: hour, atZero: Permanent vegetative state }]
  - id: coercion
    name: Coercion
    page: 97
    rulings: [R90]
    summary: Resist half the result of a foe’s Social skill. The effect is worth up to half the failure, once a fight.
    check: mental-resistance
    halved: true
    discretion: true
    needsFlesh: true
    forms:
      - name: Shared language
        asks: Social skill result
        harms:
          &coerced [{ to: all-actions, every: 2, name: Coerced, note: Your GM says what it does and when it ends. }]
        guards: &steeled [{ tag: resists-coercion, does: halves }]
      - { name: No shared language, asks: Social skill result, modifier: -100, harms: *coerced, guards: *steeled }

revival:
  id: overcoming-death
  name: Overcoming Death
  page: 95
  rulings: [R91, R92]
  summary: With a body, a laboratory and a brilliant team, the dead can be rebuilt.
  needs:
    - A purpose-built facility worth 10,000,000 CR, and most of the body.
    - A leader with two masteries in each of Science, Medicine and Technology.
    - A team with ten masteries in each between them, and nobody without one.
  skills: [science, medicine, technology]
  check: constitution
  harderEvery: 20
  bodies:
    - { name: Intact, skill: 280, check: 10, credits: 25000 }
    - { name: Minor damage, skill: 320, check: 12, credits: 50000 }
    - { name: Significant damage, skill: 440, check: 14, credits: 100000 }
  sideEffects:
    - { upTo: 1, name: Disfigurement, to: appearance, atMost: 2 }
    - { upTo: 3, name: Muscle atrophy, to: physical-characteristics, add: -2 }
    - { upTo: 5, name: Brain damage, to: mental-characteristics, add: -2 }
    - { upTo: 7, name: Damaged nerves, to: initiative, add: -30 }
    - { upTo: 9, name: Weak immune system, to: physical-resistance, multiply: 0.5 }
    - { upTo: 10, name: Memory loss }
