- id: R1
  topic: General
  title: The order of choices
  text: >-
    Your choices apply in this order: race, advantages, disadvantages, then each level in turn. Within a level come
    class gains, heritage, splices, genetics, cybernetics, abilities and skill bonuses, then training; within each of
    those, the order in which you listed them. Gear and technology come last. You must meet a pick's requirement just
    before you take it, so gear never helps, a pick never qualifies itself, and a later drop does not take it away.
    Budgets and the two DP limits are checked on your running totals at the end of every level, and a fault is reported
    once, at the first level where it holds. Unspent points carry over. Tech points, power and credits are checked once,
    at the very end.
- id: R2
  topic: General
  title: Picks that break a rule still count
  text: >-
    A pick that breaks a rule is flagged, but you still pay for it and it still takes effect.
- id: R58
  topic: General
  title: The same multiplier twice
  text: >-
    If you take an entry more often than allowed, whatever it doubles or halves is still doubled or halved only once.
- id: R3
  topic: General
  title: Bonuses per level
  text: >-
    A bonus per level counts level 1 and never level 0. If you gain its source later, such as a splice, a package or a
    new class, it counts from the level at which you take it, that level included.
- id: R4
  topic: General
  title: Bonuses that quote a characteristic
  text: >-
    These follow the characteristic's current, effective value and are never below 0. "Modifier" and "bonus" mean the
    modifier from the table. The characteristic's name alone, as in a bonus equal to your Perception, means the score
    itself.
- id: R5
  topic: General
  title: Situational bonuses and replacements
  text: >-
    A situational bonus is listed beside the number and can be switched on in play, but is never in the total. This
    covers bonuses for one sense, a tool in hand or one kind of foe, bright light, Kill Streak, Finest Hour, Dement in
    a crowd, a Stealth Field, Thermal Camouflage, Target Lock and Gla'han Do's Defence. Digital Camouflage, Tracer
    Rounds, Strong-Minded and the Intelligence modifiers from program packages are in the totals. A bonus on
    characteristic checks is in no total, but counts on every such check without a switch. A replacement, such as
    Strength 9, movement 11 or Jump 180, applies only when it is higher than your total without it. Penalties from worn
    armour come after replacements.
- id: R6
  topic: Characteristics
  title: Characteristics above 10
  text: >-
    A generated value is from 1 to 10. Add every bonus that is not racial, such as heritage and genetic enhancements,
    and Reduced Attribute's −2. If the result passes 10, halve the excess, rounding down. Then add race and splice
    modifiers in full, penalties too, to a minimum of 1. That is your natural value. For example, a 9 with +4 in bonuses
    and a racial +1 comes to 10 + 1 + 1 = 12.
- id: R7
  topic: Characteristics
  title: Effective values
  text: >-
    A Mechanical Arm (Strength), Mechanical Hand (Dexterity), Retinal Prosthesis (Perception) and Power Assistance
    (Strength) are replacements, and give you an effective value. Power Assistance's added Strength joins the bonuses
    that are halved above 10, for the effective value only. Everything uses effective values except Size, which is
    always your current natural Strength plus natural Constitution plus any size shifts, and at least 1. On a table, a
    value below 1 reads as 1 and a value above 20 as 20.
- id: R8
  topic: Characteristics
  title: Physical and mental
  text: >-
    Strength, Dexterity, Agility and Constitution are physical characteristics; the other four are mental. A physical
    skill is a secondary skill governed by Strength, Dexterity or Agility.
- id: R9
  topic: Levels, classes and development points
  title: Levels and development points
  text: >-
    A Rookie starts at level 0 with 400 DP. From level 1 you have 500 DP plus 100 for each level. You choose your level;
    experience only tells you when the next one is due.
- id: R10
  topic: Levels, classes and development points
  title: Reading the class tables
  text: >-
    "Physical Potential" is a misprint for Cybernetic Potential. The figure for a potential is its price in DP for each
    point. A resistance bonus that is not split into physical and mental goes to both. You cannot buy life point
    multiples.
- id: R11
  topic: Levels, classes and development points
  title: The quarter maximum
  text: >-
    You may put no more than a quarter of your total DP into any one ability. This covers every secondary skill, Attack,
    Defence, Wear Armour, the three technological abilities and both potentials. It does not cover training.
- id: R12
  topic: Levels, classes and development points
  title: The secondary minimum
  text: >-
    At least a quarter of your total DP must go to secondary skills. While your spending on everything else stays within
    three quarters, a shortfall is only something left to do. Beyond that, it breaks the rule.
- id: R13
  topic: Levels, classes and development points
  title: The cost of a point
  text: >-
    A point is priced at the level where you buy it. Start with your class's cost (the Android's "Hacking" means
    Computers) and take off any Aptitudes, to a minimum of 1. Legacy of Dread makes Intimidate cost 1. Then Darkener
    doubles the cost of physical skills, and Sensitive System doubles both potentials. Points that you bought earlier
    keep their price.
- id: R14
  topic: Levels, classes and development points
  title: The Operative's fields
  text: >-
    An Operative picks two different fields. Every skill in them costs 1 DP a point and gains +10 per level.
- id: R15
  topic: Levels, classes and development points
  title: Androids
  text: >-
    An Android may be of any race. It cannot take Genetic Potential (whose price counts as 0), genetic enhancements,
    splices, Spliced, Mutant Physiology or Genetic Recombination. It is the only class that may buy program packages as
    an AI does, paying DP and taking each once.
- id: R16
  topic: Levels, classes and development points
  title: Changing class
  text: >-
    You declare a change of class on the level where it takes effect, and pay for it there: 20 DP if both classes have
    the same single archetype, 40 if they share one and either has two, and 60 if they share none. Nobody changes to or
    from Android. Weapons Training gives its +5 for each level whose class has no Attack bonus.
- id: R59
  topic: Levels, classes and development points
  title: Changing to the class you have
  text: >-
    A change to the class that you already have is priced like any other change. It lets an Operative choose new
    fields, and gains nobody else anything.
- id: R54
  topic: Levels, classes and development points
  title: A Rookie's experience
  text: >-
    A Rookie needs 75 experience to reach level 1, so every later level needs 75 more than the table shows.
- id: R60
  topic: Levels, classes and development points
  title: Starting experience, and what a game brings
  text: >-
    A character created above its first level starts with the experience that its level needs, and Been Around adds to
    that. Once it has gained experience, going up or down a level does not change its total. Learning and the like change each game's award, but never to less than 0. Income is due once for every game
    after the first.
- id: R17
  topic: Skills
  title: The list of skills
  text: >-
    There are 42 secondary skills: 34 kept from the core rules and 8 new ones. Cultures and Technology are knowledge
    skills, and none of the 8 takes armour's natural penalty. An untrained knowledge skill keeps its number but is
    marked as unusable. You may buy just 1 to 4 points in a skill, and will be reminded that the untrained −30 remains.
- id: R18
  topic: Skills
  title: The natural bonus
  text: >-
    At each level you name two different skills. Each gains your current Intelligence modifier, so the bonus follows
    later changes to your Intelligence. You must make this choice on every level from 1, but only while that modifier is
    above 0.
- id: R19
  topic: Skills
  title: The racial bonus
  text: >-
    A human names five different skills at each level for +10 each, and may name others at the next. An alien's five are
    fixed. A racial skill from a splice or package adds to either, even on the same skill.
- id: R20
  topic: Skills
  title: Which skills a bonus covers
  text: >-
    "Social interaction", "social rolls" and "social skills" all mean the four Social skills. Sensory Overload, Voice of
    the Master, Deific Grandeur, Forlorn and the penalty for cybernetics are in their totals. Hate the Machine is in the
    totals of the three technological abilities, and is situational elsewhere. Standing on the Shoulders of Giants
    covers the Intellectual field.
- id: R55
  topic: Skills
  title: Bonuses nobody is owed
  text: >-
    It breaks the rules to name natural or racial bonuses at level 0, to name racial bonuses as an alien, or to swap the
    heritage point that Adrift took away. Such choices are kept and flagged.
- id: R21
  topic: Advantages and heritage
  title: Creation points
  text: >-
    Humans have 3 creation points and aliens 2, and you may take at most three disadvantages. Each advantage or
    disadvantage is taken once. The exceptions are Spliced, which may be repeated, and the two Aptitudes and two Natural
    Learners, which may be repeated for a different skill or field.
- id: R22
  topic: Advantages and heritage
  title: The price of Spliced
  text: >-
    The book names Spliced but never prices it. It costs 2 CP, which is what Genetic Recombination would cost you
    through Heritor.
- id: R23
  topic: Advantages and heritage
  title: Perception for range
  text: >-
    Nearsighted is a 1 CP disadvantage. Your Perception for range is your effective Perception, +1 for Acute Senses, +1
    for the enhancement Acute Sense (sight), and −3 once if you are Nearsighted, as a Rhinoceros splice also is. It is
    at least 1. Acute Senses' +30 to Notice and Search is in the totals; Nearsighted's −50 and every bonus to a single
    sense are situational.
- id: R24
  topic: Advantages and heritage
  title: Reduced Attribute, Appearance and Wealth
  text: >-
    Reduced Attribute needs a generated value of 5 or more, and Unattractive a rolled Appearance of 7 or more. If
    several picks set your Appearance, the last in the order of choices wins. Wealth adds to the starting credits that
    you rolled.
- id: R25
  topic: Advantages and heritage
  title: Heritage points
  text: >-
    You gain one heritage point per level; if you are Adrift, none at level 1. On any level after your first, you may
    swap that level's point for 50 tech points or, if you have a splice from an earlier level, for 1 gene point. After
    taking the gene point you must buy an enhancement costing 1 on that level, which stays on your to-do list until you
    do; your GM decides whether it suits the splice. Only Enhanced Ability and Genetic Recombination may be repeated.
    Survival of the Fittest raises each characteristic whose natural value is below 10 just before you take it.
- id: R26
  topic: Genetics and cybernetics
  title: Genetic and cybernetic limits
  text: >-
    Your genetic limit is natural Constitution plus adaptation, and your cybernetic limit is natural Constitution plus
    integrity. Transcend Limits adds 2 to both for each CP. A pick's requirement is a threshold that the limit must
    reach. Requirements do not add up, except those of splices.
- id: R27
  topic: Genetics and cybernetics
  title: Splices
  text: >-
    Splices cost no gene points: pages 6 and 92 imply a price but none is printed, so a campaign may set one. Each
    splice needs a Spliced or Genetic Recombination of its own, and a genetic limit that covers its requirement plus
    those of all your earlier splices. Each is taken once. Ravager's −6 lowers your adaptation, which may go below 0.
    Avian's Acute Senses (Sight) is a bonus to a single sense.
- id: R28
  topic: Genetics and cybernetics
  title: Grades of an enhancement
  text: >-
    Each purchase is one grade and costs the listed points. A requirement given "per grade" is multiplied by the grade,
    so "7 plus 4 per grade" is 11 for the first. Increased Physical Ability counts its grades across all four
    characteristics, with three at most in each; its +10 goes to a secondary skill governed by that characteristic, or
    to a Vigour skill for Constitution. Acute Sense names a different sense each time. Each Genetic Memory names three
    different skills, new or not, and no skill may be named more than three times.
- id: R29
  topic: Genetics and cybernetics
  title: Cybernetic pieces and fittings
  text: >-
    You may have one piece of each kind, but one arm and one hand on each side (the left unless you say otherwise); you
    pay for each, and the best applies. Picking a higher grade later is an upgrade and costs the difference. Picking the
    same or a lower grade costs nothing and is flagged as taken too often. Grade 0 is free, needs no integrity and has
    no effect. Ascension needs Mechanical Legs of any grade. Inbuilt weaponry, which may be repeated, and wetware need a
    host piece of any grade (an arm's free hand will do) and no integrity. A piece takes one wetware, which upgrades as
    a piece does. Their prices in credits, 1,000 for inbuilt weaponry and the listed price for wetware, are waived on
    your first level, and a later wetware upgrade still costs only the difference.
- id: R30
  topic: Genetics and cybernetics
  title: The social penalty of cybernetics
  text: >-
    You take −5 to Social skills for each piece of grade 1 or more, even as an Android. Ascension, inbuilt weaponry and
    wetware are fitted to another piece and do not count. Wetware does not lift the penalty.
- id: R31
  topic: Training
  title: Repeating a module
  text: >-
    No weapon class is free. Buying the same class again is a specialization: the second purchase needs one mastery in
    Attack, the third needs two, and so on. Armour Specialization repeats in the same way, with masteries in Wear
    Armour. Defensive Specialization needs Defence 100 for the first, 200 for the second, and so on. Bull's-eye may be
    taken three times, and every other module once. The story prerequisites of GFC Contender and Gla'han Do are
    reminders for your GM; the modules they require are enforced.
- id: R32
  topic: Training
  title: Training packages
  text: >-
    Training packages are open to every race. You may take each once, and one per level. A module that you already own
    gains you nothing and refunds nothing. A weapon class from a package counts as your first purchase of it, and the
    "Shotguns Module" means Rifle. Elite Troopers pay half for modules, weapon classes and training packages.
- id: R33
  topic: Training
  title: The Assassin Package
  text: >-
    The Assassin Package gives you its weapon class if you lack it, and two specializations. Those two need no masteries
    and do not count towards the masteries that later ones need.
- id: R34
  topic: Gear and technology
  title: Weapon classes
  text: >-
    The book never says which weapon is in which class. Pistol: the Holdout, the Needler and every "Pistol" but the
    Energy Pistol. Rifle: the Hunting, Assault, Sniper, Web, Compression and Launcher Rifles, the Shotgun, the SMG and
    the Underslung Launcher. Energy: the Energy Pistol, Energy Rifle and Beam Rifle. Heavy: the LMG, MG, HMG, both AARs,
    the Flamethrower and the RPG. Blade: the Longknife, Breach Axe, Whisperblade, Energy Blade, Energy Sword and
    Bayonet. Blunt: the Stunrod. Unarmed: bare hands, Combat Gloves, the Power Fist and the Power Claw. Exotic: the
    Plasma Torch, the Combat Chainsaw and every "Industrial" item. Explosives and natural weapons need no module.
    SPEC-OPS Training or Darkener turns the unfamiliar weapon's −30 into −15; having both helps no further.
- id: R35
  topic: Gear and technology
  title: Weapon figures
  text: >-
    The Industrial Rivetgun costs 280 credits and the Combat Chainsaw 4,000, and the Machine Pistol is simply printed
    twice. We price a bayonet at 50. Firearms and explosives add no Strength to damage; melee weapons add your Strength
    modifier once and have no required Strength. Perfect Form helps with every firearm except the Pistol class and the
    Energy Pistol. "Final damage" from technology adds to the weapon's damage, which is never below 0; an Electric
    Generator's damage is shown separately. Active ammunition counts as loaded. Quality and makers apply to explosives
    too. A bayonet's −10 to attack and an Underslung Launcher's +1 required Strength apply to the firearm they are
    attached to, if any.
- id: R36
  topic: Gear and technology
  title: Unarmed and natural attacks
  text: >-
    An unarmed attack has speed +20 and does 10 damage (30 or 50 with the martial modules) plus your Strength modifier.
    Combat Gloves and the Power Fist add their damage and speed to that, while the Power Claw has figures of its own.
    The martial modules' attack and initiative bonuses apply to the whole Unarmed class. A natural weapon, including a
    Mechanical Arm, does 40 plus your Strength modifier at speed +20.
- id: R37
  topic: Gear and technology
  title: Damage types
  text: >-
    The book gives weapons no damage types. Energy weapons do Energy damage; Immolate is Heat; Freeze is Cold; Stun and
    Pulse are Electricity. Blast, Knockback, Blunt and Unarmed weapons do Impact; blades and chainsaws do Cut; all the
    rest do Thrust.
- id: R38
  topic: Gear and technology
  title: Armour
  text: >-
    You wear one suit. Its listed requirement is the book's plus 10 for each improvement: that figure squared is its
    price. Quality and KomaCorp lower the requirement, and quality −5 raises it by 5. If it is then above 200, the suit
    is super-heavy. Armour Specialization lowers the Wear Armour that you need after that, to a minimum of 0. Any
    shortfall comes off Attack, Defence, initiative and physical skills. Only a super-heavy suit has a natural penalty:
    −2 movement, and −40 to initiative, Acrobatics, Athleticism, Climb, Jump, Swim, Feats of Strength, Dance, Hide and
    Stealth (Nightborn spares the last two). A suit's AT is the book's plus improvements, then quality on each AT above
    0, then Polymer Mesh. Your damage barrier is 10 times the worn suit's AT of that type, after the weapon's
    penetration, plus Carbide Matrix. Energy attacks ignore it.
- id: R39
  topic: Gear and technology
  title: Natural armour
  text: >-
    For each damage type, your natural armour is the higher of two figures. One is the sum of your "+2" grades, which
    cover Cut, Impact and Thrust; a Tuerii's skin counts as one extra grade. The other is any fixed value, such as a
    Rhinoceros's 2 against all but Energy, or a tolerance's 4. Natural armour does not stack with a suit: the higher
    applies.
- id: R40
  topic: Gear and technology
  title: Prices
  text: >-
    An item costs its list price times its quality's and maker's multipliers and the quantity, rounded up for each line.
    Each technology is priced on its own, at creation too: its tech points squared, times 10 if new, 5 if used or 1 if
    crafted. Inventor and an Overloaded Power Source cost no credits. If you record what you really paid, that replaces
    the price; use 0 for loot or a gift. Whatever you sell, lose or use up stays paid for, and the proceeds of a sale go
    in your ledger. When the price of a homebrew pack's item or technology changes, what you already own stays at the
    price that it had, though technology takes its new tech points to run. Only gear that you carry has any effect or
    supplies power; technology on the rest is dormant.
- id: R41
  topic: Gear and technology
  title: Tech points and fitting technology
  text: >-
    Tech points limit what is active, not what you own. Costs such as 10/30/60 are the totals for each grade. Technology
    works only while active and, on armour, while you wear that suit; left active on an unworn suit, it still takes tech
    points and power. You need only own a technology's prerequisite, bought in any order. For armour technology it must
    be on the same suit, and Hidden Equipment needs Integrated Equipment. Composite Materials, Multi-Chamber and
    ammunition, Hollow Rounds included, fit firearms. Monoedge fits the Blade class. The Electric Generator and Plasma
    Sheathe fit melee weapons. An item carries each technology once, and one active kind of ammunition, but a suit takes
    Integrated Equipment once for each piece built in, and Hidden Equipment once for each of those. A suit takes only
    one of the three kinds of Power Assistance, and none of them needs another. Personal technology may be repeated and
    is listed once for each copy: up to three Shield Projectors, and one Concealed Radiation for each power source.
- id: R42
  topic: Gear and technology
  title: Power
  text: >-
    Active technology draws 1 power unit for each asterisk that it has in the book. A Power Generator, a Miniature Power
    Source or a Power Cell (for 10 rounds) supplies 1. A Power Recirculator needs a source and adds half your supply,
    rounded down; it counts only once.
- id: R52
  topic: Gear and technology
  title: Reloading
  text: >-
    A flame weapon reloads as a short-range one does. Reaving's one action comes off first, and then Rapid Reload halves
    what is left, rounding down. A reload of 0 actions is a passive action.
- id: R43
  topic: The GM's word
  title: Adjustments
  text: >-
    An adjustment records something that your GM grants or inflicts: an amount on one value or budget, with a reason,
    from that level on. It applies along with the level's class gains. On a characteristic it joins the bonuses that are
    halved above 10. On DP it moves both the quarter maximum and the secondary minimum.
- id: R44
  topic: The GM's word
  title: For the GM to check
  text: >-
    Some things break no rule but are listed for your GM: adjustments, prices you entered yourself, crafted technology,
    ledger entries, custom items, story prerequisites, a heritage point swapped for a gene point, and Rookie on a
    character created above level 0. A pick that changes nothing, such as a second Nearsighted or natural armour below
    what you already have, draws a hint. So does an upgrade to a shield that is dormant.
- id: R61
  topic: The GM's word
  title: House rules
  text: >-
    A campaign's rule takes the place of the book's. A ban stops you from choosing a thing, but not from having it as a
    gift of your race, class or another pick. No character is created above the starting level, and a Rookie starts one
    below it. If the starting level is raised, going up to it brings the experience that you lack for it.
    Starting credits replace the wealth die's, and advantages still add to them. The campaign sets the budget
    of a point buy, and values with no recorded dice count as typed in. A free weapon class is the first that you buy,
    and never a specialization or an exotic weapon. Natural armour that stacks adds its whole AT to the suit's.
- id: R62
  topic: The GM's word
  title: The largest purchase
  text: >-
    A campaign may name the largest community where the party has shopped. Its limit on page 40 applies to what you paid
    for one item, implant or piece of technology, with its quality and maker. Gifts, loot and what you craft are exempt.
- id: R45
  topic: Starships and robots
  title: Starship speed
  text: >-
    The unlabelled column in the table of fold engines is slots. Sub-light speed is the engine's figure minus the size's
    (0.1 to 0.6), and a result below 0.1 becomes 0.05. Time in a gravity well is the listed time divided by your
    sub-light speed.
- id: R46
  topic: Starships and robots
  title: Starship sizes
  text: >-
    Super-Light, Light, Heavy and Frigate ships use the core rules' Big, Enormous, Giant and Colossal sizes. The
    "Frigate" row on page 36 serves for Cruisers. A ship's life points are the base life points for its mass times its
    size's multiple. The "size modifier" in ramming is the size's physical attack. A ship's Defence and initiative
    cannot pass its pilot's Piloting.
- id: R47
  topic: Starships and robots
  title: Starship modules
  text: >-
    Every module listed with "1+" slots is priced per slot. The first slot of life support holds 5 people, and the first
    of living quarters holds 1. Each grade of frame quality adds half the base slots, rounded down. Quality costs the
    same as it does on gear.
- id: R48
  topic: Starships and robots
  title: Starship weapons and technology
  text: >-
    A Weapon System mounts one weapon, bought separately and fired with the gunner's Attack. A Medium weapon takes 1
    slot; an Enormous one takes 3, with 1.5 times the damage and price; a Giant one takes 4, with twice the damage and
    price. The book gives no ranges in space, so none are shown. A Tech Array holds one technology with its upgrades,
    and runs on reactor power. Signature Starship's credits and extra tech points (5 or 10 for each full 10 of yours) go
    only to ships, and are used before your own.
- id: R63
  topic: Starships and robots
  title: Starship quality and cargo
  text: >-
    Frames and modules come in quality 0 to +20. A module is priced by its slots before quality shrinks them, and works as well as it did. Flight stops at 20, and a Lift Value of 20 or more carries 1,000,000 tonnes. Lift given up for slots lowers cargo only, not mass.
- id: R64
  topic: Starships and robots
  title: Engines and journeys
  text: >-
    A ship has one sub-light engine and one fold drive at most, and a fold drive draws no power. A journey counts each gravity well once, at 3 seconds a round, and takes the average where the radius is rolled. A speed above that of light is shown as it is, for your GM to allow or cap.
- id: R65
  topic: Starships and robots
  title: Starship crews
  text: >-
    Everyone aboard needs life support. Quarters matter only on long trips, so too few draw a hint. Separate modules add their places together, and one module holds a thousand million people at most.
- id: R66
  topic: Starships and robots
  title: Starship guns, and weapons built to size
  text: >-
    A Weapon System takes a firearm, or any number of one explosive, each paid for and dropped once, and the pilot fires
    it if it has no gunner. It needs no Strength or weapon training. Size works alike on a ship's mount and a robot's
    frame: it multiplies the weapon's listed damage, rounded down to a multiple of 5, before Strength, quality and
    technology are added. An Enormous HMG does 140. The mount's own quality adds to Attack. Technology on the weapon
    takes tech points, but no array and no further power. A ship's gun has no speed, Strength or range for technology to
    improve.
- id: R67
  topic: Starships and robots
  title: What a Tech Array holds
  text: >-
    An array takes personal technology, or suit technology that changes none of a suit's or wearer's numbers, such as a
    stealth field. Power sources, Inventor and an optional module's technology do nothing for a ship. A ship's Power
    Recirculator takes 50 tech points, and adds half of what its reactors give, rounded down, once. An upgrade is a
    technology that requires another in the same array. The array draws 1 power whatever it holds, and a ship has one
    shield however many arrays hold one.
- id: R68
  topic: Starships and robots
  title: Flying a starship
  text: >-
    A ship's initiative is its pilot's, without a weapon, plus its size's base initiative. The same figure for size
    modifies the Piloting check for evasive manoeuvres. The sheet shows ramming damage at full Flight Value. The book allows
    vectored thrust up to a light cruiser, and lists none: we take that to be the smallest cruiser, the Drone Host.
    Larger ships cannot use it.
- id: R69
  topic: Starships and robots
  title: Targeting a module
  text: >-
    A module's share is its slots out of all the slots that the ship has, filled or not. Exactly 5% is at -80, 10% at -80 and 25% at -60. The bridge takes no slots, so it is at -100.
- id: R49
  topic: Starships and robots
  title: Robots and building times
  text: >-
    A robot frame costs its total check squared, and an AI costs nothing. Each takes as many hours as its check: half
    that with one mastery, and a quarter with two or more. An Inventor builds technology faster in the same way.
    A frame's Agility and Dexterity are its manoeuvre, its Strength and Constitution are its
    mass, and its life points are the base for that Constitution. "Tiny" is the core rules' Small. An AI buys abilities
    at 2 DP a point. Your chance of making the check is shown, and the result is listed for your GM to check.
- id: R70
  topic: Starships and robots
  title: A robot’s body
  text: >-
    A frame takes the core rules' initiative, movement and unarmed damage for its size. It has no armour of its own, never tires, and is repaired instead of healing. Any component but the Pilot Compartment can be fitted up to 20 times, and what it adds above 10 is not halved. Additional arms and legs change no number.
- id: R71
  topic: Starships and robots
  title: What a robot carries
  text: >-
    Each Weapon System holds one weapon, and the robot counts as trained in all that it carries. Damage and price are x
    1.5 on an Enormous frame, and x 2 on a Giant or Colossal one, worked out as for a ship's gun (R66). Each array holds
    one piece of equipment, one suit of armour or one personal technology. Technology fitted to a weapon or suit needs
    no array. All of it takes the owner's credits and tech points, but runs on power sources in the robot's own arrays.
- id: R72
  topic: Starships and robots
  title: An AI’s points
  text: >-
    An AI buys all four mental characteristics, from 1 to 15, and each is 5 until you change it. It has no level, so neither the quarter maximum nor the secondary minimum applies, and it gets no natural bonus. It can take program packages but no other training. A robot without an AI has no mental characteristics or skills, and aims as if its Perception were 5.
- id: R73
  topic: Starships and robots
  title: Piloting a robot
  text: >-
    A pilot fights with their own Attack, Defence and Perception, and with the frame's initiative and Strength. As in a starship, Defence and initiative are capped at Piloting. The AI's abilities and programs do not help while a pilot has the controls.
- id: R74
  topic: Starships and robots
  title: Hacking a robot
  text: >-
    An AI's hacking difficulty is the check of its row in the table, whatever the builder rolled. A negative modifier does not lower it. An access panel is opened with Security, and its price is added after the frame's check is squared.
- id: R75
  topic: Starships and robots
  title: The chance of building a robot
  text: >-
    The frame and the AI are one check each, made by the same builder, and a total equal to the check succeeds. An open roll adds one more d100 and a fumble takes one away. Hours are rounded up.
- id: R50
  topic: Play
  title: Rolls and combat
  text: >-
    A roll opens at most once, and the fumble range never shrinks below 01. Damage uses the first edition's table.
    Taking Fire comes on top of the core penalty for repeated defences. Burst weapons are automatic; other Pistol, Rifle
    and Energy weapons are semi-automatic.
- id: R51
  topic: Play
  title: Hazards
  text: >-
    An Armoured Spacesuit or Environmental Shielding counts as an environmental suit, and a rebreather as breathing
    apparatus. Your GM sets the difficulty of acid and radiation. The visibility rule on page 94 covers smoke and
    darkness.
- id: R85
  topic: Play
  title: Initiative and turns
  text: >-
    The initiative die opens and fumbles like that of an ability with no mastery. A tie goes to the higher initiative
    before the die, and then to whoever joined the fight first. The order holds for the whole round, whatever wounds are
    taken in it. Anyone below 0 life points takes no turn, and a latecomer waits for the next round.
- id: R86
  topic: Play
  title: Surprise
  text: >-
    A foe whose initiative beats yours by 150 or more surprises you for that round. In an ambush, which your GM
    declares, every foe does, unless you have Danger Sense.
- id: R87
  topic: Play
  title: Protection from hazards
  text: >-
    A suit protects you while you wear it, a rebreather while you carry it, and technology while it is active. Two
    rebreathers halve vacuum's difficulty once. An Implanted Rebreather is breathing apparatus; its second grade stops
    vacuum for 20 rounds, after which the difficulty starts from the first round's. Only Environmental Shielding stops
    low-level radiation. Vacuum, acid and radiation are natural hazards.
- id: R88
  topic: Play
  title: Characteristics lost to a hazard
  text: >-
    What radiation or mental overload takes from a characteristic counts on checks of that characteristic. Life points,
    skills and the other figures that follow from it stay as they are.
- id: R89
  topic: Play
  title: Seeing in smoke and darkness
  text: >-
    Your GM sets the difficulty of the Perception check. Infrared Lenses, Infrared Spectrum and Thermal Spectrum see
    through smoke, unless it was made to block them: then switch their protection off. Where there is no light at all,
    Night Vision and Perception 13 each halve the penalty, and together they lift it.
- id: R90
  topic: Play
  title: Dangers to the mind
  text: >-
    Trauma lasts a minute for each point of its penalty, and mental overload an hour for each point lost. Halves round
    down. You win a tie against Direct Control, and the three passes need not be in a row. Coercion without a shared
    language takes 100 from the skill's result before it is halved, and its effect is a penalty to all actions unless
    your GM says otherwise.
- id: R91
  topic: Play
  title: Overcoming Death
  text: >-
    Each of the leader's three skills goes with one Constitution check, and makes only that one harder. With three
    failed checks you stay dead. The credits are spent either way. You wake with all your life and fatigue points and no
    conditions.
- id: R92
  topic: Play
  title: Side effects of a revival
  text: >-
    Muscle atrophy and brain damage each take 2 from one random characteristic, but never its last point. A weak immune
    system halves your Physical resistance as it stands, and later gains count in full. Memory loss turns your latest
    level into a planned one and takes your experience back to the start of the level below; at your first level it
    takes nothing. Adjustments from the lost level stay with you.
    Implants and genes from earlier levels stay too, even if a lower Constitution would not allow them now.
- id: R53
  topic: Play
  title: Death threshold
  text: >-
    The Call of Duty and Survivor do not combine. The higher multiple of Constitution applies.
- id: R57
  topic: Play
  title: Easing the range penalty
  text: >-
    A Linear Compensator comes off the penalty for range first. Longshot and the Sensor Package then each halve what is
    left. Magnified Targeting halves it again, but only after aiming, so it is not in a weapon's range bands.
- id: R56
  topic: Play
  title: Napalm Breath
  text: >-
    Napalm Breath is an attack with no weapon class. Its speed is 0, and it adds no Strength bonus to damage.
- id: R79
  topic: Play
  title: Shots and repeated defences
  text: >-
    A single shot or a burst takes one round from the clip, and full automatic fire half a full clip. Range and cover do
    not touch a melee attack. Each additional defence from Defensive Specialization puts off the penalty for repeated
    defences by one. Taking Fire ends with your next attack that is not a counterattack, and Coolness under Fire halves
    it after the limit of −100. A halved penalty is rounded in your favour. A burst, a sweep or a blast is one attack:
    it has one ability and one roll against all its targets, and only their cover is their own.
- id: R80
  topic: Play
  title: Armour against an attack
  text: >-
    Halve an AT first, rounding down, then add a carried shield, then take off penetration, to no less than 0. Negative
    penetration adds nothing to an AT of 0. Electrical damage is a second hit with the same margin and penetration,
    against the AT and barrier for Electricity.
- id: R81
  topic: Play
  title: Damage and personal shields
  text: >-
    While a personal shield has life points, your defence is the better of your own result and the shield's. If you
    leave it to the shield, you count no defence and earn no counterattack. Damage is worked out against your AT and
    rounded down, then raised for a trapped foe or an attack from hiding. The shield takes what it can of that, and
    Armour Specialization lessens the rest. Heat Resistance then halves what is left of Heat damage, rounding down.
- id: R82
  topic: Play
  title: Criticals
  text: >-
    Only life points actually lost count towards a critical. Flechette rounds double them both for causing one and for
    how bad it is. The part of a critical above 200 counts half. Non-lethal rounds cause no critical, and knock the
    target out at 0 life points.
- id: R83
  topic: Play
  title: Firearm fumbles
  text: >-
    The fumble's second die is the one read on the table. A gun that jams, breaks or explodes fires no shot, so its
    target makes no defence. A firearm counts as machinery for Hear the Machine, which lowers the result on that table.
- id: R84
  topic: Play
  title: Checks after a hit
  text: >-
    An attack hits when it beats the defence, even for no damage. A check against the damage + 40 needs damage to get
    past armour and shield, and a result equal to the difficulty passes. An Electric Generator forces the Stun check
    against the whole damage dealt, which is still lost. Knock-down sets d10 + Strength against the same,
    with a 10 counting as 12. A bonus or penalty against heat, cold or electricity
    counts on the checks that a weapon's qualities force with damage of that type, and one against gas on Tear Gas.
- id: R76
  topic: Play
  title: Checks and effort
  text: >-
    A characteristic check is a d10 plus the characteristic, and a 10 counts as 12. Neither it nor a resistance check
    opens, fumbles or takes a penalty to all actions. A fatigue point adds 15 to one physical action, and the tiredness
    that it brings starts after that roll. A machine's rolls take their owner's conditions only where the owner is at its
    controls.
- id: R77
  topic: Play
  title: Rest
  text: >-
    Part of a day heals its share of the day's life points and wound penalties, and the part of a point that is left
    over counts towards the next, so many short spans heal as much as one long one. Every wound heals at the full rate,
    and what heals comes off the half of a critical that lasts. An hour of rest restores one fatigue point, and an
    active hour none. The dead do not heal.
- id: R78
  topic: Play
  title: Shields and power cells
  text: >-
    A shield regenerates at the end of a round in which it lost nothing. If your technology needs power cells, it does so
    only while enough of them are running. Your cells' rounds are counted together, and a rest switches them off. In
    the GM's encounter, those that you need start switched on.
- id: R93
  topic: Play
  title: Stabilising
  text: >-
    Once stabilised you stay so until you lose more life points, and you are out of action until you are back at 0.
    The Call of Duty, Withstand Death, a Cardio-Regulator and Regeneration 9 spare you the roll, but not the penalty
    that follows. Being stabilised again renews that penalty, and does not add a second.
- id: R94
  topic: Play
  title: Who can act and defend
  text: >-
    If you are unconscious, shut down or below 0 life points, you take no turn and make no defence, though a shield
    still defends you. An attack meets your Defence as if you were fully paralysed, with no die, and never more than 0.
    If you are stunned or incapacitated, you take no turn but defend as usual. Where the book gives no time, your GM
    says when you come round.
- id: R95
  topic: Play
  title: Poison and Freeze
  text: >-
    Each dose fades by itself, at 1 a minute. Poison keeps you unconscious until its penalty is below 80, and Freeze
    keeps you paralysed until its penalty is below 40.
- id: R96
  topic: Play
  title: Child of Karras
  text: >-
    It counts by itself on every d100 roll, initiative and resistances included, against all the roll's penalties
    together. It cancels those that arise in play, such as wounds, fatigue, range and cover, once anything that halves
    them has done so. It cancels nothing that is already in the number on your sheet, and no fumble.
- id: R97
  topic: Play
  title: Finest Hour and fear
  text: >-
    While Finest Hour is switched on, criticals and fatigue count half, rounded in your favour, and trauma and a phobia
    not at all. They count in full again when it ends. Strong-Minded lifts a phobia's penalty at all times.
- id: R98
  topic: Play
  title: Situations and states
  text: >-
    Defence uses the core book's figures for dodging, since both rest on Agility. The figure for physical actions is for
    physical skills, and is not added to the others. Situations add together, but only the worst blindness, paralysis,
    pain and fear count, and situations together are never worse than full paralysis. Being unconscious counts as full
    paralysis. Being stunned costs your turn and leaves your Defence alone. A phobia is fear, and Rage that is in your
    blood replaces the usual figures. Strong-Minded makes terror −30, and you need not flee. Standing up takes an
    action, and a rest ends what belongs to a fight. Where the books give a state no end, your GM does.
- id: R99
  topic: Play
  title: Movement, gravity and the highest AT
  text: >-
    Each full 20 of penalty to all actions takes 1 from your Movement and Flight, down to 0. A penalty counts as far as
    it is not eased, a bonus makes up for none of it, and one to physical skills alone does not slow you. High gravity
    then halves the distances and the loads, not the Movement. After penetration, an AT above 10 counts as 10, except a
    ship's. The barrier follows the whole AT.
- id: R100
  topic: Play
  title: In flames
  text: >-
    A fire catches at level 100, as in the first edition, and below that it is out. At the end of each round it takes
    its life points, which no shield or barrier stops and Heat Resistance halves, and then it grows, unless someone
    fought it that round. Beating at it is an active action, with the better of Dexterity and Agility. You can strip
    once, and only natural armour helps after that. Of two fires, the higher level burns on. Minutes of it count round
    by round, but it is taken to be out before a rest.
- id: R101
  topic: Play
  title: Smoke, flashes and unseen blades
  text: >-
    A Smoke Bomb leaves everyone in its blast partially blind, hit or not, until they get clear; an EMP Bomb's
    Interference reaches them in the same way. Through 6 m of smoke or more, blindness is total. A Flashbomb blinds
    totally. The Notice check against a Whisperblade comes before the defence: once you fail it, you are partially blind
    against that weapon for the rest of the fight, and roll no more.
- id: R102
  topic: Play
  title: Natural Poison
  text: >-
    It is carried by every natural weapon that you have, when that does damage; without one, agree with your GM how it
    is delivered. It is resisted with Physical resistance against twice its level: 80, 120 or 160. A failure does what
    the Poison quality does.
- id: R103
  topic: Play
  title: Aiming and moving
  text: >-
    Aiming gives +30 at most, even to a Trained Marksman, whose extra round needs some aim to add to. Each action that
    Bull's-eye counts as a round adds to the rounds already spent. The book leaves alone the core figures for a fast
    target, a large one and point blank, so they stand, except between ships. Point blank takes the place of a range band.
- id: R104
  topic: Play
  title: Called shots and Precise
  text: >-
    Precise works for guns as well as in melee, since SynTale gives it to every weapon. Bare hands are Precise, in gloves
    too. With a Scope it leaves a quarter of the penalty, each halving rounded in your favour. An area attack or a
    manoeuvre picks no part. The head, an eye, the neck and the heart are vital.
- id: R105
  topic: Play
  title: Where a critical strikes
  text: >-
    A critical that is failed by 51 or more strikes the part that was called, or one rolled on d100. The head, with the
    eyes and neck, means unconsciousness. From 101 a limb is lost, and a vital part kills.
- id: R106
  topic: Play
  title: Manoeuvres
  text: >-
    Each side of a struggle uses the better of its two characteristics, and a tie goes to the defender. A Longknife, an
    Energy Blade and a bayonet are short weapons. A gun can disarm
    or put at mercy, but not take down. A weapon with Trapping takes no penalty, traps with its own Strength and 1 more
    for each +5 of quality, and leaves its user free. Someone who is held struggles once a round against the figure that
    caught them and a fresh die; failing leaves the hold as it was. Martial arts do not ease putting at mercy.
    For DynaTech's computer, a called shot is a manoeuvre too.
- id: R107
  topic: Play
  title: Stances, a second weapon and defending another
  text: >-
    Total attack and total defence last until the round ends. You cannot take the first once you have defended in that
    round, or the second once you have attacked. Total attack takes away your Defence, but you still roll. A second
    weapon's attack is not one of your extra attacks, but shares their penalty. You can defend another once a round,
    Bodyguard or not; only Protect the Weak allows more.
- id: R108
  topic: Play
  title: Throws
  text: >-
    A grenade has a range of 20 m before Strength, like a dagger. Any throw reaches 5 m, and can go twice its range at
    −30. A grenade lands where it is aimed unless the attack fumbles. Then it lands d10 metres off, in a direction given
    by d8, and catches its target only if its blast reaches that far.
- id: R109
  topic: Play
  title: Defending against shots
  text: >-
    The book does away with Dodge and Block, and names no penalty for defending against a shot, so there is none. A
    campaign can bring back the core book's −30 for anyone whose Defence is below 200. It does not apply to throws.
- id: R110
  topic: Play
  title: What an attack remembers
  text: >-
    Cover, range, fire mode and a called shot hold for their target until you change them or rest. Movement, extra
    attacks and either side's situation hold until the round ends. Aim holds from round to round, and any attack ends
    it, on every target. Fatigue and manoeuvres are for one roll. A defence counts when it is rolled: whatever befalls
    you before the damage is known changes neither total.
- id: R111
  topic: Play
  title: Spare clips
  text: >-
    The book sells one kind of clip, so it fits any firearm, and a gun comes with its first. A reload takes a whole
    clip, and the rounds left in the old one are lost. A launcher takes no clip: its grenades count as they are fired.
    A campaign can switch off the counting of clips, explosives and med-packs.
- id: R112
  topic: Play
  title: Explosives are used up
  text: >-
    An attack with an explosive takes one, hit or miss, however many targets it catches. What play uses up leaves your
    gear and is not refunded.
- id: R113
  topic: Play
  title: A med-pack is good for one check
  text: >-
    The book gives a med-pack a bonus to Medicine, but no healing of its own and no number of uses. Each check that
    counts its bonus uses one up. Your GM says how many life points the treatment gives back.
- id: R114
  topic: Psionics
  title: Psychic potential and projection
  text: >-
    Psionic Potential buys nothing with DP. Your potential comes from Willpower alone, and takes no penalty to all
    actions. Your projection is your Attack, or your Defence for the shield, without any weapon's bonuses. A name that
    is none of the 11 powers is kept and printed, and is for your GM to rule on.
- id: R115
  topic: Psionics
  title: Rolling a psychic power
  text: >-
    A total under 20 reads as 20. You have no psychic points, so failure costs fatigue points, down to none.
    Concentration counts whole rounds and serves any one power. Using a power, attacking, rolling a skill or losing
    life ends it; defending and resisting do not.
- id: R116
  topic: Psionics
  title: Maintaining a psychic power
  text: >-
    A power lasts until the round ends. You can maintain one at a time, at no cost, and from the next round it works
    at what your potential reaches alone, or at its easiest result that works. Maintaining another lets the first
    lapse with the round. It ends when you can no longer defend yourself.
- id: R117
  topic: Psionics
  title: Psychokinetic Impact and Trap
  text: >-
    Each roll of the power gives one attack, which ignores armour and needs a result of 10%. Its target is not blinded
    by being unable to see it. Cover, aim and point blank count as for any ranged attack. Impact knocks down as a
    weapon of its Strength does. Trap has no penalty for the manoeuvre, and holds for as long as the power lasts.
- id: R118
  topic: Psionics
  title: Psychic defences
  text: >-
    The Psychokinetic Shield makes your defences for you, so they bring no penalty for repeating and no Taking Fire. A
    block costs it the attack's base damage, or nothing if that is below its barrier, and the block that breaks it
    still counts. An attack that beats it hits you as usual. Maintained, its barrier and its hold on Energy are those
    of the maintained result. Psychokinetic Armour is no second layer: the higher AT applies. Of two Psychic Shields
    on one mind, the better counts.
- id: R119
  topic: Psionics
  title: Telepathy
  text: >-
    A target resists with Mental resistance, and passes on a total equal to the power's figure. One whom you touch
    needs no projection roll. Your GM says who is mindless, and so out of reach. Mind Reading's bonus counts on your
    attacks and defences against that target, and on whatever else you do against them.
- id: R120
  topic: Psionics
  title: Inborn powers
  text: >-
    Hive Mind, Advanced Hive Mind and the Darkener's telepathy always work at their stated difficulty, with no roll,
    fatigue or maintenance. Ancestral Spirit's See in History is the Telemetry power of that name, which at Zen has no
    limit in time.
- id: R121
  topic: Gear and technology
  title: Archaic weapons
  text: >-
    Figures and prices are the core rules', at a credit to the silver piece, and the classes are our choice. Unlike the
    book's own melee weapons, these need Strength. One made for two hands adds your Strength modifier twice while both
    are on it, but not when it is thrown. In one hand it needs its higher Strength, and that is how you hold it beside
    any shield but a buckler. Perfect Form does not help. A second damage type costs 10 Attack.
- id: R122
  topic: Gear and technology
  title: Carried shields
  text: >-
    One shield counts at a time. Anyone gets its Defence, which is the core rules' bonus to Dodge and does not rise with
    quality. Its speed adds to that of every other weapon, and so does the −10 for each point of Strength that you lack
    for it. It gives neither Defence nor AT for the rest of a round in which you strike with it, or, unless it is a
    buckler, attack with a weapon that needs both hands. Assault Training lifts the −30 on striking with it. Its AT
    needs a shield on your arm, counts against thrown weapons too, and loses nothing to poor quality. No shield helps
    a pilot or a psychic projection.
- id: R123
  topic: Gear and technology
  title: Archaic armour
  text: >-
    These suits have the core rules' prices, not their requirement squared, and no natural penalty or loss of movement.
    Against a firearm the suit's Cut, Impact and Thrust AT are halved, rounding down, and its barrier follows. Natural
    armour is not halved, and counts instead if it is then the higher. Half Plate and Full Plate have no AT against
    Electricity, though one source gives them 2.
- id: R124
  topic: Gear and technology
  title: Building and mending technology
  text: >-
    The book gives no difficulty, so either check is 80 plus the piece's tech points. Mending uses Repair. Building uses
    Technology, Science or Forging, as your GM thinks fits. Only an Inventor builds faster with masteries in Prototype
    Development, and hours are rounded up. A failed check wastes the hours but not the parts. Only a gun's jam or break
    is quick enough to be mended under fire.
- id: R125
  topic: Gear and technology
  title: Changing ammunition
  text: >-
    A gun fires ordinary rounds or any one kind that is fitted to it, if you have the tech points for that kind.
    Changing takes as long as a reload, and leaves the number of shots in the clip as it was. A Multi-Chamber's second
    clip starts full of ordinary rounds. Each clip keeps its own rounds and count, and only the one in use takes tech
    points.
- id: R126
  topic: Gear and technology
  title: Broken and blocked technology
  text: >-
    A fumble breaks each second-hand piece that is in use: those on a weapon when you attack with it, those on your suit
    or shield when you defend, and any that changes the number rolled. Your GM may say that it breaks another.
    Interference blocks a HUD. A piece that is broken or blocked does nothing and keeps its tech points, and whatever
    requires it stops too.
- id: R127
  topic: Gear and technology
  title: High Yield Explosives
  text: >-
    Setting a charge is a Demolitions check, whose result is the attack of the blast. The damage is Impact, and everyone
    in the blast defends. A charge that has not gone off can be taken up again.
- id: R128
  topic: Gear and technology
  title: Stealth fields
  text: >-
    The field's figure is the Notice result that spots you. Every attack is an offensive action, and the field recovers
    when the round ends. Your Personal Shield is down, and does not recharge, for the whole of any round in which the
    field was on; you cannot switch the field on in a round in which the shield has taken damage. A Nightborn suit adds
    its step after an offensive action too.
- id: R129
  topic: Gear and technology
  title: Nanoparticles and IFF
  text: >-
    The spray sets off anything with Blast that is fired or thrown at you, explosive rounds included. A blast that falls
    short of you does nothing to you; one that reaches as far as the spray attacks you as usual. A charge that was set
    is not affected. IFF spares everyone on your side of an encounter from an automatic weapon's area attack.
- id: R130
  topic: Gear and technology
  title: Recharged cells and exploding guns
  text: >-
    While any of your cells are running and one that you carry has been recharged, a fumble whose second die is 51 or
    more blows that one up. It attacks you at 180, as an exploding gun does, and you defend as usual. Recharging costs
    nothing.
- id: R131
  topic: Play
  title: Uses and how long they last
  text: >-
    A duration counts the round in which it starts, so Kill Streak lasts two. Using a thing again renews it and never
    doubles it. A fight or a scene ends when an hour or more passes. Respect for Life fades evenly as time passes: after a
    day on which you saw violence, set its figure back. Ancestral Spirit needs only the open roll, so it works even with
    no training in History.
- id: R132
  topic: Play
  title: Phase Out
  text: >-
    You can phase out again five rounds after you last did; rounds cannot be saved up. While you are intangible your
    attacks touch nothing, and only Energy weapons and telepathy touch you. Hazards such as vacuum still do.
- id: R133
  topic: Play
  title: Sensory Empathy
  text: >-
    It lasts as long as the touch. It halves the penalties of pain, fear, terror, rage, trauma and Respect for Life,
    rounded in the sufferer's favour, but nothing that is halved already.
- id: R134
  topic: Play
  title: Difficulty steps
  text: >-
    One step harder means that each difficulty needs the figure of the next. Two steps better means that it needs the
    figure of the one two below, though a result under Routine still fails. The total itself, and so an opposed check,
    does not change.
- id: R135
  topic: Play
  title: Gifts that deepen coercion
  text: >-
    Deific Grandeur and Legacy of Dread add to the penalty after the failure is halved, and only if the target fails.
    They add together. Training that halves coercion halves the whole.
- id: R136
  topic: Play
  title: Cardium and combat drugs
  text: >-
    The book gives no drug any figures. Your GM names the usual bonus and penalty, which are to all actions unless you
    change the conditions, and says when they end. Halves round down.
- id: R137
  topic: Play
  title: Tentacles
  text: >-
    Tentacles are an attack of their own, as quick as bare hands, that does no damage and traps as a weapon with Trapping
    does. A Lide's have the Strength of the gene's first grade; with both, the higher counts.
- id: R138
  topic: Play
  title: An implant’s own AT
  text: >-
    A called shot at an arm, hand, leg or eye that has an implant strikes the implant, whose AT counts if it beats your
    own. An implant inside the body cannot be picked out in a fight.
- id: R139
  topic: Play
  title: What a creature’s stat block leaves out
  text: >-
    Size gives the core rules' unarmed and natural damage, to which the STR modifier is added, and changes movement. The
    natural attacks of an Enormous or larger creature catch all in its area, as Blast does. The rest is ours: STR and CON
    are 1, 3, 5, 12, 13, 15 or 17 by size, the other characteristics are 5, both resistances gain 5 a level, and a skill
    that is not listed is untrained.
- id: R140
  topic: Play
  title: A creature’s attacks
  text: >-
    A creature is trained in its weapons and strong enough for them. A weapon's speed adds to its initiative, and a
    natural attack's is 0 unless given. A typed figure stands as it is. Its attacks a round, if given, take no penalty and
    replace those that masteries allow. It reloads as anyone does and has clips to spare, but its explosives run out.
- id: R141
  topic: Play
  title: Attacking a creature with damage resistance
  text: >-
    It makes no defence: the attack meets 0 and then its AT, which is its size's unless given. It never counterattacks and
    is never Taking Fire. Our reading of criticals: a hit anywhere that takes a tenth of its current life is one, but the
    critical's level is halved unless a vital point was struck.
- id: R142
  topic: Play
  title: Fire and healing with damage resistance
  text: >-
    The level at which a fire starts is divided by 5, rounded down, and it then grows and is beaten out as usual. It takes
    five times the life points, less 5 for each Heat AT. Life returns five times as fast; penalties fade no faster.
- id: R143
  topic: Play
  title: Creatures that are machines
  text: >-
    Pulse harms a machine, and a weapon's poison, venom or gas does not. It does not heal unless it is given Regeneration, and is
    destroyed as soon as it is below 0 life points. A synthetic differs from the living only to attacks that say so.
- id: R144
  topic: Play
  title: The bestiary and its grades
  text: >-
    The book has no stat blocks, so every creature in the bestiary is ours. Of the Ravager, Mutaven, Xenat and Darkener
    it gives only the splices. Against player characters of its own level, a mook is clearly weaker than one, a regular
    is a match for one, an elite for two and a boss for four. A grade changes no rule.
- id: R145
  topic: Play
  title: Weaker and stronger creatures
  text: >-
    A step stronger adds a level, 15 to Attack and Defence, 5 to initiative and each resistance, 10 to each listed skill
    and a tenth of the creature's first life points. A step weaker takes the same away, though no level is below 0.
    Weapons, armour and loot stay as they are. A creature can go five steps either way. The figures are ours.
- id: R146
  topic: The GM's word
  title: An NPC's level
  text: >-
    A full character in the GM's cast keeps to the campaign's rules, but may be of any level. One above the starting
    level counts as created there, and has the experience for the rest as an entry in its log.
- id: R147
  topic: Play
  title: From one fight to the next
  text: >-
    On the GM's desk, the party takes its wounds, fatigue, shots fired, used supplies and conditions into the next
    encounter. No time passes by itself, so a shield is still down. What lasts for a round or a fight ends with the fight,
    and so do fires and holds. A fight counts once it has ended, also for one who left it early, and fights that overlap add up.
- id: R148
  topic: Play
  title: Supplies between fights
  text: >-
    Clips, explosives and med-packs that were used up in an encounter stay on the player's own sheet. If a later version
    of that sheet has fewer, those are taken to be the same ones, so none goes twice. A rest of hours or days reloads and
    restocks to what the sheet lists, unless the GM says not.
- id: R149
  topic: Play
  title: An encounter’s loot
  text: >-
    The loot is what the GM listed, and what each creature among the foes ordinarily carries. A reinforcement that never
    came leaves nothing. A full character's gear is loot only if the GM lists it.
- id: R150
  topic: Play
  title: Groups and reinforcements
  text: >-
    The book has no rule for groups, so this is ours. A group rolls one initiative, with the figures of its first member
    who can act, and takes one turn. Each member has their own life, clip and conditions. A reinforcement rolls initiative
    on arriving, and acts in that round unless the order has already passed their place.
- id: R151
  topic: Play
  title: A whole turn in one roll
  text: >-
    Attacks that are rolled together are still made one by one, so repeated defences mount up. They are shared evenly
    among the targets. When a target falls, the rest go to another who stands, and an attacker who turns from one to
    another takes the penalty for a changed target. Someone with an empty gun puts their declared actions into reloading
    it, and attacks if one is left. If it cannot be fired at all, they take up another weapon, but never bare hands or an
    explosive unless the GM says so. Someone who is prone stands up first, if they declared an action to spare.
- id: R152
  topic: Play
  title: Attacking a group
  text: >-
    An attack on a group is an attack on one member: the one whom you last attacked, or else the one with the least life
    who still stands. You may pick another. A burst or a blast catches as many as the GM says, and each defends alone.
- id: R153
  topic: Play
  title: Simulated fights
  text: >-
    A simulated fight is played by the same rules as any other, with plain tactics of our own. To fall is to go below 0
    life points or be knocked out, and a side loses when all of it has fallen. After 30 rounds it is a draw. Hidden
    reinforcements join in round 3, or sooner if the rest of their side has fallen. A tie in initiative that would go to
    whoever joined first goes to each side in every other fight.
- id: R154
  topic: Levels, classes and development points
  title: A GM's award
  text: >-
    The book has no rule for sharing out rewards, so this is ours. A split is rounded down: the credits that are left
    go to the party's purse, and the experience to nobody. Items that are shared out are dealt round the party, and are
    gifts that cost nothing. An award that counts as a game takes Learning and the like, and makes income due, as R60
    says. Unless the GM decides otherwise, that is the first award of a day that gives experience. A character takes one
    share of an award, once.
- id: R155
  topic: Levels, classes and development points
  title: Checking an award
  text: >-
    A review compares what a sheet says it was awarded with the GM's own record. What matches needs no word from the GM,
    even if it has since been sold, used up or fitted with technology. Another figure, item, quality, maker or
    improvement is pointed out, as is a share that is taken twice, is another's, was withdrawn or was never given.
    Approving the version accepts it as it stands. This is our rule.
- id: R156
  topic: Starships and robots
  title: A ship as a target
  text: >-
    A ship defends and takes damage as a character does, and all of its AT counts. It is wrecked at 0 life points, and
    mends only by repairs. It never tires, and cannot be poisoned, stunned, frozen, blinded, set on fire, held or knocked
    down, and it has no mind to resist with. Pulse harms it, but only a pulse from another ship can shut it down. A
    critical brings its penalty and hits no body part: one that would knock out disables the ship, and one that would
    maim wrecks it if it struck a vital point.
- id: R157
  topic: Starships and robots
  title: A ship as an attacker, and people against ships
  text: >-
    Each manned gun fires once a round, at its gunner's Attack and on the ship's initiative, and each may have a target
    of its own. Only what the pilot attacks with is Taking Fire after the ship defends. A ship makes no counterattack,
    and has its pilot's manoeuvres in place of total attack and defence. Called shots at a body, takedowns and the like
    are made neither by a ship nor at one. Whoever shoots at a ship from anything smaller has the bonus for a large target.
- id: R158
  topic: Starships and robots
  title: A ship's natural weapon and action area
  text: >-
    Page 36 lists both, and says nothing of their use. Ours: the pilot may strike with the hull in passing, as a close
    attack with Piloting. It deals the natural weapon as Impact damage, may catch everything within the action area, and,
    unlike ramming, does the ship no harm. It needs a pilot at work and a ship that can move. The four
    smaller sizes take both figures from the core rules.
- id: R159
  topic: Starships and robots
  title: A ship's turn
  text: >-
    On a ship's turn each gun that is manned and whole has a round of its own: it fires, or its gunner reloads it. A
    reload that takes any actions takes that gun's round, and the ship's stores always have another clip. Bombs and
    missiles are not reloaded. A turn that is rolled all at once, or simulated, makes one attack with each gun. Ours: a
    simulated fight in which a ship is still flying after 30 rounds goes to the side that has lost the smaller share of
    its life.
- id: R160
  topic: Starships and robots
  title: A ship's stations
  text: >-
    Ours: a ship has a station for its pilot, for each gun, for an engineer, and for its arrays if it has any. The pilot
    works any that has nobody of its own. One who is stunned, unconscious or dying cannot work theirs, and it stays idle
    until someone takes over. A ship with no pilot at work has only its own manoeuvre to defend with. Changing stations
    takes no action: the two change places, and a pilot with nobody to take over goes on flying.
- id: R161
  topic: Starships and robots
  title: The crew's own figures
  text: >-
    Each station rolls with the figures of whoever is at it, with their wounds, fatigue and conditions, which also lower
    the cap at Piloting. A shield on the arm adds nothing. The figures that are kept with a ship count only for someone
    who is not there to ask: one who was typed in, or a character who is in another browser.
- id: R162
  topic: Starships and robots
  title: Being aboard
  text: >-
    Ours: in an encounter, a machine's named crew start aboard it, and the rest of the party aboard the party's ship. The
    best of those with no station takes each that has nobody, and one who gets out leaves theirs. The pilot is on the
    bridge, a gunner at the mount, the engineer at the reactor, and passengers in the quarters. Unless the GM says
    otherwise, people attack only those on their own side of a hull. A wreck shelters nobody. Those aboard keep all their
    actions, but take them on the machine's turn, unless a foe is aboard too or the machine began the round out of action.
- id: R163
  topic: Starships and robots
  title: Damage between fights
  text: >-
    Ours: the party's machines take their lost life, damaged modules, criticals and spent shots from one fight to the
    next, until they are repaired. When a fight ends, rerouted power goes back, a manoeuvre or a chase is over, and the
    crew return to their own stations.
- id: R164
  topic: Starships and robots
  title: A robot in a fight
  text: >-
    The book gives robots no combat rules of their own, so they attack, defend and take damage as people do. Pulse
    harms them and can shut them down. Poison, venom and gas do not, nor do vacuum, radiation or the hazards of the mind.
    A robot has no fatigue points to spend, does not heal, and is destroyed as soon as it is below 0 life points. Its
    guns run empty and are reloaded, but spare clips are not counted. In Interference it keeps to its last orders.
- id: R165
  topic: Starships and robots
  title: A robot’s criticals and repairs
  text: >-
    This is ours. A robot takes criticals as a person does, but has no head or limbs to lose: each one that it fails
    also damages a component, picked by a die, and one that would knock a person out shuts it down. A damaged mount's
    weapon cannot be used, what a damaged array holds does not work, and damaged joints, construction or chassis lose
    all that they add to a characteristic, though life points stay. A Difficult Repair check, as for a broken gun, mends
    a component, a shutdown or a critical's penalty, at the book's −80 in combat. An hour's work and a Moderate check
    restore 20 life points and 1 for each point to spare, even to a robot that was destroyed.
- id: R166
  topic: Starships and robots
  title: A mech and its pilot
  text: >-
    This is ours. A mech rolls under its pilot, whose wounds count, or under its AI, and the controls change hands at a
    word. If the one who has them cannot go on, the other takes over. With neither, a robot does not act or defend. Hits
    on a mech do not reach its pilot, who cannot be attacked until the Pilot Compartment is damaged or the mech is
    destroyed. A damaged compartment's controls do not work. It is never airtight, so gas, vacuum and other hazards
    reach the pilot, and so do psychic powers.
- id: R167
  topic: Starships and robots
  title: A Technomancy drone in an encounter
  text: >-
    A drone that is not stowed has a row until it is recalled or its owner leaves, and has its first turn in the next
    round that starts. It is a machine that takes no criticals, and is shot down at 0 life points. While you guide it,
    it has no turn, and you attack with its weapons. Otherwise it has its own initiative. On standby, or in Sentry or
    Recon mode, it holds its fire until it has been attacked, and in Transport mode it never fires. A Guardian's wait of
    one round and the length of an Ambush are for your GM to keep.
- id: R168
  topic: Starships and robots
  title: Evasive manoeuvres
  text: >-
    Until the round ends, each defence is a Piloting check with the size's figure, which the cap at Piloting does not
    lower. Repeated defences count as usual. The pilot cannot start after firing or ramming in that round, can do neither
    meanwhile, and cannot stop once the ship has defended. Other gunners fire as usual. Evading, ramming and vectored
    thrust all need a ship that can move.
- id: R169
  topic: Starships and robots
  title: Ramming
  text: >-
    A ram is a melee attack with Piloting, for Impact damage, and is the pilot's only attack that round. The pilot picks a
    movement value up to the ship's Flight Value, which falls in step with any sub-light speed that it has lost. On a
    hit, both ships face the same base damage at the same margin, each against its own armour and shield, and either may
    take a critical. A miss harms neither.
- id: R170
  topic: Starships and robots
  title: Vectored thrust
  text: >-
    A ship tries one sharp turn a round, and it takes no attack. The book's Hard and Very Hard are the core rules'
    Difficult and Very Difficult. In a dogfight, the same total is set against the enemy's Piloting check. A pilot who
    fails the turn surprises nobody, but can still be surprised.
- id: R171
  topic: Starships and robots
  title: Surprise in a dogfight
  text: >-
    The loser defends as surprised against the winner alone. This lasts until the round ends, or until the next one ends
    if the winner has already attacked in this one. Another dogfight between the two takes its place.
- id: R172
  topic: Starships and robots
  title: Broadside and flying cautious
  text: >-
    A ship flies one or the other, and keeps it up until the pilot changes it or the fight ends. It cannot be
    changed in a round once the ship has attacked or defended. It counts for every attack from the ship, a ram included,
    and for evasive manoeuvres. Caution lifts Defence no higher than the pilot's Piloting, and a broadside's penalty
    comes off after that cap.
- id: R173
  topic: Starships and robots
  title: Aiming at a part of a ship
  text: >-
    An attack on a ship as a whole has no penalty. One at a module, the bridge or the hull is a called shot, which a
    person may make too, and whatever halves a called shot halves it. The hull counts as more than a quarter of the
    ship, so it is at -40. Bursts and explosives cannot be aimed at a part.
- id: R174
  topic: Starships and robots
  title: A ship’s critical checks
  text: >-
    A hit on a part that takes a tenth of the life left forces the usual critical check, and page 38's table reads its
    failure. A hit that takes half is also an ordinary critical, on the same dice. One that was aimed at no part lands
    on the hull, so it decompresses areas too. At the bridge or reactor, a failure of more than 100 wrecks the ship, as
    it would kill a person.
- id: R175
  topic: Starships and robots
  title: Damaged engines and weapons
  text: >-
    An engine loses speed only for each full 10 of failure. Its losses add up, never take it below a crawl of 0.05, and
    slow folding too. One that is damaged with no check, as by a short circuit, loses 0.1. The book does not define its
    Damaged condition: we take it that the weapon cannot fire until it is repaired, like a broken gun on page 50.
- id: R176
  topic: Starships and robots
  title: Modules that the table of criticals lacks
  text: >-
    Ours. If its check fails, a fold drive cannot fold, and what an array runs stops, so that its shield is down.
    Quarters or a facility cannot be used, and decompress. Each lasts until it is repaired.
- id: R177
  topic: Starships and robots
  title: Decompression
  text: >-
    Ours. Each module is an area, and so is the bridge. A die picks the first that decompresses, and further ones are
    the next in the ship's list. The pilot is on the bridge, a gunner at the mount, the engineer at the reactor, the
    operator at the first array, and anyone else in the quarters. They check against vacuum at once and then each round,
    until the area is sealed or they take shelter in another, where they cannot work their station. A wait or a rest
    counts as one round of this.
- id: R178
  topic: Starships and robots
  title: Failing life support
  text: >-
    Life support that is damaged or starved of power is failing, unless the ship's other life support holds the whole
    crew. The 24 hours count as time passes, and start afresh once it has worked for a round. The book does not say what
    follows them. Ours: everyone aboard then suffers as in vacuum, with no shelter but a suit or another ship.
- id: R179
  topic: Starships and robots
  title: Rerouting power
  text: >-
    The first unit of power moved in a round takes an Easy check, and each further one is two difficulties harder: 40,
    120, 180, 280, 440. Putting power back is such a move. The better quality of the two modules adds to the roll, and
    the penalty for working under fire counts once the ship has defended that round, or when your GM says. After a
    failure the engineer can do no more that round. A module gives one unit or takes one, and a reactor's spare power
    cannot be sent. A boosted module passes on only its extra unit, and a starved one that is given a unit is back to
    normal. A damaged module takes no part, except an engine.
- id: R180
  topic: Starships and robots
  title: What rerouted power does
  text: >-
    Each mount is rerouted by itself. Starved, its gun does half its whole damage, rounded down. Boosted, it has a grade
    of quality more: +5 Attack, +10 damage and 1 more AT ignored. An engine's speed is halved or raised after any
    damage, and the fold speed follows, but not the Flight Value. A starved shield's recharge is rounded down. Arrays
    that hold no shield cannot be rerouted. An engine that is halved to less than 0.1 makes the crawl of 0.05.
- id: R181
  topic: Starships and robots
  title: Short circuits
  text: >-
    Each boosted module counts its own minutes, of 20 rounds, from when the power reached it. One of quality loses a
    grade for an hour from its last short circuit, and its count starts again. One with no grade left is damaged as by a
    critical, an engine losing 0.1 of its speed, and the power goes back to where it came from. The quality that counts
    is the module's, not its gun's.
- id: R182
  topic: Starships and robots
  title: Repairs in a fight
  text: >-
    The book has no rule for mending a ship, so this is ours. A damaged module counts as technology of 10 tech points
    for each of its slots, and 40 at most, so its Repair check is 90 to 120 (R124). The bridge or a breach counts as one
    slot. The module's quality adds to the roll. A try takes the rest of the engineer's round, needs no parts, and may
    be under fire. A success mends the module, seals the breach, or ends the criticals on a bridge or reactor. An engine
    regains 0.1 of speed, and 0.1 more for each 10 by which the check is passed. The ship's own criticals take nothing
    from its engineer's checks, here or in rerouting.
- id: R183
  topic: Starships and robots
  title: Mending a hull, and docks
  text: >-
    This is our rule. A ship does not heal. Each hundredth of its life that is lost counts as a tech point of broken
    technology, with the check, hours and parts of R124, and one job mends 40 at most. It also ends any critical that
    struck no module, or one that has since been taken out.
    A dock mends everything with no check, in an hour and for 100 credits for each such point, modules
    and breaches included, unless your GM names a price. Only a dock mends a wreck, and nothing a ship that a critical
    has destroyed.
- id: R184
  topic: Starships and robots
  title: Working the arrays
  text: >-
    An array's technology works as a person's does, and its checks use the operator's skills. A shield can be lowered
    and raised freely. While it is down it neither defends nor recharges, until a rest. It stays up if the operator
    falls, but nothing can then be switched or used. A damaged array runs nothing, and what needs its technology stops
    too. For each unit of power that the reactors are short, one array is dark, starting from the last. This is our
    rule.
- id: R185
  topic: Starships and robots
  title: A chase
  text: >-
    The book gives no distances in space, so this is our rule. A light-round is what light covers in a round. As each round ends, every ship of a chase covers its sub-light speed in light-rounds, as that speed then stands. A well's radius is a light-round for each of its rounds, so the time to leave it is the radius divided by the speed. Unless your GM says otherwise, the quarry begins halfway out with a lead of 0.5. A pursuer that catches up stays in contact for as long as it keeps pace. A wreck stops, as does a ship that is disabled or breaks off.
- id: R186
  topic: Starships and robots
  title: Range in a chase
  text: >-
    This is our rule. Between two ships of a chase, each 0.1 of a light-round counts as 10 m on a gun's range bands, so a gun of longer range tells sooner. The attacker can still choose another range. Ramming needs contact. Outside a chase, ships are as near as your GM says.
- id: R187
  topic: Starships and robots
  title: Folding away
  text: >-
    A ship can fold at any moment once it is clear of the well, even with a pursuer in contact. It needs an engine, a fold drive that is not damaged, and a pilot who can act, but no check. A disabled ship cannot fold. One that folds leaves the fight with everyone aboard, and nobody can follow it. The book says only that no ship folds inside a well: the rest is our rule.
- id: R188
  topic: Starships and robots
  title: The bestiary’s ships and robots
  text: >-
    The book has frames and parts, but no finished ship or robot, so those of the bestiary are ours. Each is built by the
    book's rules, and its crew's figures are typed in. Its level is about that of its crew, or of a character as skilled
    as its AI. Its grade is a rough rank among machines of its sort, and is no measure against people: a snub fighter
    outguns most parties on foot.
- id: R189
  topic: Starships and robots
  title: Greener and better crews
  text: >-
    A ship or mech is made stronger by its crew. Each step adds a level, 15 to their Attack, Defence and Piloting, 5 to
    their initiative and 10 to their other skills, and a step weaker takes the same away, down to 0. A robot with no
    pilot has its AI made at the next check up or down the table, with its points shared out in the same proportions. The
    machine itself stays as it is, and so stays legal. The figures are ours.
