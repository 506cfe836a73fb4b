- id: lucky-coin
  name: Lucky Coin
  cost: 1
  summary: It always lands your way up.
  effects: [{ add: 11, to: serendipity }]
- id: bent-nail
  name: Bent Nail
  cost: 1
  summary: From the door of your first ship.
  effects: [{ add: 5, to: life-points }]
- id: red-thread
  name: Red Thread
  cost: 1
  summary: Tied on by someone who worries.
  effects: [{ add: 5, to: mental-resistance }]
- id: comet-shard
  name: Comet Shard
  cost: 6
  summary: Still warm.
  effects: [{ add: 50, to: serendipity }]
