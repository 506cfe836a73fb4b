# d20 Modern's prices in dollars, which are credits here. Each further 8 DCs multiply the last eight by ten.
prices:
  from: 2
  dollars: [5, 12, 20, 30, 40, 55, 70, 90, 120, 150, 200, 275, 350, 500, 650, 900]
dcsPerRung: 5
# Modifiers, hit points and shields are multiplied by this.
scale: 5
skillPerRank: 10
ranksPerLevel: 4
# The skill that stands for each of d20 Modern's.
skills:
  invent: prototype-development
  craft: mechanical-engineering
  computerUse: computers
  repair: repair
  disableDevice: security
  spot: notice
  bluff: persuasion
