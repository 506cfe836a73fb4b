- id: charm-points
  name: Charm points
  units: [charm point, charm points]
  summary: Three a level, spent on charms.
