/** Sharp on a printed sheet, and small enough to travel inside the character's file. */
const LONGEST_SIDE_PX = 512;
const JPEG_QUALITY = 0.85;

function toJpeg(picture: ImageBitmap): string {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d')!;
  // JPEG would turn what is transparent black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}

function whyUnreadable({ size, type }: File): string {
  if (size === 0) return 'is empty';
  if (type === 'image/svg+xml') return 'is an SVG drawing, which has to be saved as a PNG first';
  if (!type.startsWith('image/')) return 'is not a picture';
  return 'is damaged, or in a format that this browser cannot read';
}

/** A picture file as a small, upright JPEG in a data URL. */
export async function readPortrait(file: File): Promise<{ portrait: string } | { unreadable: string }> {
  const picture = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => undefined);
  if (!picture) return { unreadable: `“${file.name}” ${whyUnreadable(file)}.` };
  const portrait = toJpeg(picture);
  picture.close();
  return { portrait };
}
