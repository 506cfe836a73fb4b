import { expect } from '@playwright/test';
import { main, typeInto } from './wizard.ts';

// The moves of a player in the robot workshop, by role and label.

/** From the Hangar step, with 6,400 CR to spend. It ends on the robot's sheet. */
export async function buildRobot(page) {
  const button = (name) => main(page).getByRole('button', { name, exact: true });
  await button('New robot').click();
  await button('Medium Frame').click();
  for (const component of ['Gimballed Joints', 'Weapon System', 'Technology/Equipment Array'])
    await typeInto(page, component, 1);
  await expect(button('Frame hours: 80')).toBeVisible();

  await main(page).getByRole('combobox', { name: 'Builder' }).selectOption('Someone else, typed in');
  await main(page).getByLabel('Mechanical Engineering').fill('100');
  await expect(button('Frame hours: 40')).toBeVisible();

  await main(page).getByRole('radio', { name: 'Sheet' }).check();
  for (const figure of [
    'Frame check: 80',
    'Price: 6,400 CR',
    'Frame hours: 40',
    'Frame chance: 96.9%',
    'Dexterity: 6',
    'Life points: 120',
  ])
    await expect(button(figure)).toBeVisible();
}
