const WANTED = 'Choose a .json file or a PDF that the app made.';

/** What people pick by mistake, by media type. */
const MISTAKES: [RegExp, string][] = [
  [
    /^image\//,
    `This is a picture, and a character cannot be read from one. ${WANTED} A portrait is added in the Identity step.`,
  ],
  [
    /zip|rar|7z|msword|officedocument|opendocument/,
    `This is an archive or an office document, not a character. ${WANTED} If it is in an archive, unpack that first.`,
  ],
];

/** Says what a file that is not text is, where its first bytes tell. */
export async function otherKindOfFile(start: Uint8Array): Promise<{ unreadable: string } | undefined> {
  // Few visits need it, so it is not among the code that screens share.
  const library = await import('magic-bytes.js').catch(() => undefined);
  const types = library?.filetypemime(start) ?? [];
  const [, unreadable] = MISTAKES.find(([pattern]) => types.some((type) => pattern.test(type))) ?? [];
  return unreadable === undefined ? undefined : { unreadable };
}
