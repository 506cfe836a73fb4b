- id: sci-fi-additions.short-range-com
  name: Short-range Com
  aliases: [Communicator, Phone]
  icon: smartphone
  price: 300
  rulings: [S12, S29]
  summary: A handset or helmet unit that reaches another com, or a relay, within a mile.
- id: sci-fi-additions.long-range-com
  name: Long-range Com
  aliases: [Communicator]
  icon: walkie-talkie
  price: 1000
  rulings: [S12, S29]
  summary: A field radio that reaches another com, or a relay, within 500 miles.
- id: sci-fi-additions.comp-jack
  name: Comp Jack
  icon: jack-plug
  price: 2500
  rulings: [S24, S29]
  summary: Plugs into a terminal or a networked device, so that you can study its security and get in without the key.
- id: sci-fi-additions.ara-5
  name: ARA-5
  icon: syringe
  tags: [consumable]
  price: 100
  rulings: [S29]
  summary: One dose of a drug that clears the wounds and sickness of radiation, if you take it within the hour.
- id: sci-fi-additions.visored-helmet
  name: Visored Helmet
  icon: full-motorcycle-helmet
  tags: [helmet-with-a-viewport]
  price: 100
  rulings: [S28, S41]
  summary: Somewhere to fit a Hazard or Targeting HUD when you wear no sealed suit. It is not armour.
