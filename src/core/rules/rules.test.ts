import { expect, test } from 'vitest';
import { rules } from '#testing/rules.ts';

// Saved files name these ids, so none may be renamed or dropped without a migration. A new entry need not be listed.
const IDS = {
  race: `human praav caidos purnata yedig tuerii anlayis karran lide caius lupa glaade`,
  class: `elite-trooper infiltrator cyborg supersoldier android ace-pilot operative scientist
    evolutionary scum`,
  advantage: `heritor tech-jockey wealth superb-conditioning mutant-physiology transcend-limits
    more-machine-than-man weapons-training signature-starship signature-equipment spliced
    acute-senses ambidextrous charm disquieting animal-affinity danger-sense been-around
    aptitude-in-a-subject aptitude-in-a-field good-luck jack-of-all-trades untiring
    uncommon-size immunity-to-pain-and-fatigue fortunate quick-reflexes learning
    natural-learner natural-learner-field light-sleeper`,
  disadvantage: `adrift sensitive-system rookie nearsighted bad-luck severe-allergy addiction deep-sleeper
    reduced-attribute unfortunate exhausted severe-phobia slow-healing slow-learning
    unattractive vulnerable-to-heat-cold slow-reaction`,
  heritage: `survival-of-the-fittest political-savant standing-on-the-shoulders-of-giants hidden-legacy
    legacy-of-dread kill-streak child-of-karras machine-lord the-call-of-duty fearless-pioneer
    daredevil ladies-man-black-widow in-blackest-night enhanced-ability genetic-recombination
    history-of-service finest-hour strong-minded`,
  splice: `feline canine rodent primate crocodile shark rhinoceros avian mutaven darkener xenat
    ravager`,
  gene: `increased-damage increased-speed increased-physical-ability ambidexterity
    aquatic-breathing natural-weapon acute-sense unusual-size regeneration
    cardiovascular-endurance aquatic-compatibility natural-poison alacrity increased-critical
    flight tentacles extra-heart hive-mind advanced-hive-mind genetic-memory perfect-physique
    heat-tolerance cold-tolerance electrical-resistance armoured-skin napalm-breath
    chameleon-skin phase-out ionic-epidermis psionic-potential`,
  cybernetic: `mechanical-arm mechanical-hand metallic-skeletal-implant retinal-prosthesis
    mechanical-legs protein-therapy implanted-rebreather ascension-leg-upgrade
    inbuilt-weaponry wetware`,
  module: `weapon-class exotic-weapon mental-conditioning linguistic-training perfect-form
    trained-marksman hail-of-bullets combat-martial-arts defensive-martial-arts bodyguard
    double-tap bulls-eye gfc-contender shoot-from-the-hip coolness-under-fire rapid-reload
    longshot hacking-protocol defensive-specialization spec-ops-training glahan-do
    extreme-sports-fanatic lightning-draw combat-technician armour-specialization
    assault-training lightning-reflexes`,
  package: `glaade-celebrant caius-headhunter human-special-forces tuerii-peacekeeper karran-errant`,
  program: `assassin-package protocol-package sensor-package firewall-package computerized-package`,
  firearm: `holdout light-pistol heavy-pistol machine-pistol dart-pistol flame-pistol rocket-pistol
    hunting-rifle shotgun assault-rifle smg lmg mg hmg light-aar heavy-aar sniper-rifle
    flamethrower industrial-rivetgun needler rpg energy-pistol energy-rifle web-rifle
    compression-rifle beam-rifle underslung-launcher launcher-rifle`,
  explosive: `frag-grenade anar-grenade cryo-grenade inc-grenade pulse-grenade shock-trigger
    impulse-grenade render-mine tear-gas flashbomb overloaded-power-source smoke-bomb emp-bomb
    fusion-bomb`,
  melee: `plasma-torch breach-axe longknife stunrod combat-gloves power-fist industrial-chainsaw
    combat-chainsaw industrial-pincers industrial-drill whisperblade power-claw energy-blade
    energy-sword bayonet`,
  armour: `armoured-clothing jumpsuit thinsuit flak-jacket tactical-vest riot-armour light-combat
    medium-combat heavy-combat assault-plating armoured-spacesuit`,
  equipment: `rebreather spray-on-lcd persocom fire-extinguisher med-pack nutripak power-generator
    power-cell multitool portable-jamming-device complete-immersion-chamber optcam
    ammunition-clip survival-kit`,
  maker: `dynatech reaving komacorp nightborn syntale`,
  'weapon technology': `massive-calibre accelerator linear-compensator custom-action iff trident monoedge
    electric-generator thermal-sink plasma-sheathe multi-chamber composite-materials`,
  'ammunition technology': `ex-rounds gel-rounds aex-rounds tracer-rounds phosphorous-rounds depleted-rounds
    apds-rounds hollow-rounds flechette-rounds`,
  'armour technology': `carbide-matrix digital-camouflage polymer-mesh environmental-shielding power-assistance
    enhanced-power-assistance ultimate-power-assistance integrated-equipment hidden-equipment
    thermal-camouflage cardio-regulator stealth-field-generator stealth-field-augmentation`,
  'personal technology': `inventor hud seclock ultraviolet-lenses infrared-lenses target-lock perad
    hidden-compartment concealed-radiation magnified-targeting miniature-power-source
    personal-shield shield-projector shield-capacitor shield-regenerator power-recirculator
    high-yield-explosives nanoparticle-spray reactive-nanoparticles`,
  primary: `attack defence wear-armour prototype-development artificial-intelligence
    mechanical-engineering genetic-potential cybernetic-potential`,
  athletics: `acrobatics athleticism climb jump ride swim`,
  social: `intimidate leadership persuasion style`,
  perceptive: `analysis notice search track`,
  intellectual: `animals appraisal cultures herbal-lore history medicine memorize navigation science`,
  technical: `computers demolitions piloting repair technology`,
  vigour: `composure feats-of-strength withstand-pain`,
  subterfuge: `disguise hide security stealth theft trap-lore`,
  creative: `art dance forging music sleight-of-hand`,
};

function listOf(item) {
  if (item.kind === 'skill') return item.field;
  if (item.kind === 'technology') return `${item.slot} technology`;
  return item.kind === 'weapon' ? item.price !== undefined && item.category : item.kind;
}

test.each(Object.entries(IDS))('the list "%s" keeps its ids', (list, ids) => {
  const found = [...rules.entries.values(), ...rules.values.values()].filter((item) => listOf(item) === list);
  expect(found.map(({ id }) => id)).toEqual(expect.arrayContaining(ids.split(/\s+/)));
});

test('the rulings are numbered without a gap', () => {
  expect(new Set(rules.rulings.keys())).toEqual(
    new Set(Array.from({ length: rules.rulings.size }, (_, index) => `R${index + 1}`)),
  );
});
