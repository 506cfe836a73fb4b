- id: sci-fi-additions.personal-energy-shield
  name: Personal Energy Shield
  icon: bubble-field
  slot: personal
  cost: 20
  rulings: [S10, S11, S27, S28]
  summary: A barrier that you raise for a few rounds, on its own battery. Unlike the Personal Shield, it never recharges while it is up, and the two do not stack.
- id: sci-fi-additions.squad-energy-shield
  name: Squad Energy Shield
  icon: energy-shield
  slot: personal
  cost: 80
  rulings: [S10, S11, S22, S27, S28]
  summary: A projector that you set down to raise a dome over everyone near it. It never recharges while it is up, and does not stack with another shield.
- id: sci-fi-additions.hazard-hud
  name: Hazard HUD
  icon: radar-sweep
  slot: personal
  family: hud-subslot
  cost: 10
  rulings: [S8, S21, S28, S41]
  summary: Marks nearby dangers on your visor, and always warns you of radiation.
  requires: &visor
    - { has: hud }
    - { any: [{ has: helmet-with-a-viewport }, { has: armoured-spacesuit }] }
- id: sci-fi-additions.targeting-hud
  name: Targeting HUD
  icon: targeting
  slot: personal
  family: hud-subslot
  cost: 10
  sameAs: target-lock
  rulings: [S21, S28, S41]
  summary: Locks on to one foe, and follows them across your visor.
  requires: *visor
  effects:
    - { situation: locked-on, note: against the foe you attacked last turn, amount: 10, to: attack }
