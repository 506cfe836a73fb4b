# As armour, each is a Thinsuit (S29). The tags say what it does against Beyond Science's own hazards.
- id: sci-fi-additions.pressure-suit
  name: Pressure Suit
  icon: diving-helmet
  tags: [helmet-with-a-viewport, breathing-apparatus]
  protection: &thinsuit { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  requirement: 30
  price: 1400
  rulings: [S29]
  summary: Holds air and pressure around you, but does nothing about the cold of a vacuum.
- id: sci-fi-additions.space-suit
  name: Space Suit
  icon: space-suit
  tags: [helmet-with-a-viewport, environmental-suit, radiation-shield]
  protection: *thinsuit
  requirement: 30
  price: 4000
  rulings: [S4, S29]
  summary: Keeps you breathing, whole and warm in a vacuum while its air lasts. It has a com in the helmet.
- id: sci-fi-additions.eva-suit
  name: EVA Suit
  icon: astronaut-helmet
  tags: [helmet-with-a-viewport, environmental-suit, radiation-shield]
  protection: *thinsuit
  requirement: 30
  price: 8000
  rulings: [S4, S29]
  summary: A heavier space suit, with the air for a long shift outside the hull.
