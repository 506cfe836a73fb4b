- id: serendipity
  name: Serendipity
  base: 700
  summary: How often things go your way.
