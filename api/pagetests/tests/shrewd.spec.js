// The range from plain to shrewd play, in Who wins? and Balance, and the warnings beside it.

import { expect, test } from './support/fixtures.js';
import { ALL, OGRE, WREN, twin } from './support/sheets.js';

const TWINS = [twin('Aoi', 'Party'), twin('Hollow', 'Monsters')];

const group = (table, name) => table.dialog.getByRole('group', { name, exact: true });
const played = (table, runs = '1,000') => expect(table.dialog.getByRole('status')).toHaveText(`Played ${runs} fights.`);
const chanceOf = async (way, side) => Number((await way.innerText()).match(new RegExp(`(\\d+)%\\s+${side}`))[1]);
const bodyOf = (curl) => JSON.parse(curl.match(/-d '(.*)'$/s)[1]);

/** Holds back every shrewd call until the function that it gives is called. */
async function holdShrewd(page, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(path, async (route) => {
    if (route.request().postDataJSON().shrewd) await released;
    await route.continue();
  });
  return release;
}

test('Who wins? shows plain play at once, and then shrewd play, with its plans', async ({ table, page, request }) => {
  await table.fight('faded', TWINS);
  const release = await holdShrewd(page, /simulate$/);
  await table.tool('Who wins?');
  await expect(group(table, 'Forecast')).toContainText(/\d+% Party/);
  await expect(group(table, 'Shrewd play')).toHaveCount(0);
  release();
  await played(table);

  const [plain, shrewd] = ['plainly', 'shrewdly'].map((how) => group(table, `With Party playing ${how}`));
  expect(await chanceOf(plain, 'Party')).toBeLessThan(75);
  expect(await chanceOf(shrewd, 'Party')).toBeGreaterThan(95);
  await expect(group(table, 'Forecast')).toContainText('the luck of the search');
  await expect(group(table, 'Forecast')).not.toContainText('The monsters play shrewdly');
  await expect(shrewd).toContainText('on average 0.0 of 1 end down');
  await expect(group(table, 'Shrewd play')).toContainText(/Aoi .*soaks every blow/);
  await expect(table.dialog.locator('.cautions p')).toHaveText([/^Hollow has 2000 reiatsu and soaks nothing/]);
  expect(await table.copied(table.button('Copy forecast'))).toMatch(
    /^Who wins with Party playing plainly.*\nWho wins with Party playing shrewdly.*\nAoi .*soaks/,
  );
  expect(bodyOf(await table.copied(table.button('Copy as curl')))).not.toHaveProperty('shrewd');
  const data = bodyOf(await table.copied(table.button('Copy shrewd play as curl')));
  const again = await (await request.post('/v1/faded/simulate', { data })).json();
  expect(Math.abs(100 * again.wins.Party - (await chanceOf(shrewd, 'Party')))).toBeLessThan(1);

  await test.step('later batches play the first one’s plans, for whichever side is picked', async () => {
    await table.unfold('Number of fights, and tactics');
    await table.set({ Runs: 1200, 'Side that also plays shrewdly': 'Monsters' }, table.dialog);
    const calls = await table.calls(async () => {
      await table.button('Play it out').click();
      await played(table, '1,200');
    });
    const bodies = calls.map((call) => call.postDataJSON());
    expect(bodies.map(({ runs, shrewd, encounter }) => [runs, shrewd, encounter.combatants[1].absorb])).toEqual([
      [1000, undefined, undefined],
      [1000, ['Monsters'], undefined],
      [200, undefined, undefined],
      [200, undefined, ALL],
    ]);
    expect(await chanceOf(group(table, 'With Monsters playing shrewdly'), 'Monsters')).toBeGreaterThan(95);
  });
});

test('deaths are pooled over batches, and the warnings of copies are told once, by name', async ({ table, page }) => {
  const still = [1, 2, 3].map((n) => ({
    ...OGRE,
    id: `o${n}`,
    name: `Ogre ${n}`,
    speed: 0,
    position: { x: 9, y: 2 * n },
  }));
  await table.fight('envious', [WREN, ...still]);
  await page.route(/simulate$/, async (route) => {
    const body = route.request().postDataJSON();
    const json = await (await route.fetch({ postData: { ...body, runs: 1, shrewd: undefined } })).json();
    await route.fulfill({ json: { ...json, runs: body.runs, deaths: { Party: body.runs === 1000 ? 0.1 : 0.7 } } });
  });
  await table.tool('Who wins?');
  await played(table);
  await table.unfold('Number of fights, and tactics');
  await table.set({ Runs: 1500 }, table.dialog);
  await table.button('Play it out').click();
  await played(table, '1,500');
  await expect(group(table, 'With Party playing shrewdly')).toContainText('Someone of Party dies in 30% of fights');
  await expect(table.dialog.locator('.cautions p')).toHaveText([
    /^Ogre 1 is on the map with no speed.* The same goes for Ogre 2 and Ogre 3\.$/,
  ]);
});

test('a warning of draws stays with the way of playing that it is about', async ({ table, page }) => {
  await table.fight('envious', [WREN, OGRE]);
  await page.route(/simulate$/, async (route) => {
    const body = route.request().postDataJSON();
    const json = await (await route.fetch({ postData: { ...body, runs: 1, shrewd: undefined } })).json();
    const warnings = body.shrewd ? [] : [{ code: 'mostly_drawn', id: 'Wren', text: 'Nobody wins most runs.' }];
    await route.fulfill({ json: { ...json, runs: body.runs, warnings } });
  });
  await table.tool('Who wins?');
  await played(table);
  await expect(group(table, 'With Party playing plainly')).toContainText('Nobody wins most runs.');
  await expect(table.dialog.getByText('Nobody wins most runs.')).toHaveCount(1);
});

test('where shrewd play is over budget, the plain result stands, and says why', async ({ table, page }) => {
  await table.fight('faded', TWINS);
  const detail = 'finding orders takes too much work.';
  const json = { status: 422, code: 'over_budget', detail, errors: [{ pointer: '/shrewd', detail }] };
  let searches = 0;
  await page.route(/(simulate|balance)$/, (route) =>
    route.request().postDataJSON().shrewd && ++searches ? route.fulfill({ status: 422, json }) : route.continue(),
  );
  await table.tool('Who wins?');
  await played(table);
  await expect(group(table, 'Forecast')).toContainText(/% Party.*plain play only.*too much work/s);
  expect(searches).toBe(1);
  await table.confirm('Close');

  await table.tool('Balance');
  await table.set({ To: 1 }, table.dialog);
  await table.button('Draw the curve').click();
  await expect(table.dialog).toContainText(/plain play only.*too much work/s);
  await expect(table.button('Apply')).toBeVisible();
  await table.confirm('Close');

  await page.getByRole('switch').click();
  await expect(table.notice).toContainText(/orders are as they were.*too much work/s);
  await expect(page.getByRole('switch')).not.toBeChecked();
});

test('Balance draws both curves, and the aim is for the one that is picked', async ({ table, page }) => {
  await table.fight('faded', TWINS);
  const release = await holdShrewd(page, /balance$/);
  await table.tool('Balance');
  await table.dialog.getByRole('radio', { name: 'A number on a sheet' }).check();
  await table.unfold('Number of fights, and tactics');
  // Aoi always beats 1 Hit. Against 400 she loses unless she soaks, and then seldom does.
  await table.set({ 'Values to try': '400 1', 'How often (%)': '100%', Runs: 100 }, table.dialog);
  await table.button('Draw the curve').click();
  const points = group(table, 'Curve').getByRole('radio');
  await expect(points).toHaveCount(2);
  await expect(table.button('Apply')).toHaveCount(0);
  release();

  await expect(table.dialog).toContainText('Nearest the aim with Party playing shrewdly');
  await expect(table.dialog.locator('.plot polyline')).toHaveCount(2);
  await expect(points.first()).toHaveAccessibleName(/^400: (9\d|100)% shrewdly, \d% plainly$/);
  const plan = group(table, 'Shrewd play');
  const [, best] = (await plan.innerText()).match(/of Hollow: (\d+)\)/);
  await points.nth(best === '1' ? 0 : 1).check();
  await expect(plan).toHaveCount(0);
  await points.first().check();
  await expect(table.dialog.locator('.chosen')).toContainText(/Wins\d% ±[1-9]\d* → (9\d|100)%.*Someone of Party dies/);
  expect(bodyOf(await table.copied(table.button('Copy as curl'))).shrewd).toEqual(['Party']);

  await table.dialog.getByRole('radio', { name: 'Plainly', exact: true }).check();
  await expect(table.dialog).toContainText('Nearest the aim with Party playing plainly: 1.');
  await expect(plan).toHaveCount(0);
  expect(bodyOf(await table.copied(table.button('Copy as curl')))).not.toHaveProperty('shrewd');
  await table.confirm('Apply');
  await table.expectPool('Hollow', 'Hits', 1);
});
