/** A technique's card on the Techniques tab. */
export function techniqueCard(page, name) {
  return page.getByRole('article', { name, exact: true });
}

/** `level` is a Roman numeral. */
export function levelChip(page, name, level) {
  return techniqueCard(page, name).getByRole('button', { name: new RegExp(`^${level} \\d+ TP`) });
}

export async function learnTechnique(page, name, level, ...options) {
  await levelChip(page, name, level).click();
  for (const option of options) {
    await techniqueCard(page, name)
      .getByRole('button', { name: new RegExp(`^${option} `) })
      .click();
  }
}
