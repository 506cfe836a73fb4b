/** File systems allow 255 bytes, and a browser may add " (1)". */
const MOST_BYTES = 180;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

function shortened(text: string): string {
  // encodeInto stops before a letter that does not fit.
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(MOST_BYTES)).read);
}

/** A name that Windows, macOS and Linux all accept, in the player's own script. The extension has no dot. */
export function fileNameFor(name: string | undefined, extension: string): string {
  const plain = (name ?? '').normalize().replaceAll(FORBIDDEN, ' ').replaceAll(/\s+/g, ' ');
  const stem = shortened(plain.replace(/^[ .-]+/, ''))
    .replace(/[ .]+$/, '')
    .replace(WINDOWS_DEVICE, '$1_');
  return `${stem || 'Unnamed character'}.${extension}`;
}
