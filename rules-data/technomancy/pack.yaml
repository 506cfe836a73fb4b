id: technomancy
name: Technomancy
version: 1
optional:
  summary: Techniques, inventions and drones for those at the far edge of science, paid for in tech points.
  system: d20 Modern
  icon: lightning-arc
source: >-
  Figures from Technomancy, a fan-written set of rules for d20 Modern, with prices from that game's wealth table. The
  bridge to Beyond Science is our own house rule.
terms: >-
  The figures belong to their authors and are not under the MIT licence that covers the code. The descriptions are our
  own.
