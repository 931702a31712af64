import { expect, test } from './support/fixtures.js';
import { BRAM, MARA } from './support/sheets.js';

/** Draws the plain curve only. The range is in shrewd.spec.js. */
async function draw(table, kind, values) {
  await table.tool('Balance');
  await table.dialog.getByRole('radio', { name: kind }).check();
  await table.unfold('Number of fights, and tactics');
  await table.set({ Runs: 100, 'Side that also plays shrewdly': 'None', ...values }, table.dialog);
  await table.button('Draw the curve').click();
  return table.dialog.getByRole('group', { name: 'Curve' }).getByRole('radio');
}

test.beforeEach(({ table }) => table.fight('envious', [MARA, { ...BRAM, max_health: 8 }]));

test('the curve falls as foes are added, and the chosen number of them joins', async ({ table, page }) => {
  const answers = [];
  page.on('response', (response) => response.url().endsWith('/balance') && answers.push(response.json()));
  const points = await draw(table, 'How many of someone', { To: 5, 'How often (%)': 50 });
  await expect(points).toHaveCount(5);
  const misses = (await Promise.all(answers)).flatMap(({ points }) => points.map(({ win }) => Math.abs(win - 0.5)));
  await expect(points.nth(misses.indexOf(Math.min(...misses)))).toBeChecked();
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

test('a thousand is one value, however it is written', async ({ table }) => {
  const points = await draw(table, 'A number on a sheet', { 'Values to try': '10, 1,500' });
  await expect(points).toHaveCount(2);
  await points.last().check();
  await table.confirm('Apply');
  await table.expectPool('Bram', 'Health', 1500);
});

test('Balance and Who wins? say when the fight is over', async ({ table }) => {
  await table.tool('Balance');
  await expect(table.dialog).not.toContainText('is over');
  await table.confirm('Close');
  await table.command.fill('damage bram amount=50');
  await table.logged(() => table.command.press('Enter'));
  await table.decline();
  for (const tool of ['Balance', 'Who wins?']) {
    await table.tool(tool);
    await expect(table.dialog).toContainText('This fight is over, and went to Party.');
    await table.confirm('Close');
  }
});

test('a ruling is applied', async ({ table }) => {
  const points = await draw(table, 'A ruling', { Ruling: 'A roll equal to the CV' });
  await points.last().check();
  await table.confirm('Apply');
  expect(JSON.parse(await table.save()).encounter.rulings).toEqual({ check_ties: 'pass' });
});

test('a mistake shows beside its field, in the form’s words', async ({ table, page }) => {
  await draw(table, 'How many of someone', { To: 500 });
  await expect(table.field('To')).toHaveAccessibleErrorMessage(/from 1 to 199/);
  await page.keyboard.press('Escape');
  await draw(table, 'How many of someone', { From: 4, To: 2 });
  await expect(table.field('To')).toHaveAccessibleErrorMessage('To cannot be less than From, which is 4.');
});

for (const begun of [false, true]) {
  test(`five goblins are five in all, and “2” leaves two, ${begun ? 'after' : 'before'} Begin`, async ({ table }) => {
    await table.prepare('Envious');
    await table.bring({ Brannoch: 1, Goblin: 5 });
    if (begun) await table.button('Begin').click();
    let points;
    const calls = await table.calls(async () => {
      points = await draw(table, 'How many of someone', { From: 0, To: 7 });
      await expect(points).toHaveCount(8);
    });
    const tried = calls
      .filter((call) => call.url().endsWith('/balance'))
      .flatMap((call) => {
        const { encounter, combatants = encounter.combatants, vary } = call.postDataJSON();
        const others = combatants.filter(({ id }) => id.startsWith('Goblin') && id !== vary.id).length;
        return Array.from({ length: vary.copies.to - vary.copies.from + 1 }, (_, i) => others + vary.copies.from + i);
      });
    expect(tried).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    await table.dialog.getByRole('radio', { name: /^2:/ }).check();
    await table.confirm('Apply');
    await expect(table.names.filter({ hasText: 'Goblin' })).toHaveCount(2);
  });
}

test('copies are tried and added fresh, whatever the original has suffered', async ({ table, page }) => {
  await table.edit('Bram', { Health: 1 });
  const asked = page.waitForRequest((call) => call.url().endsWith('/balance'));
  const points = await draw(table, 'How many of someone', { From: 2, To: 3 });
  const { encounter, vary } = (await asked).postDataJSON();
  expect(encounter.combatants.find(({ id }) => id === vary.id).health).toBe(8);
  await points.last().check();
  await table.confirm('Apply');
  await table.expectPool('Bram', 'Health', 1);
  await table.expectPool('Bram 3', 'Health', 8);
});

test('a small number is offered values that can be tried, and a missed aim is told', async ({ table, page }) => {
  await table.edit('Bram', { 'Max Health': 5 });
  await table.tool('Balance');
  await table.dialog.getByRole('radio', { name: 'A number on a sheet' }).check();
  await expect(table.field('Values to try')).toHaveValue('1 2 3 4 5 6 8 10');
  await table.set({ 'How often (%)': 0 }, table.dialog);
  const asked = page.waitForRequest(/balance$/);
  await table.button('Draw the curve').click();
  expect((await asked).postDataJSON()).not.toHaveProperty('runs');
  await expect(table.dialog).toContainText('Nothing that was tried gives 0% with Party playing shrewdly.');
});

test('advice that would be too much work is made of fewer fights', async ({ table, page }) => {
  await page.route(/options$/, (route) =>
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
});
