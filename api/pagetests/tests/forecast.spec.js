import { expect, test } from './support/fixtures.js';
import { AOI, AOI_HITS, HOLLOW } from './support/sheets.js';

const SIMULATE = /simulate$/;

/** Plays plainly only. The range is in shrewd.spec.js. */
async function play(table, values) {
  await table.unfold('Number of fights, and tactics');
  await table.set({ 'Side that also plays shrewdly': 'None', ...values }, table.dialog);
  await table.button('Play it out').click();
}

const status = (table) => table.dialog.getByRole('status');

test.beforeEach(async ({ table }) => {
  await table.fight('faded', [AOI, { ...HOLLOW, physical: 11, reiatsu: 0 }]);
  await table.tool('Who wins?');
  await expect(status(table)).toHaveText('Played 1,000 fights.');
});

test('it goes on from the fight as it stands, and says what everyone fought with', async ({ table, page }) => {
  await expect(table.dialog.getByRole('rowheader', { name: /^Aoi/ })).toContainText('Palm');
  await page.keyboard.press('Escape');
  await table.take('Palm', {}, AOI_HITS);
  const [call] = await table.calls(async () => {
    await table.tool('Who wins?');
    await expect(status(table)).toHaveText('Played 1,000 fights.');
  });
  await page.keyboard.press('Escape');
  expect(call.postDataJSON().encounter).toEqual(JSON.parse(await table.save()).encounter);
});

test('batches add up to one chart', async ({ table, page }) => {
  const answers = [];
  page.on('response', (response) => SIMULATE.test(response.url()) && answers.push(response.json()));
  await play(table, { Runs: 2500, Seed: 'dusk' });
  await expect(status(table)).toHaveText('Played 2,500 fights.');

  const batches = await Promise.all(answers);
  expect(batches.map(({ runs }) => runs)).toEqual([1000, 1000, 500]);
  expect(new Set(batches.map(({ seed }) => seed)).size).toBe(3);
  const share = Math.round((100 * batches.reduce((sum, { wins, runs }) => sum + wins.Party * runs, 0)) / 2500);
  await expect(table.dialog).toContainText(`${share}% Party`);
  await expect(table.dialog.getByRole('img', { name: /Chart of rounds/ })).toBeVisible();
  expect(await table.copied(table.button('Copy forecast'))).toContain(`over 2,500 fights: Party ${share}%`);
});

test('tactics change who wins', async ({ table }) => {
  await play(table, { Runs: 200, Seed: 'dusk', 'Tactic of Hollow': 'Pass' });
  await expect(table.dialog).toContainText('100% Party');
});

test('progress shows, and cancelling keeps what was played', async ({ table, page }) => {
  let batches = 0;
  await page.route(SIMULATE, (route) => (++batches <= 2 ? route.continue() : undefined)); // the third is never answered
  await play(table, { Runs: 50_000 });
  await expect(table.dialog.getByRole('progressbar')).toHaveAttribute('value', '2000');
  await table.button('Cancel').click();
  await expect(status(table)).toHaveText('Stopped after 2,000 fights.');
  await expect(table.dialog.getByRole('group', { name: 'Forecast' })).toBeVisible();
  await expect(table.button('Play it out')).toBeFocused();
});

test('a busy service is asked again, and one over budget is asked for less', async ({ table, page, tolerated }) => {
  tolerated.push(/status of 503/);
  const problems = [
    { status: 503, code: 'busy', headers: { 'Retry-After': '1' } },
    { status: 422, code: 'over_budget' },
  ];
  const asked = [];
  await page.route(SIMULATE, (route) => {
    asked.push(route.request().postDataJSON().runs);
    const { status, code, headers } = problems.shift() ?? {};
    return status ? route.fulfill({ status, headers, json: { status, code, detail: code } }) : route.continue();
  });
  await play(table, { Runs: 40 });
  await expect(status(table)).toHaveText('Played 40 fights.');
  expect(asked).toEqual([40, 40, 10, 10, 10, 10]);
});

test('too many runs are refused beside the field', async ({ table }) => {
  await play(table, { Runs: 100_001 });
  await expect(table.field('Runs')).toHaveAccessibleErrorMessage(/100,?000/);
});

test('refused tactics are told, pooled over the batches', async ({ table, page }) => {
  const shares = [undefined, 0.6];
  await page.route(SIMULATE, async (route) => {
    const json = await (await route.fetch()).json();
    const refused = shares.shift();
    for (const fate of json.combatants) fate.refused = fate.id === 'Aoi' ? refused : undefined;
    await route.fulfill({ json });
  });
  await play(table, { Runs: 1500 });
  await expect(status(table)).toHaveText('Played 1,500 fights.');
  await expect(table.dialog.getByText(/^The rules refused/)).toHaveText([/Aoi in 20% of their actions/]);
});

test('runs are read with a mark for thousands, and what is no number is refused', async ({ table }) => {
  await play(table, { Runs: 'lots' });
  await expect(table.field('Runs')).toHaveAccessibleErrorMessage(/^Runs must be a whole number/);
  await expect(table.dialog).not.toContainText('Playing…');
  await table.set({ Runs: '2,000' }, table.dialog);
  await table.button('Play it out').click();
  await expect(status(table)).toHaveText('Played 2,000 fights.');
});
