import { expect, test } from './support/fixtures.js';
import { BRAM, MARA } from './support/sheets.js';

async function draw(table, kind, values) {
  await table.tool('Balance');
  await table.dialog.getByRole('radio', { name: kind }).check();
  await table.unfold('Number of fights, and tactics');
  await table.set({ Runs: 100, ...values }, table.dialog);
  await table.button('Draw the curve').click();
  return table.dialog.getByRole('group', { name: 'Curve' }).getByRole('radio');
}

test.beforeEach(({ table }) => table.fight('envious', [MARA, { ...BRAM, max_health: 8 }]));

test('the curve falls as foes are added, and the chosen number of them joins', async ({ table, page }) => {
  const answer = page.waitForResponse(/balance$/);
  const points = await draw(table, 'How many of someone', { To: 5, 'How often (%)': 50 });
  const { points: told, best, aim } = await (await answer).json();
  expect(aim).toBe(0.5);
  await expect(points).toHaveCount(5);
  await expect(points.nth(told.findIndex(({ value }) => value === best))).toBeChecked();
  const [first, last] = await Promise.all([0, 4].map((i) => table.dialog.locator('.plot i').nth(i).boundingBox()));
  expect(last.y).toBeGreaterThan(first.y + 50);

  await points.nth(2).check();
  await table.confirm('Apply');
  await expect(table.names).toHaveText(['Mara', 'Bram', 'Bram 2', 'Bram 3']);
});

test('a maximum is applied, and its pool follows', async ({ table }) => {
  const points = await draw(table, 'A number on a sheet', { 'Values to try': '10, 30' });
  await points.last().check();
  await table.confirm('Apply');
  await table.expectPool('Bram', 'Health', 30);
});

test('a ruling is applied', async ({ table }) => {
  const points = await draw(table, 'A ruling', { Ruling: 'A roll equal to the CV' });
  await points.last().check();
  await table.confirm('Apply');
  expect(JSON.parse(await table.save()).encounter.rulings).toEqual({ check_ties: 'pass' });
});

test('a mistake shows beside its field', async ({ table }) => {
  await draw(table, 'How many of someone', { To: 500 });
  await expect(table.field('To')).toHaveAccessibleErrorMessage(/^To must .*199/);
});

test('advice and a curve that would be too much work are made of fewer fights', async ({ table, page }) => {
  await page.route(/(options|balance)$/, (route) =>
    route.request().postDataJSON().runs > 70
      ? route.fulfill({
          status: 422,
          json: {
            status: 422,
            code: 'over_budget',
            detail: 'Too much.',
            errors: [{ pointer: '/runs', detail: 'Too much.' }],
          },
        })
      : route.continue(),
  );
  await table.button('Advise').click();
  await expect(page.getByRole('group', { name: 'Advice' })).toContainText('from 50 fights');
  await table.tool('Balance');
  await table.button('Draw the curve').click();
  await expect(table.dialog).toContainText('62 fights at each point');
});
