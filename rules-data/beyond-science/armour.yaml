- id: armoured-clothing
  name: Armoured Clothing
  aliases: [Armored Clothing]
  page: 55
  protection: { cut: 1, impact: 1, thrust: 2, heat: 1, electricity: 1, cold: 1, energy: 0 }
  requirement: 10
  rulings: [R38]
  summary: Reinforced everyday wear. It stops little, but you need almost no training to wear it.
- id: jumpsuit
  name: Jumpsuit
  page: 55
  protection: { cut: 1, impact: 1, thrust: 1, heat: 2, electricity: 3, cold: 2, energy: 1 }
  requirement: 20
  rulings: [R38]
  summary: Work overalls that guard you better against shocks, heat and cold than against weapons.
- id: thinsuit
  name: Thinsuit
  page: 55
  protection: { cut: 2, impact: 2, thrust: 2, heat: 3, electricity: 3, cold: 3, energy: 1 }
  requirement: 30
  rulings: [R38]
  summary: A light suit that gives you modest protection from nearly everything.
- id: flak-jacket
  name: Flak Jacket
  page: 55
  protection: { cut: 3, impact: 2, thrust: 3, heat: 1, electricity: 1, cold: 1, energy: 1 }
  requirement: 40
  rulings: [R38]
  summary: Basic protection against blades and bullets, and little else.
- id: tactical-vest
  name: Tactical Vest
  page: 55
  protection: { cut: 3, impact: 2, thrust: 5, heat: 1, electricity: 2, cold: 1, energy: 1 }
  requirement: 50
  rulings: [R38]
  summary: A vest that stops bullets very well for its weight.
- id: riot-armour
  name: Riot Armour
  aliases: [Riot Armor]
  page: 55
  protection: { cut: 3, impact: 4, thrust: 4, heat: 3, electricity: 1, cold: 2, energy: 2 }
  requirement: 75
  rulings: [R38]
  summary: Padded plates that protect you from blows, bullets and fire.
- id: light-combat
  name: Light Combat
  aliases: [Light Combat Armour, Light Combat Armor]
  page: 55
  protection: { cut: 4, impact: 5, thrust: 5, heat: 3, electricity: 1, cold: 2, energy: 2 }
  requirement: 90
  rulings: [R38]
  summary: The lightest military suit, with solid protection against physical attacks.
- id: medium-combat
  name: Medium Combat
  aliases: [Medium Combat Armour, Medium Combat Armor]
  page: 55
  protection: { cut: 5, impact: 6, thrust: 6, heat: 3, electricity: 1, cold: 2, energy: 2 }
  requirement: 105
  rulings: [R38]
  summary: A military suit that stops more than the light one, and asks more training of you.
- id: heavy-combat
  name: Heavy Combat
  aliases: [Heavy Combat Armour, Heavy Combat Armor]
  page: 55
  protection: { cut: 6, impact: 7, thrust: 7, heat: 3, electricity: 1, cold: 2, energy: 3 }
  requirement: 130
  rulings: [R38]
  summary: A front-line suit that shrugs off most small arms. Electricity is its weak point.
- id: assault-plating
  name: Assault Plating
  page: 55
  protection: { cut: 7, impact: 8, thrust: 8, heat: 3, electricity: 1, cold: 2, energy: 3 }
  requirement: 160
  rulings: [R38]
  summary: The best protection you can buy against blades, blasts and bullets. Electricity is its weak point.
- id: armoured-spacesuit
  name: Armoured Spacesuit
  tags: [environmental-suit]
  aliases: [Armored Spacesuit]
  page: 55
  protection: { cut: 2, impact: 2, thrust: 2, heat: 8, electricity: 6, cold: 8, energy: 4 }
  requirement: 200
  rulings: [R38, R51]
  summary: A sealed suit that keeps you safe in vacuum and excels against heat, cold and electricity. An improvement makes it super-heavy, unless its quality or maker lightens it.
