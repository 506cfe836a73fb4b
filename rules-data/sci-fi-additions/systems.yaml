# Ready-made systems, all of our own making.
- name: Dockside public net
  network: true
  level: 0
  notes: Open to anyone, and quietly watched.
  countermeasures:
    - { effect: log, trigger: ai, reset: constant, running: true }
  commands:
    - { id: call, name: Call a berth }
  files:
    - { name: Arrivals and departures, target: 6, text: An unlisted yacht left berth 9 an hour before dawn. }

- name: Warehouse door panel
  level: 1
  notes: A first job for a new hacker.
  countermeasures:
    - { effect: alarm, trigger: failed-access, reset: automatic, rounds: 10 }
  commands:
    - { id: door, name: Open the loading door }
    - { id: lights, name: Switch the lights off }

- name: Corporate records server
  level: 3
  notes: It punishes haste. A careful hacker can leave no trace.
  countermeasures:
    - { effect: lockout, trigger: failed-access, reset: constant }
    - { effect: alarm, trigger: failed-bypass, reset: manual, silent: true, receiver: The night guard }
    - { effect: log, trigger: keyless, reset: constant }
  commands:
    - { id: copy, name: Copy the archive, cost: 4 }
  files:
    - { name: Staff list, text: 'Names, shifts and home addresses.' }
    - { name: The second ledger, target: 12, text: Monthly payments to a customs officer. }

- name: Warship command core
  level: 5
  notes: The ship's AI is awake. Let it notice the intruder when they have been careless.
  countermeasures:
    - { effect: defences, name: Ceiling turrets, trigger: command, command: reactor, reset: manual, obvious: true }
    - effect: failsafe
      trigger: keyless
      reset: manual
      layer:
        - { effect: alarm, trigger: failed-access, reset: manual }
        - { effect: lockout, trigger: failed-bypass, reset: constant }
    - { effect: terminal, trigger: ai, reset: none }
  commands:
    - { id: airlocks, name: Open the airlocks, cost: 2 }
    - { id: reactor, name: Shut the reactor down, cost: 8 }
  files:
    - { name: Sealed orders, target: 15, text: 'The fleet gathers in six days, and the place is given.' }
