/** Not `randomUUID`, which a page served over plain HTTP on a home network does not have. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
