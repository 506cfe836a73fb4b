/** Saved characters belong to an origin, so every way of running the app uses this one. */
export const ORIGIN = { host: '127.0.0.1', port: 4747 };
