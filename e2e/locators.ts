// Controls and places by role and name, within a page or a part of it. A name is matched whole, unless it is a pattern.

const byRole = (role) => (within, name) => within.getByRole(role, { name, exact: typeof name === 'string' });

export const button = byRole('button');
export const link = byRole('link');
export const group = byRole('group');
export const part = byRole('region');
export const row = byRole('listitem');

export const press = (within, name) => button(within, name).click();

/** Fills each box, by its label. */
export async function type(within, figures) {
  for (const [label, figure] of Object.entries(figures))
    await within.getByLabel(label, { exact: true }).fill(String(figure));
}
