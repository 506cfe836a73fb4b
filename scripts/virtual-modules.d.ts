declare module 'virtual:packs' {
  const packs: import('#core/rules/schema/pack.ts').Pack[];
  export default packs;
}

declare module 'virtual:module/*' {
  const pack: import('#core/rules/schema/pack.ts').Pack;
  export default pack;
}

declare module 'virtual:articles' {
  const articles: import('#core/rules/schema/articles.ts').Articles;
  export default articles;
}

declare module 'virtual:bestiary' {
  const creatures: import('#systems/creatures/schema.ts').Creature[];
  export default creatures;
}

declare module 'virtual:fleet' {
  const machines: import('#systems/machines/fleet/schema.ts').StockMachine[];
  export default machines;
}

declare module 'virtual:icon-sprite' {
  const url: string;
  export default url;
}
