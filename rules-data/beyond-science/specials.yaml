- id: burst
  name: Burst
  page: 52
  aliases: [Fully Automatic, Full Automatic]
  rulings: [R50]
  summary: You may attack an area, at −20 for each metre of radius up to 10 m. Or spend half a full clip to sweep a line, up to a third of the clip size in metres, attacking at −40 everything that is in it or enters it this turn.
  combat: { automatic: true }
- id: immolate
  name: Immolate
  page: 52
  rulings: [R37, R100]
  summary: Anyone you hit catches fire if the damage + d100 comes to 100 or more. The fire grows until it is put out.
  combat:
    usualType: heat
    ignites: hit
- id: poison
  name: Poison
  page: 53
  label: Poison (damage + {n})
  amount: 40
  resisted: true
  rulings: [R95]
  summary: Anyone you hit rolls physical resistance against the damage dealt + 40, and takes the margin of failure as a penalty to all actions and to resisting further doses. Failing by 80 or more knocks them out; the penalty fades by 1 a minute.
  combat:
    check:
      plusDamage: true
      needsFlesh: true
      penalty: &dose { name: Poisoned, to: all-actions, builds: true, fades: 1, fadesPer: minute }
      failures: &overdose [{ from: 80, name: Unconscious, state: unconscious }]
- id: venom
  name: Venom
  page: 76
  label: Venom (PhR {n})
  amount: 80
  rulings: [R95, R102]
  summary: Anyone you wound rolls physical resistance against twice your poison's level, and takes the margin of failure as a penalty to all actions and to resisting further doses. Failing by 80 or more knocks them out; the penalty fades by 1 a minute.
  combat: { check: { needsDamage: true, needsFlesh: true, penalty: *dose, failures: *overdose } }
- id: blast
  name: Blast
  page: 53
  label: Blast {n} m
  rulings: [R37]
  summary: The attack catches everything within this radius, friend or foe.
  combat: { area: true, usualType: impact }
- id: scope
  name: Scope
  page: 53
  rulings: [R104]
  summary: Once you have aimed, your next attack takes half the penalty for picking out a particular spot.
  combat: { halvesCalledShot: true }
- id: energy-attack
  name: Energy
  page: 53
  rulings: [R37, R38]
  summary: The target defends with its Energy AT, and its damage barrier does not apply.
  combat: { usualType: energy }
- id: trapping
  name: Trapping
  page: 53
  rulings: [R106]
  summary: Anyone you hit is caught as by the trapping manoeuvre, using the weapon's Strength in place of yours.
  combat: { traps: true }
- id: knockback
  name: Knockback
  page: 53
  aliases: [Knock-back]
  rulings: [R37]
  summary: Any damaging hit forces an opposed check of the weapon's Strength + 2 (3 less if it did under 100% damage) against the target's. Winning by 3 knocks them prone; winning by 6 also throws them back a metre for each point of the margin.
  combat: { knockback: 2, usualType: impact }
- id: beam
  name: Beam
  page: 53
  summary: Base damage rises by 10 for each round in a row that you hit the same target, even harmlessly. A round without a hit on them resets it.
  combat: { damageEachRound: 10 }
- id: fires-grenades
  name: Grenade
  page: 53
  summary: The weapon does no damage of its own. Use the damage and specials of the grenade you load.
  combat: { launches: true }
- id: freeze
  name: Freeze
  page: 54
  label: Freeze (damage + {n})
  amount: 40
  resisted: true
  rulings: [R37, R95]
  summary: Anyone you hit rolls physical resistance against the damage + 40, and loses the margin of failure from initiative. Failing by 40 brings minor paralysis and by 80 partial paralysis; the penalties fade by 1 a minute.
  combat:
    usualType: cold
    check:
      plusDamage: true
      penalty: { name: Frozen, to: initiative, fades: 1, fadesPer: minute }
      failures:
        [
          { from: 40, name: Minor paralysis, row: minor-paralysis },
          { from: 80, name: Partial paralysis, row: partial-paralysis },
        ]
- id: pulse
  name: Pulse
  page: 54
  label: Pulse (damage + {n})
  amount: 40
  resisted: true
  rulings: [R37]
  summary: Only robots and electrical equipment take damage. They roll physical resistance against the damage + 40, and shut down for a minute if they fail by 60 or more.
  combat:
    usualType: electricity
    harms: machines
    check:
      {
        plusDamage: true,
        failures: [{ from: 60, name: Shut down, state: unconscious, note: Restarts in a minute., rounds: 20 }],
      }
- id: stun
  name: Stun
  page: 54
  label: Stun (damage + {n})
  amount: 40
  resisted: true
  rulings: [R37]
  summary: Your target loses no life points, but rolls physical resistance against the damage + 40 and loses one active action next round for every 10 points of failure. If that is more actions than they have, they are stunned for as many rounds as they failed by.
  combat:
    usualType: electricity
    harms: nobody
    check: { plusDamage: true, actionLostEach: 10 }
- id: obscure
  name: Obscure
  page: 54
  rulings: [R89, R101]
  summary: Anyone looking or shooting through the area is partially blind, or completely blind through 6 m of it. Special vision such as infrared can see through, unless you pay double for a version that blocks one such kind.
  combat: { inflicts: { row: partial-blindness, name: In smoke, hazard: obscure } }
- id: interference
  name: Interference
  page: 54
  summary: Inside the area, HUDs and wireless signals fail, including orders sent to robots. You need no Computers check.
  combat: { inflicts: { row: interference, name: Interference } }
- id: precise
  name: Precise
  page: 47
  rulings: [R104]
  summary: You take half the penalty for a called shot, or for putting a foe at your mercy.
  combat: { precise: true }
- id: improvised
  name: Improvised
  page: 47
  rulings: [R34]
  narrative: true
  summary: This is a tool that was never meant for fighting. Until you train with it as an exotic weapon, you take the unfamiliar weapon penalty.
- id: unarmed-weapon
  name: Unarmed
  page: 47
  rulings: [R34, R36]
  narrative: true
  summary: Attacks with it count as unarmed, so your Unarmed training and martial arts bonuses apply.
- id: ignore-half-at
  name: Ignore half AT
  page: 46
  aliases: [Ignore ½ AT]
  summary: The target's AT counts as half against this attack.
  combat: { halvesArmour: true }
- id: incapacitate
  name: Incapacitate
  page: 46
  label: Incapacitate (PhR {n})
  amount: 140
  resisted: true
  summary: Everyone in the area rolls physical resistance against 140 or is incapacitated. Your GM decides for how long.
  combat: { bonuses: [gas], check: { needsFlesh: true, failures: [{ from: 1, name: Incapacitated, state: stunned }] } }
- id: blind
  name: Blind
  page: 46
  label: Blind (PhR {n})
  amount: 140
  resisted: true
  rulings: [R101]
  summary: Everyone in the area rolls physical resistance against 140 or is totally blind. Your GM decides for how long.
  combat: { check: { failures: [{ from: 1, name: Blinded, row: total-blindness }] } }
- id: crushes-trapped
  name: Double damage if trapped
  page: 47
  summary: You do double damage to a foe who is trapped.
  combat: { timesIfTrapped: 2 }
- id: hard-to-see
  name: Hard to see
  page: 47
  label: Notice {n} or partially blind
  amount: 80
  rulings: [R101]
  summary: A foe who fails a Notice check against 80 counts as partially blind against this weapon.
  combat:
    check:
      with: notice
      beforeDefence: true
      failures: [{ from: 1, name: Partially blind, row: partial-blindness, note: Against this weapon only. }]
- id: non-lethal
  name: Non-lethal
  page: 65
  summary: Your shots subdue the target instead of killing.
  combat: { subdues: true }
- id: ignites
  name: Ignites
  page: 66
  rulings: [R100]
  summary: Anyone who takes damage from your shot catches fire if that damage + d100 comes to 100 or more.
  combat: { ignites: damage }
- id: flechette
  name: Flechette
  page: 68
  label: Double damage for criticals
  summary: Count the damage as doubled when working out criticals. The life points lost do not change.
  combat: { timesForCriticals: 2 }
