# Beyond Science's own penalty for hacking or repairing in a fight, and the training that lifts it for hacking (T41).
fight: { penalty: -80, liftedBy: hacking-protocol }
# For each helper who passes the check to aid (T50).
aid: 2
siphon: { dice: 3d4, credits: 100 }
# Each is the key of a stat of the technique: how long it is held.
targets:
  - { id: simple, name: Simple system }
  - { id: mech, name: Mech or virtual intelligence }
  - { id: synthetic, name: Synthetic }
steps:
  - { id: isolate, name: Isolate the signal, dc: 12, summary: 'A full round, before you can hack.' }
  - { id: aid, name: Aid another hacker, dc: 10, summary: Adds to the lead hacker's check. }
  - {
      id: spot,
      name: Spot an attack,
      dc: 14,
      skill: spot,
      summary: 'Unless you do, you get no save against it while you hack.',
    }
security:
  - {
      id: minimal,
      name: Minimal security,
      dc: 15,
      summary: &breach 'A move action. Once through, you can give commands.',
    }
  - { id: basic, name: Basic security, dc: 20, summary: *breach }
  - { id: average, name: Average security, dc: 25, summary: *breach }
  - { id: exceptional, name: Exceptional security, dc: 35, summary: *breach }
  - { id: maximum, name: Maximum security, dc: 40, summary: *breach }
commands:
  - {
      id: crash,
      name: Crash,
      dc: 10,
      reboot: 1d4+1,
      summary: 'It shuts down, and afterwards takes 1d4+1 rounds to reboot.',
    }
  - { id: berserk, name: Berserk, dc: 15, summary: It attacks whatever is nearest. }
  - {
      id: spoof,
      name: Spoof,
      dc: 20,
      summary: 'Its targets have nine-tenths cover. Or loop a camera, disarm a mine or open a lock.',
    }
  - { id: direct-control, name: Direct control, dc: 20, summary: 'You steer it, for a full round each round.' }
  - { id: friendly, name: Friendly, dc: 25, summary: It attacks your enemies. }
  - { id: kamikaze, name: Kamikaze, dc: 25, summary: It rams the target that you name. }
  - { id: self-destruct, name: Self-destruct, dc: 30, instant: true, summary: 'It shuts down for good, or explodes.' }
