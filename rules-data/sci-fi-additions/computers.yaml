# The base target of each security level, from 0 (S1).
levels: [1, 3, 6, 10, 15, 21]
bypassHarderBy: 3
targets: { analyze: 6, search: 9, dodge: 12 }
pointsPerTurn: 4
costs: { analyze: 1, bypass: 3, key: 2, jack: 4, command: 1, search: 2 }
avoidBeyondKnowledge: 3
lockoutPenalty: 3
knowledgeForJack: 1
highestAttribute: 7

# What is rolled, and the skill that the bridge puts in its place (S24).
rolls:
  knowledge: { attribute: kno, skill: computers }
  search: { attribute: ins, skill: analysis }
  lockout: { attribute: dex, skill: security }
  dodge: { attribute: dex, skill: defence }

bridge:
  jack: sci-fi-additions.comp-jack
  skillPerKnowledge: 30
  inCombat: { amount: -80, unless: hacking-protocol }

triggers:
  - { id: failed-access, name: Failed Access, summary: 'A wrong key is tried, or a comp jack fails to get in.' }
  - { id: failed-bypass, name: Failed Bypass, summary: Any Bypass fails. }
  - { id: keyless, name: Keyless, summary: Someone gets in without the key. }
  - { id: command, name: Command, summary: One particular command is entered. }
  - { id: ai, name: AI detection, summary: The GM decides that an AI has noticed the intruder. }

resets:
  - { id: automatic, name: Automatic, summary: 'It arms itself again, on a timer or when something happens.' }
  - { id: manual, name: Manual, summary: 'Someone must arm it again, with a command or on the spot.' }
  - { id: constant, name: Constant, summary: It runs until it is disabled. }
  - { id: none, name: None, summary: It works once at each access point. }

effects:
  - id: alarm
    name: Alarm
    icon: ringing-alarm
    summary: Sounds a siren.
    fired: A siren sounds.
    silent: { summary: Quietly tells someone., fired: It sends a silent signal. }
    bypass: [deactivate, avoid]
    rulings: [S32, S33]
  - id: defences
    name: Automated Defences
    icon: sentry-gun
    summary: Wakes turrets or traps, which the GM runs.
    fired: The defences come alive.
    bypass: [deactivate, avoid]
    rulings: [S32, S33]
  - id: failsafe
    name: Failsafe
    icon: layered-armor
    summary: Shuts you out behind another layer of the same level, which you must hack too.
    fired: Another layer of security closes over the system.
    bypass: [deactivate, avoid]
    does: add-layer
    rulings: [S20, S34]
  - id: lockout
    name: Lockout
    icon: padlock
    summary: Every action needs a DEX check first, and KNO rolls are at −3, until it is deactivated.
    fired: The system fights your every keystroke.
    bypass: [deactivate]
    does: hinder
    lasts: true
    rulings: [S17, S32]
  - id: log
    name: Log
    icon: archive-research
    summary: Records each action, and a comp jack's signature. Only deleting its file stops it for good.
    fired: It starts recording.
    bypass: [avoid]
    does: record
    lasts: true
    quiet: true
    rulings: [S19, S35]
  - id: terminal
    name: Terminal
    icon: lightning-arc
    summary: Burns out the access point, and its user too unless they dodge. It cannot be bypassed.
    fired: An overcharge destroys the access point.
    bypass: []
    does: overcharge
    only: { trigger: ai, reset: none }
    rulings: [S18, S36]
