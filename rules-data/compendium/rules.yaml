# What a table looks up, beyond the printed page in beyond-science/reference.yaml.
- id: fire-modes
  title: Fire modes
  page: 51
  summary: Spraying an area, sweeping a line, and which guns can do which.
  aliases: [Full auto, Fully Automatic, Semi-automatic, Suppressive fire]
  rulings: [R50]
  see: [qualities/burst, modules/double-tap, modules/hail-of-bullets, technology/iff]
  rules:
    Which is which: A gun with Burst is automatic. Any other in the Pistol, Rifle or Energy class is semi-automatic.
    Burst: Aim at a circle rather than a person. Its radius may be up to 10 m, and costs −20 to Attack a metre (p. 52).
    Full automatic: Spend half a full clip to sweep a line, 1 m long for every 3 shots that the clip holds. Attack everyone along it at −40, and anyone who walks into it that turn.

- id: reloading
  title: Reloading
  page: 51
  summary: The longer a gun's range, the longer an empty clip keeps it quiet.
  aliases: [Ammunition, Ammo, Magazine]
  rulings: [R52, R111, R112, R113]
  see: [modules/rapid-reload, makers/reaving, equipment/ammunition-clip, equipment/med-pack, technology/multi-chamber]
  rules:
    Time: Find the weapon's range in the table. Your sheet shows the figure after training and maker.
    Supplies: A reload takes a spare clip, an attack with an explosive takes one, and a Medicine check with a med-pack takes the pack.
  table: reloading

- id: firearm-fumbles
  title: Firearm fumbles
  page: 50
  summary: A fumbled shot can jam the gun, break it or blow it up.
  aliases: [Misfire, Malfunction]
  see: [rules/rolls, skills/repair, makers/reaving, makers/dynatech, weapons/overloaded-power-source]
  rules:
    Jam: It will not fire. Each try at clearing it is one action and a Moderate Repair check, at −80 in a fight.
    Break: Mending it takes parts worth a tenth of its price, quality included, and a Difficult Repair check, one step harder for each +5 of quality.
    Explode: The gun is destroyed, and goes off in your hands as an Overloaded Power Source with an attack of 180.
    Sabotage: A Moderate Repair check, one step harder for each +5 of quality, sets a gun to do any of the three on its next shot.
  table: fumbles

- id: knockdown
  title: Knockdown
  page: 51
  summary: A gun that is stronger than its target can put them on the floor.
  aliases: [Prone, Weapon Strength, Stopping power]
  see: [qualities/knockback, technology/accelerator, characteristics/strength]
  rules:
    When: After a hit that does damage, if the weapon's Strength exceeds the target's, roll one against the other. The weapon is at −3 if it dealt under 100% of its damage.
    Knockback: These weapons roll against a target of any Strength, and add 2.
  table:
    - [Weapon wins by, The target]
    - [3–5, Falls prone]
    - [6 or more, Is thrown 1 m for each point and lands prone]

- id: handling-weapons
  title: Handling weapons
  page: 52
  summary: Heavy guns, unfamiliar ones, aiming and what you can counterattack with.
  aliases: [Required Strength, Recoil, Sniper's Eye]
  rulings: [R34, R35, R50]
  see:
    [
      rules/aiming-and-moving,
      rules/manoeuvres,
      modules/weapon-class,
      weapons/bayonet,
      rules/attack-and-defence,
      rules/range,
    ]
  rules:
    Too heavy: Attack and initiative both lose 10 for every point by which your Strength falls short.
    Untrained: Both lose 30 if you lack the weapon's class (p. 57).
    Counterattacks: Use a melee weapon in either hand, a fixed bayonet, a natural weapon or your fists. Fixing or removing a bayonet takes an active action.
    Poor light: Shooting takes the same visibility modifiers as melee (p. 19).
    Sniper's Eye: If your campaign switches this on, aiming gives the better of its usual bonus and your Perception modifier (p. 18).
    Outsized weapons: Vehicles and mecha carry larger versions, made by the core book's rules for size.

- id: wearing-armour
  title: Wearing armour
  page: 56
  summary: One suit at a time, and what it costs you to wear too much of it.
  aliases: [Wearing armor, Super-heavy armor, Tactical Battlesuit, Damage barrier]
  rulings: [R38, R39]
  see: [abilities/wear-armour, rules/damage, modules/armour-specialization]
  rules:
    Too much suit: Whatever Wear Armour you lack comes off Attack, Defence, initiative and physical skills.
    Barrier: Ten times the suit's AT for that damage type, counted after the weapon's penetration.
    Improving: Each +1 to one AT adds 10 to the requirement. Since the price is the requirement squared, you pay the rise in price.
    Super-heavy: If the requirement is past 200 after quality and maker, you lose 2 movement, and 40 from initiative and the skills that armour hampers. No Wear Armour offsets this (p. 63).
    Archaic armour: Against guns, pre-modern suits have half their Cut, Impact and Thrust AT (p. 51).

- id: shields
  title: Shields
  page: 68
  summary: Force fields that soak damage and recharge.
  aliases: [Force field, Energy shield]
  rulings: [R41, R42]
  see:
    [
      technology/personal-shield,
      technology/shield-projector,
      technology/shield-capacitor,
      technology/shield-regenerator,
      rules/archaic-gear,
    ]
  rules:
    Personal Shield: It defends at 140 and has 100 life points. Damage beyond what it has left reaches you.
    Recharging: While powered, it regains 10 life points in any round in which nothing harms it.
    Upgrades: A Projector raises its defence one step of difficulty, a Capacitor adds 100 life points, and a Regenerator adds 10 to the recharge.
    Stealth: A shield and a Stealth Field cannot both run in one round (p. 69).
    On a ship: Its life points and recharge are ten times as large.

- id: archaic-gear
  title: Carried shields and archaic gear
  page: 61
  summary: Swords, spears, shields and plate, and how they fare against guns.
  aliases: [Two-handed weapons, Medieval weapons, Archaic armor]
  rulings: [R121, R122, R123]
  see: [modules/assault-training, rules/wearing-armour, rules/shields]
  rules:
    A shield on your arm: Anyone gets its Defence. Its speed adds to that of your weapon.
    Lowering it: Strike with it, and it gives nothing more that round. So it is if you attack with both hands, unless it is a buckler.
    Facing: With Assault Training, face your shield one way as your turn starts. Shots from there meet 2 more physical AT, and 1 more for each +5 of its quality, on top of your suit (p. 61).
    Two hands: An archaic weapon that is made for both adds your Strength modifier twice. Most can be held in one, if you have the higher Strength for it.
    Second type: Some can deal another type of damage, at −10 to Attack.
    Archaic armour: Firearms halve its Cut, Impact and Thrust AT, rounding down (p. 51).
  table: shields

- id: technology
  title: Using technology
  page: 70
  summary: Credits buy it, but tech points decide how much of it works at once.
  aliases: [Crafting, Used technology]
  rulings: [R40, R41, R124, R125, R126]
  see: [budgets/tech-points, rules/power, technology/inventor, abilities/prototype-development]
  rules:
    Active or dormant: Own as much as you like. Switch pieces on and off so that the active ones fit within your tech points.
    For a friend: Your tech points can run a piece that someone else carries. Every copy needs its own.
    Second-hand: Any fumble with a used piece breaks it. Mending takes a Repair check of 80 + its TP, its TP in hours and its TP squared in credits.
    Building: Reach 80 + its TP with Technology, Science or Forging, and work for twice its TP in hours. An Inventor's mastery in Prototype Development halves that, and two quarter it.
    Ammunition: Changing a gun's rounds takes as long as a reload. A Multi-Chamber switches between two clips as a passive action.
    Interference: It blocks a HUD, and so everything that requires one.
    Under fire: Hacking or repairing in a fight is at −80, unless you have Hacking Protocol or Combat Technician (p. 30).
  table:
    - [Source, New, Used, Crafted]
    - [Credits, TP² × 10, TP² × 5, TP²]

- id: power
  title: Power sources
  page: 42
  summary: Some technology needs a generator, a cell or a reactor behind it.
  aliases: [Battery, Energy unit, Asterisk]
  rulings: [R42]
  see:
    [
      budgets/power-units,
      equipment/power-generator,
      equipment/power-cell,
      technology/miniature-power-source,
      technology/power-recirculator,
      technology/concealed-radiation,
    ]
  rules:
    Draw: A piece uses its power units only while active. Each source supplies 1.
    Generators: One weighs 10 kg when fuelled, and sensors can pick it out from afar with an Analysis check. Several together are easier to find.
    Cells: One lasts 10 rounds and does not show on sensors. Once it has been recharged, a fumble roll of 51 or more sets it off as an Overloaded Power Source.

- id: availability
  title: Availability
  page: 40
  summary: The dearest single thing that a place of each size has for sale.
  aliases: [Shopping, Maximum purchase, Community size]
  see: [rules/quality, budgets/credits, setting/money]
  rules:
    Above the limit: That takes something out of the ordinary, like an auction or a private deal.
    Fantasy prices: To borrow an item from Beyond Fantasy, count a silver piece as 1 credit.
  table: communities

- id: quality
  title: Quality
  page: 40
  summary: Finer work multiplies an item's price, and is rare.
  aliases: [Craftsmanship]
  rulings: [R38, R40]
  see: [rules/availability]
  rules:
    Grades: Each +5 is one grade. The shop shows what a grade does for each weapon and suit.
    Resisted effects: A weapon's poison, stun or the like is 10 harder to resist for each grade (p. 52).
  table: quality

- id: conditions
  title: Conditions
  summary: Every situation and state that changes a roll, with its figures.
  aliases:
    [
      States,
      Surprised,
      Flanked,
      Higher ground,
      Blindness,
      Paralysis,
      Pain,
      Fear,
      Terror,
      Stunned,
      Unconscious,
      Charging,
      At mercy,
    ]
  rulings: [R98, R99, R101]
  see: [rules/situations, rules/fire-and-poison, modules/lightning-draw, heritage/strong-minded, qualities/freeze]
  rules:
    Together: They add up, but only the worst blindness, paralysis, pain and fear count.
    All actions: Half of such a penalty comes off initiative, and each full 20 of it takes 1 from Movement.
  table: meanings

- id: hazards
  title: Hazards
  page: 94
  summary: Acid, murk, strange gravity, radiation and open space.
  aliases: [Accidents, Environment, Decompression, Zero-g]
  rulings: [R51]
  see: [stats/physical-resistance, equipment/rebreather, armour/armoured-spacesuit, technology/environmental-shielding]
  rules:
    Acid: Roll Physical resistance. A splash costs 1 life point for each point of failure, and immersion 2.
    Visibility: In smoke or darkness, make a Perception check. Each point of failure is −20 to Notice and Attack.
    Smoke bombs: Their smoke needs no check. It blinds you in part, and through 6 m of it totally (p. 54).
    Gravity: All actions are at −20 in low gravity and −40 in none. In high gravity you move and lift half as much.
    Radiation: Roll Physical resistance. The failure comes off all actions, and each 10 of it takes 1 from every physical characteristic. Only a Medicine check cures it.
    Vacuum: Roll Physical resistance each round, against 40, then 60, then 80 and so on, and lose the failure in life points. Breathing apparatus halves the difficulty; an environmental suit keeps you safe.

- id: psychological-dangers
  title: Psychological dangers
  page: 97
  summary: Being controlled, shocked, or told more than a mind can hold.
  see: [stats/mental-resistance, rules/coercion]
  rules:
    Mind control: Fail a Mental resistance check, and each point of failure is a minute under control. Roll again at every new order that goes against who you are.
    Direct control: Both sides roll Mental resistance. After your third win, it cannot touch you for an hour.
    Trauma: After a horror or a sudden loss, roll Mental resistance. Half the failure comes off all actions, for as many minutes as it has points.
    Mental overload: A flood of knowledge calls for an Intelligence check. Every 3 points of failure take 1 from each mental characteristic, for an hour a point. If one reaches 0, the mind is gone for good.

- id: coercion
  title: Coercion
  page: 97
  summary: Bending someone with a Social skill, even in the middle of a fight.
  aliases: [Manipulation, Social combat]
  see: [skills/intimidate, skills/persuasion, skills/leadership, skills/style, stats/mental-resistance]
  rules:
    The roll: Roll a Social skill and halve the result. The target rolls Mental resistance against that.
    The effect: It suits what you were trying to do, and is worth no more than half their failure. Your GM decides what is possible.
    Limits: You get one try at each person or group in a fight, at −100 if you have no language in common.

- id: overcoming-death
  title: Overcoming death
  page: 95
  summary: With a body, a laboratory and a brilliant team, the dead can be rebuilt.
  aliases: [Resurrection, Revival, Revive]
  rulings: [R91]
  see: [rules/playing-god, rules/life-and-death, skills/science, skills/medicine, skills/technology]
  rules:
    The place: A purpose-built facility worth 10,000,000 CR or more, and most of the body.
    The people: A leader with two masteries in each of Science, Medicine and Technology. Their team needs ten masteries in each between them, and nobody without one.
    The rolls: The leader rolls each of the three skills, and the patient makes a Constitution check for each. Passing all three brings them back unharmed. The credits are spent either way.
  table: revival

- id: playing-god
  title: Playing God
  page: 96
  summary: What a revival costs when its rolls go wrong.
  aliases: [Failed resurrection]
  rulings: [R91, R92]
  rules:
    A failed skill: Each 20 by which the leader falls short makes the Constitution check that goes with that skill 1 harder.
    Failed Constitution: With one or two failures, roll a d10 below for each. With three, the patient stays dead.
  table:
    - [d10, Harm, Effect]
    - [1, Disfigurement, Appearance falls to 2]
    - [2–3, Muscle atrophy, One random physical characteristic loses 2]
    - [4–5, Brain damage, One random mental characteristic loses 2]
    - [6–7, Damaged nerves, −30 to initiative]
    - [8–9, Weak immune system, Physical resistance is halved]
    - [10, Memory loss, One level is lost]

- id: implants
  title: Living with implants
  page: 80
  summary: What cybernetics do to your dealings with others, and how well they take a hit.
  rulings: [R26, R29, R30]
  see: [stats/cybernetic-limit, cybernetics/wetware, setting/cybernetics-and-the-law]
  rules:
    Distance: Each piece is −5 to Social skills with the living. It does not weaken you against coercion.
    As a target: A piece's AT is its grade plus 4.
    Plain prosthetics: Grade 0 only restores what you lost, and takes no cyber points.

- id: hacking
  title: Hacking robots
  page: 89
  summary: Getting into a machine, and keeping hold of it.
  see: [skills/computers, skills/security, abilities/artificial-intelligence, modules/hacking-protocol, rules/robots]
  rules:
    In a fight: Computers is at −80 (p. 30).
    Without an AI: Connecting is enough. That usually means a cable to its one access panel, which may be locked or welded shut.
    With an AI: Connect, then match the check that created it, plus twice its Willpower modifier. You can then give, change and delete its orders.
    Rival masters: Each rolls Computers or Artificial Intelligence. A lead under 40 leaves the AI idle for the turn. Over 40, the winner commands it; over 80, the loser is also shut out, typically for a minute.
  table:
    - [Panel lock, Security check, Credits]
    - [Unprotected, Routine, 0]
    - [Basic, Moderate, 50]
    - [Advanced, Difficult, 200]
    - [Expert, Very Difficult, 1000]
    - [Master, Absurd, 10000]

- id: piloting
  title: Piloting manoeuvres
  page: 31
  summary: Dodging, ramming and out-turning another ship.
  aliases: [Piloting maneuvers, Evasive Maneuvres, Dogfight]
  rulings: [R46, R68, R168, R169, R170, R171, R172]
  see: [skills/piloting, rules/starships]
  rules:
    Evasion: For a round, defend with Piloting, adjusted for the ship's size. The pilot cannot fire in that round, though other gunners can.
    Ramming: Attack with Piloting. Both ships face a base damage of your size modifier times your movement.
    Broadside: Trade 30 Defence for 10 Attack, as many as three times.
    Flying cautious: Trade 30 Attack for 10 Defence, as many as three times.
    Vectored thrust: The smallest cruiser, the Drone Host, or any smaller ship can turn sharply with a Piloting check. In a dogfight both pilots roll, and one who loses by 40 or more is surprised.
  table: turns

- id: starships
  title: Starships
  page: 32
  summary: How ships are built, flown and fought.
  aliases: [Spaceships, Vehicles]
  rulings: [R45, R46, R47, R48]
  see: [hulls/yacht, shipyard/fusion-reactor, advantages/signature-starship, setting/travel]
  rules:
    Building: Buy a frame, from a 15,000 CR shuttle to a 10,000,000 CR capital ship. Fill its slots with engines, reactors, life support, quarters and weapons.
    Fighting: The pilot's Defence serves, with the ship's manoeuvre in place of Agility. Its mass stands in for Constitution. Damage and criticals work as for people, and the bridge and reactor are vital points.

- id: engineering
  title: Rerouting power and repairs
  page: 37
  summary: What a ship's engineer, and whoever works its arrays, can do. The repairs are our own rule.
  aliases: [Engineer, Short circuit, Overcharge, Dock, Tech Array]
  rulings: [R179, R180, R181, R182, R183, R184]
  see: [rules/starships, skills/computers, skills/repair]
  rules:
    Rerouting: An Easy Computers or Repair check starves one module to boost another, and is two steps harder for each unit already moved that round. It lasts until the power is moved again.
    Short circuits: Each minute a boosted module risks one, on a d100 of 5 or less, then 10, and so on. It is damaged, or loses a grade of quality for an hour if it has one.
    In a fight (ours): Once a round, a Repair check of 90 to 120 mends a module, seals a breach or gives an engine speed back.
    Afterwards (ours): A hull is mended as technology is, with a tech point for each hundredth of its life that is lost. A dock mends everything with no check.
    Arrays (ours): A shield can be lowered and raised freely. An array that is damaged or without power runs nothing.
  table: rerouting

- id: ship-targeting
  title: Aiming at a module
  page: 38
  summary: The smaller a module's share of a ship's slots, the harder it is to hit.
  aliases: [Targeting a module]
  rulings: [R69, R173]
  see: [rules/ship-damage, rules/starships]
  rules:
    The bridge and the hull: The bridge is in the first column, and the hull in the last. An attack on the ship as a whole has no penalty.
  table: moduleShares

- id: ship-damage
  title: Damage to a ship
  page: 38
  summary: A hit on a module, the bridge or the hull that takes a tenth of the life left forces a critical check.
  aliases: [Module criticals, Decompression, Hull breach]
  rulings: [R174, R175, R176, R177, R178]
  see: [rules/ship-targeting, rules/starships]
  rules:
    A hit anywhere: One that takes half of the life left is an ordinary critical, and lands on the hull unless it was aimed.
    Decompression (ours): Those in the area check against vacuum each round, until it is sealed or they take shelter.
    When the air is gone (ours): Everyone aboard suffers as in vacuum, until the life support works again.
  table: moduleCriticals

- id: chases
  title: Chases and folding
  page: 33
  summary: Running for the edge of a gravity well. The distances are our own rule.
  aliases: [Gravity wells, Pursuit, Light-round, Escape]
  rulings: [R64, R185, R186, R187]
  see: [rules/starships, rules/piloting]
  rules:
    Gravity wells: No ship can fold inside one. The time to fly out is its radius divided by the ship's sub-light speed.
    The chase (ours): As each round ends, each ship covers its sub-light speed in light-rounds. A pursuer that catches up stays in contact.
    Range (ours): Each 0.1 of a light-round between two ships counts as 10 m for their guns. Ramming needs contact.
    Folding (ours): Clear of the well, a ship with a working fold drive and a pilot gets away at once, with everyone aboard.
  table: wells

- id: robots
  title: Robots
  page: 85
  summary: How a body and a mind are made. You can build one on the Hangar step.
  aliases: [Robotics, Droids, Drones, Mecha]
  rulings: [R49, R70, R71, R72, R73, R74, R75]
  see: [abilities/mechanical-engineering, abilities/artificial-intelligence]
  rules:
    The body: A frame takes a Mechanical Engineering check, set by its size and raised by each component. It costs that figure squared, and takes as many hours as the figure.
    The mind: An AI takes an Artificial Intelligence check and only time. A result of 80 gives it 100 DP, and 360 gives 600, for mental characteristics, combat, skills and programs.
