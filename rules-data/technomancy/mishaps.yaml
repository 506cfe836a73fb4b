# Each is read on a d20. In a row, {dice}, {dc}, {feet} and {price} stand for its figures.
singularity:
  name: Singularity criticals
  when: When the attack die is a natural 20 (96 or more on a d100), roll to confirm.
  die: Confirmation
  rulings: [T35, T51]
  rows:
    - upTo: 1
      feet: 50
      dc: 23
      text: After a round it tears open. Everyone within {feet} saves ({dc}) or is thrown out at least 3 miles away.
    - upTo: 19
      dc: 23
      text: If this roll would hit, it tears open after a round. Everyone in its area saves ({dc}) or is thrown out at least 3 miles away.
    - upTo: 20
      feet: 50
      dice: 1d4
      counts: Hours
      text: Everything within {feet} vanishes, buildings too, and turns up somewhere on the planet in {dice} h.
rupture:
  name: Rupture mishaps
  when: When the attack die is a natural 1 (5 or less on a d100), a d100 of 10 or less holds the rift open for 1d4 rounds.
  chance: { percent: 10, otherwise: 'The rift closes, and nothing comes through.' }
  die: Mishap
  rulings: [T30, T51]
  rows:
    - upTo: 1
      dice: 3d6+5
      counts: Crabs
      purchaseDc: 18
      text: A school of {dice} tiny, edible A’ba rhul crabs (1 HP, AC 10, attack +1 for 1d3), worth {price}.
    - upTo: 2
      dice: 1d4
      counts: Days
      dc: 18
      check: Diplomacy
      text: A curious M’nKuhl follows you, and leaves after day {dice} unless you win it over ({dc}).
    - upTo: 9
      text: Reef eels, like constrictor snakes. They fight only if attacked.
    - upTo: 11
      dice: 1d20
      counts: Predators
      text: M’hahn Krii, like small monstrous spiders, attack at once. They number {dice}.
    - upTo: 12
      text: An H’NaKuhl, a deadly predator like a shark that flies.
    - upTo: 18
      dice: 1d4
      counts: Rounds
      text: Dust, debris and small animals give everyone in the area half concealment until the end of round {dice}.
    - upTo: 19
      dice: 1d4
      counts: Rounds
      text: A Kroath, an unknown alien with devices of its own. Unless attacked, it vanishes at the end of round {dice}.
    - upTo: 20
      text: A dimensional horror attacks everything in the area.
