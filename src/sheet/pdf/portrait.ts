import pdfmake from 'pdfmake';

const MOST_PIXELS = 25_000_000;

/** A PNG is unpacked to the size that its header claims, which in a damaged one may be more than there is memory. */
function isOversizedPng(portrait: string): boolean {
  const start = atob(portrait.slice(portrait.indexOf(',') + 1).slice(0, 32));
  const header = new DataView(Uint8Array.from(start, (byte) => byte.charCodeAt(0)).buffer);
  return start.startsWith('\x89PNG') && header.getUint32(16) * header.getUint32(20) > MOST_PIXELS;
}

/** Tries the portrait on a page of its own, since an image that pdfmake cannot read stops the whole document. */
export async function isPrintable(portrait: string): Promise<boolean> {
  try {
    if (isOversizedPng(portrait)) return false;
    await pdfmake.createPdf({ content: { image: portrait, cover: { width: 1, height: 1 } } }).getBuffer();
    return true;
  } catch {
    return false;
  }
}
