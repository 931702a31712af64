import { DUEL, expect, test } from './support/fixtures.js';
import { BRAM, COB, MARA } from './support/sheets.js';

const at = (sheet, x, y) => ({ ...sheet, position: { x, y } });
const token = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}, at`) });

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.beforeEach(({ table }) => table.fight('envious', [at(MARA, 0, 0), at(BRAM, 8, 0), at(COB, 8, 4)]));

test('a token is dragged into reach, and that can be undone', async ({ table, page }) => {
  await table.choose('Grab');
  await expect(table.option('Bram')).toHaveAccessibleDescription('Not allowed');
  const [[from, y], [to]] = [await middle(token(page, 'Mara')), await middle(token(page, 'Bram'))];
  await page.mouse.move(to, y);
  await page.mouse.down();
  await page.mouse.move(from + (to - from) / 8, y, { steps: 4 });
  await table.logged(() => page.mouse.up());
  await expect(token(page, 'Bram')).toHaveAccessibleName('Bram, at 1, 0');
  await expect(table.option('Bram')).toHaveAccessibleDescription(/% grabbed/);
  await expect(table.turn).toContainText('2 actions left');
  await table.tool('Undo');
  await expect(token(page, 'Bram')).toHaveAccessibleName('Bram, at 8, 0');
});

test('a token moves by keyboard, in one step', async ({ table, page }) => {
  await token(page, 'Cob').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  await table.logged(() => page.keyboard.press('Enter'));
  await expect(token(page, 'Cob')).toHaveAccessibleName('Cob, at 6, 3');
  await expect(token(page, 'Cob')).toBeFocused();
  await expect(table.lines).toHaveCount(2);
});

test('a click aims at a token, or moves to the ground as an action', async ({ table, page }) => {
  await table.choose('Bow');
  await token(page, 'Cob').click();
  await expect(table.option('Cob')).toBeChecked();
  const [[from, y], [to]] = [await middle(token(page, 'Mara')), await middle(token(page, 'Bram'))];
  await page.mouse.click((from + to) / 2, y);
  await table.settled();
  expect((await table.sent()).action).toEqual({ type: 'move', actor: 'Mara', to: { x: 4, y: 0 } });
  await expect(token(page, 'Mara')).toHaveAccessibleName('Mara, at 4, 0');
  await expect(table.turn).toContainText('1 action left');
});

test('the map is put away and brought out, and a game without positions has none', async ({ table, page }) => {
  await table.button('Remove the map').click();
  await expect(page.locator('.token')).toHaveCount(0);
  await table.settled();
  await table.button('Put everyone on a map').click();
  await expect(page.locator('.token')).toHaveCount(3);

  await table.tool('New fight');
  await page.getByRole('button', { name: DUEL }).click();
  await expect(table.up).toHaveText('Rin Kagemori is up');
  await expect(page.getByRole('region', { name: 'Map' })).toBeHidden();
});
