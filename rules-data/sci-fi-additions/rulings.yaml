- id: S23
  topic: The bridge (a house rule)
  title: Difficulties
  text: >-
    Sci-Fi Additions was written for These Lucky Stars. The bridge is our own house rule for playing it in Beyond
    Science, and the original figure is always shown beside the bridged one. Divide a roll's target by 3 and round down
    to find its rung on the ladder of difficulties. Targets of 0, 3, 6, 9, 12, 15, 18, 21 and 24 become 20, 40, 80, 120,
    140, 180, 240, 280 and 320, and 27 or more becomes 440. A minor advantage or disadvantage is worth 3, so it moves
    the difficulty by one rung.
- id: S24
  topic: The bridge (a house rule)
  title: Skills
  text: >-
    A Knowledge (KNO) roll is a Computers check, and searching a system is Analysis. The Dexterity (DEX) check under a
    Lockout is Security, dodging a Terminal's overcharge is Defence, and a Fortitude (FORT) check is physical
    resistance. To find how long you can avoid a countermeasure, your Knowledge is your Computers divided by 30, rounded
    down, from 0 to 7. You can use a comp jack only if you have spent development points on Computers. The −80 for
    hacking in combat still applies, unless you have Hacking Protocol.
- id: S25
  topic: The bridge (a house rule)
  title: Actions, time and distance
  text: >-
    Two action points (AP) are one active action, rounded up for each task. A round is a round, and anything timed in
    minutes takes that many minutes. Five feet are 1.5 metres. Miles are converted
    exactly, so 500 are 805 kilometres.
- id: S26
  topic: The bridge (a house rule)
  title: Harm
  text: >-
    Losing 1 vitality (VIT) costs you a quarter of your maximum life points, rounded up, and armour does not help.
    Wounds are only description. Use either these hazards or Beyond Science's own Vacuum and Radiation, never both at
    once. To turn dice into base damage, round their average up, multiply by 5 and add 5, so 1d8+2 is 40.
- id: S27
  topic: The bridge (a house rule)
  title: Energy shields
  text: >-
    A shield has 10 life points for each point of its pool, and a Defence of 140. It keeps its own duration and
    cooldown, and does not regenerate. It does not stack with Beyond Science's Personal Shield.
- id: S28
  topic: The bridge (a house rule)
  title: What costs tech points
  text: >-
    Shields and heads-up displays (HUDs) cost tech points, and the usual price of ten times their square in credits. A
    personal shield is 20 tech points and 4,000 credits, and a squad shield is 80 and 64,000. A Hazard or Targeting HUD
    is 10 and 1,000, on top of Beyond Science's own HUD. A Targeting HUD works as Target Lock does.
- id: S29
  topic: The bridge (a house rule)
  title: What costs only credits
  text: >-
    The source leaves its prices blank, so these are ours. A dose of ARA-5 is 100 credits, a short-range communicator
    300 and a long-range one 1,000. A comp jack is 2,500. A pressure suit is 1,400, a space suit 4,000 and an EVA suit
    8,000. As armour, each suit counts as a Thinsuit.
- id: S43
  topic: The bridge (a house rule)
  title: Defence and vitality beside life points
  text: >-
    Your These Lucky Stars level is your Beyond Science level unless you set another, and Fortitude (FORT) and Agility
    (AGI) are 0 until you set them. A suit's penalty applies to rolls, and does not lower your defence (DEF). Vitality
    (VIT) that you lose costs life points too, but life points lost to a Beyond Science attack cost no vitality. Each
    game decides by its own count when you are dying or dead, so agree with your GM which one you follow.
- id: S44
  topic: The bridge (a house rule)
  title: Two lengths of round
  text: >-
    A Beyond Science round is 3 seconds, and a These Lucky Stars round is 6. Whatever is timed in rounds takes the same
    number in both. An hour of air is an hour in both, so it lasts 1,200 Beyond Science rounds or 600 of the longer
    ones. The exposure tracker counts 3 seconds a round unless you tell it otherwise.
- id: S2
  topic: General
  title: The length of a round
  text: >-
    A round is 6 seconds. We did not find this stated, but These Lucky Stars treats 400 feet a round as 45 miles an
    hour, which agrees.
- id: S21
  topic: General
  title: Misprints
  text: >-
    Where the source says that a HUD takes a "sublet" of the head, it means a subslot. Its other misspellings change
    nothing.
- id: S3
  topic: Space and other extremes
  title: The cold of a vacuum
  text: >-
    The source does not say how often a vacuum's cold harms you. It is all around you rather than a direct contact, so
    it costs 1 vitality each minute. Your GM can set another interval.
- id: S4
  topic: Space and other extremes
  title: What a space suit keeps out
  text: >-
    A space suit stops the cold of a vacuum, as the source says. It stops no other extreme heat or cold, because it
    gives only partial resistance to those, and extremes ignore partial resistance.
- id: S5
  topic: Space and other extremes
  title: When exposure wounds and kills
  text: >-
    Exposure takes 1 vitality at a time, so it wounds you only when it takes your last. That is lethal: you take a major
    wound and are dying. One more interval of exposure kills you.
- id: S6
  topic: Space and other extremes
  title: Full resistance
  text: >-
    Full resistance always stops exposure of its type. If something of that type also damages you outright, such as lava
    erupting on a volcanic moon, you take half of that damage, rounded down.
- id: S7
  topic: Space and other extremes
  title: The reach of a breach
  text: >-
    Sudden decompression affects everyone within a radius of twice the breach's widest span, in feet. A breach 5 feet
    wide reaches 10 feet.
- id: S8
  topic: Space and other extremes
  title: Noticing radiation
  text: >-
    The source sets no dose at which symptoms begin, so they appear when your GM says. A Hazard HUD always warns you of
    radiation, without a roll.
- id: S9
  topic: Space and other extremes
  title: Guns in space
  text: >-
    Fully automatic fire in zero gravity pushes you away from your target at a steady 5 feet a round, and firing again
    does not speed you up. If your GM uses the optional rule for heat, a ballistic weapon that is not made for space
    warps after 3 rounds of fire in a vacuum. The source gives no number of rounds, so that one is ours.
- id: S42
  topic: Space and other extremes
  title: Suits from the other game
  text: >-
    Against Beyond Science's own hazards, a space or EVA suit stops vacuum and low-level radiation, and a pressure suit
    counts as a Rebreather. Against this module's vacuum, an Armoured Spacesuit or a suit with Environmental Shielding
    counts as a space suit, but gives none of its resistances. A suit uses its air only in a vacuum.
- id: S45
  topic: Space and other extremes
  title: Resting
  text: >-
    You can rest only somewhere safe, so a rest ends every exposure, refills your suit's air and restores your defence
    (DEF). It assumes that someone has stabilised you if you were dying of lost vitality, and every 24 hours of rest,
    together or apart, restore 1 VIT. If you are up and about instead, the hours pass where you are,
    with all the harm that they bring.
- id: S46
  topic: Space and other extremes
  title: Which guns are ballistic
  text: >-
    A firearm is ballistic if it deals Thrust or Impact damage. A burst pushes you back in zero gravity, as fully
    automatic fire does. A gun's rounds of fire in a vacuum need not follow one another: it cools only when it is back
    in air. The space-worthy tag is free, covers every gun of that model that you own, and is for your GM to allow.
- id: S47
  topic: Space and other extremes
  title: Hidden radiation and ARA-5
  text: >-
    Radiation costs you nothing until your GM reveals the tally, and then it all comes at once. ARA-5 works within an
    hour of the last interval that harmed you. It clears radiation's wounds and symptoms, but gives back no vitality or
    life points, and does not lower the tally.
- id: S48
  topic: Space and other extremes
  title: Many rounds without air
  text: >-
    When minutes pass without air, or while you are dying, you owe a roll for each round of them. They are made in
    order, with the target rising, until none is left or you are dead. Rolls for lack of air go on until both games
    count you dead. If your GM rules that help came in time, leave the vacuum, and those rolls are dropped.
- id: S10
  topic: Shields and communicators
  title: A shield does not refill
  text: >-
    An energy shield never refills while it is on. Each new activation gives it a full pool. Its cooldown starts when it
    ends, whether it ran out, was emptied or was switched off.
- id: S11
  topic: Shields and communicators
  title: Attacks across a shield
  text: >-
    An attack across an energy shield drains its pool first. An attack that takes vitality automatically, such as a much
    larger foe's, does so only if the pool is then empty. The pool adds nothing to defence rolls, and does not stop
    exposure.
- id: S12
  topic: Shields and communicators
  title: The range of a link
  text: >-
    Both ends of a link must be able to transmit. Two communicators link directly only within the shorter of their two
    ranges. On a network, each needs a relay within its own range.
- id: S22
  topic: Shields and communicators
  title: The squad shield's pool
  text: >-
    A squad shield has a pool of 40. These Lucky Stars gives 30 in a summary and 40 in its later, fuller text.
- id: S40
  topic: Shields and communicators
  title: One shield at a time
  text: >-
    You can have one energy shield up at a time. While it is up it takes the place of Beyond Science's Personal Shield,
    and what it cannot hold goes on to you. Its pool is its life points divided by 10, rounded up. The round in which
    you raise it is its first. A battery of two supply dice uses one up before the other, and an activation that empties
    the battery still works.
- id: S41
  topic: Shields and communicators
  title: A helmet for a HUD
  text: >-
    Beyond Science lists no helmets. A pressure, space or EVA suit has one with a viewport, and so does the Armoured
    Spacesuit. Anyone else can buy a visored helmet for 100 credits, which gives no armour. You have one HUD subslot, so
    you can have a Hazard HUD or a Targeting HUD, and it works only while you have the helmet on.
- id: S1
  topic: Computer systems
  title: The chart of security levels
  text: >-
    Our copy of the source lacks its chart of security levels, so we took it from the same page of These Lucky Stars.
    Levels 0 to 5 have base targets of 1, 3, 6, 10, 15 and 21. The target to bypass a countermeasure is 3 higher.
- id: S13
  topic: Computer systems
  title: How long a countermeasure is avoided
  text: >-
    When you avoid a countermeasure, you choose for how many rounds, from 1 up to your Knowledge plus 3. The source says
    both that you choose and that it is Knowledge plus 3, and this joins the two.
- id: S14
  topic: Computer systems
  title: A failed Bypass
  text: >-
    A failed Bypass sets off the countermeasure that you aimed at, whatever its trigger. It also sets off every armed
    countermeasure whose trigger is Failed Bypass.
- id: S15
  topic: Computer systems
  title: Unsecured systems
  text: >-
    A system of level 0 needs no Access action. It has no key, so it never sets off a Keyless trigger. You still need a
    comp jack to Analyze it or to Bypass its countermeasures.
- id: S16
  topic: Computer systems
  title: Splitting and retrying actions
  text: >-
    Access is the only action that you can split across turns. Trying any action again costs its full action points. A
    wrong key costs 2 action points, and sets off the Failed Access trigger.
- id: S17
  topic: Computer systems
  title: Lockout
  text: >-
    Under a Lockout, each action starts with a Dexterity check against the system's base target. If you fail it, the
    action's points are wasted. The Lockout's −3 applies to Knowledge rolls, Bypass included, but not to Search, which
    uses Insight.
- id: S18
  topic: Computer systems
  title: Detection by an AI, and Terminal
  text: >-
    The source lists four triggers, but also has countermeasures that an AI sets off. We add a fifth trigger, AI
    detection, which the GM fires. A Terminal countermeasure never resets and cannot be bypassed. The source gives no
    damage for its burn, so that is a minor wound.
- id: S19
  topic: Computer systems
  title: Hiding from a Log
  text: >-
    A Bypass of a Log hides both itself and your next action, since the Log would otherwise record its own bypass. To
    delete the log file, you must Search for it and then use a Command.
- id: S20
  topic: Computer systems
  title: Failsafe
  text: >-
    A Failsafe takes away your access and adds one more layer of security, which you must hack separately. That layer's
    countermeasures are hidden until you Analyze again.
- id: S30
  topic: Computer systems
  title: Tasks longer than a turn
  text: >-
    A task that costs more than your whole turn holds, such as a long command, or a Bypass for a character with one
    action, is split across turns as Access with a jack is. You roll in the turn in which you finish. Taking another
    action, or letting a whole turn pass, loses what you have spent on it.
- id: S31
  topic: Computer systems
  title: What a Search finds
  text: >-
    One Search finds every hidden file whose target your roll reaches, and a Log's file at the usual 9. You are not told
    whether a Search that finds nothing has missed something. Opening a file that you have found is a Command.
- id: S32
  topic: Computer systems
  title: Timers and resets
  text: >-
    Avoiding a countermeasure, and an Automatic reset's timer, last for the rest of this round and then their full
    number of rounds. A reset ends the effect and arms the countermeasure again, but no reset ends a Lockout. Resetting
    a Manual one from inside is a Command, once you have analysed it. An alarm or defences that have gone off can still
    be deactivated, but no longer avoided. A failed attempt to reactivate something does not set it off.
- id: S33
  topic: Computer systems
  title: What gives a countermeasure away
  text: >-
    You know of a countermeasure that is in plain sight, and of one that goes off, unless it is a silent alarm or a Log.
    You can then Bypass it and can see its state. Only Analyze tells you its trigger, its reset and the system's level.
    Until then you roll without knowing any target that depends on the level.
- id: S34
  topic: Computer systems
  title: A Failsafe's layer
  text: >-
    No key opens a Failsafe's layer, and a Bypass does not remove it, though it lifts if the Failsafe resets. You hack the
    newest layer first, and any that you had passed stays open. Failed Access and Keyless set off only the
    countermeasures of the layer that you are trying. Other triggers reach every layer that is up.
- id: S35
  topic: Computer systems
  title: When a Log records
  text: >-
    A Log records from the action that sets it off. The GM can have a Constant Log or Lockout already running when you
    arrive. It takes your jack's signature from any action that uses the jack, and from all that you do after getting in
    with one.
- id: S36
  topic: Computer systems
  title: Access points
  text: >-
    A Terminal destroys the access point whether or not you dodge. At another terminal or device you must gain access
    again, and spent countermeasures are armed again. What you had learned, deactivated or avoided stays so. The GM says
    how long it takes to get there.
