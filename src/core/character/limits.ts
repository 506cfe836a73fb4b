/** What a file may hold. The editor keeps to the same figures, so the app never refuses its own export. */
export const LIMITS = {
  fileBytes: 10_000_000,
  /** A PDF has pages too, and may hold a whole party. */
  pdfBytes: 100_000_000,
  /** Levels 0 to 50. */
  levels: 51,
  listEntries: 1000,
  nesting: 32,
  /** Names, reasons and other one-line text. */
  lineLength: 200,
  /** Looks, background and notes. */
  textLength: 50_000,
  portraitLength: 2_000_000,
  /** Points, grades, quantities and dice. */
  number: 1_000_000,
  /** Credits, experience and adjustments. */
  amount: 1_000_000_000_000,
} as const;
