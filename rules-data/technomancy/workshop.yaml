converter:
  id: bio-field-converter
  name: Bio-field converter
  icon: battery-pack
  summary: A small pack that pays a technique’s drain, so that your body need not.
  purchaseDc: { base: 14, each: 2, charges: 10 }
  cellCharges: 4
  chargesEachHour: 1
  discharge: 1d4

madMachine:
  technique: mad-machine
  discountFrom: repair-expert
  icon: gear-hammer
  # Of the item's price, and of the time to build it.
  share: 0.5
  # `most` is how many attributes the player picks. Without it the upgrade decides.
  upgrades:
    - { id: tune-up, name: Tune-up, summary: One attribute by 10%, level: 1, most: 1, percent: 10 }
    - { id: double-tune-up, name: Double tune-up, summary: Two attributes by 10%, level: 2, most: 2, percent: 10 }
    - { id: overhaul, name: Overhaul, summary: Two attributes by 15%, level: 3, most: 2, percent: 15 }
    - { id: full-overhaul, name: Full overhaul, summary: Three attributes by 15%, level: 4, most: 3, percent: 15 }
    - { id: overdrive, name: Overdrive, summary: One attribute by 30%, level: 4, most: 1, percent: 30 }
    - {
        id: masterwork,
        name: Masterwork,
        summary: Rebuilt as a masterwork item,
        level: 4,
        branch: masterwork,
        bonus: 1,
      }
    - {
        id: all-round-tuning,
        name: All-round tuning,
        summary: Every attribute by 5%,
        level: 4,
        branch: all-round,
        percent: 5,
      }
