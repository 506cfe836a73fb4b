id: sci-fi-additions
name: Sci-Fi Additions
version: 1
optional:
  summary: Computer systems to break into, energy shields, suits and communicators, and the hazards of space.
  system: These Lucky Stars
  icon: astronaut-helmet
source: >-
  Figures from the Sci-Fi Additions page of the These Lucky Stars SRD, and from the pages that it refers to. Changed
  from the original: the descriptions are our own, and we have added rulings, prices and a bridge to Beyond Science,
  which is our own house rule.
attribution: >-
  Based on These Lucky Stars by Sword in Board Workshop. Licensed under CC BY-NC-SA 4.0. https://theseluckystars.com
terms: >-
  This module's rules data is shared under the same licence, for non-commercial use. It is not under the MIT licence
  that covers the code.
links:
  - { name: These Lucky Stars, url: 'https://theseluckystars.com' }
  - { name: The CC BY-NC-SA 4.0 licence, url: 'https://creativecommons.org/licenses/by-nc-sa/4.0/' }
