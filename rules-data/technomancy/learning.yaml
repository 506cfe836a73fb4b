# For levels I to V: the tech points in all, and the character level that each needs (T39).
techPoints: [10, 30, 60, 100, 110]
characterLevels: [1, 3, 5, 7, 9]
# Branches open at this level, and the first is included.
branchLevel: 4
# Each further branch, and each mutation or feat (T46).
extraTechPoints: 10
# In d20 Modern a technique has at most the character's level plus this in ranks (T1).
ranksAboveLevel: 3
# The Craft DC of any P-type.
craftDc: { base: 15, perLevel: 1 }
# What a use costs in fatigue points when any of its drain comes from your own body (T52).
fatiguePerDrain: 1
