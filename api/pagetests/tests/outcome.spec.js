import { expect, test } from './support/fixtures.js';
import { AOI, AOI_HITS, BO, BRAM, COB, HOLLOW, MARA } from './support/sheets.js';

async function soak(table, name, amount) {
  const decision = table.decision(name);
  if (amount !== undefined) await decision.getByRole('textbox').fill(String(amount));
  await table.logged(() => decision.getByRole('button', { name: 'Apply' }).click());
}

test('a soak keeps the dice, holds for that action only, and is one step to undo', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.take('Palm', {}, { Attack: 90, Defense: 10 });
  const damage = Number((await table.latest.textContent()).match(/for (\d+) damage/)[1]);
  await soak(table, 'Hollow', 5);
  await table.expectPool('Hollow', 'Hits', 85 - damage);
  await table.expectPool('Hollow', 'Reiatsu', 55);
  await expect(table.lines).toHaveCount(2);
  expect(JSON.parse(await table.save()).encounter.combatants[1]).not.toHaveProperty('absorb');

  await table.tool('Undo');
  await table.expectPool('Hollow', 'Hits', 80 - damage);
  await table.expectPool('Hollow', 'Reiatsu', 60);
  await expect(table.lines).toHaveCount(2);

  await table.decision('Hollow').getByRole('textbox').fill('999');
  await table.button('Apply').click();
  await expect(table.decision('Hollow').getByRole('alert')).toHaveText(`Give a whole number from 0 to ${damage}.`);
});

test('a blow that knocks into a wall has odds that count the wall, and one total to soak', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.choose('Attack');
  const average = async () => Number(await table.odds.locator('.victims b').first().textContent());
  const open = await average();
  await table.unfold('More', table.turn);
  await table.set({ Knockback: true, 'Obstacle at (MOVE)': 10 });
  expect(await average()).toBeGreaterThan(open + 2);

  await table.roll({ ...AOI_HITS, Knockback: 50, Collision: 25 }); // 30 and 15 get past a Defense of 10
  await expect(table.latest.locator('summary')).toContainText('Hollow: 45 damage in all.');
  await expect(table.decision('Hollow').getByRole('textbox')).toHaveValue('45');
  await soak(table, 'Hollow', 35);
  await table.expectPool('Hollow', 'Reiatsu', 25);
  await table.expectPool('Hollow', 'Hits', 70);
});

test('a player may still soak what the monsters were played to do', async ({ table }) => {
  const brute = { ...HOLLOW, physical: 9, skills: { hakuda: 200, fighting: 1, hohou: 50 } };
  await table.fight('faded', [AOI, brute]);
  await table.logged(() => table.button('Play the monsters').click());
  await expect(table.decision('Aoi')).toContainText(/Hollow hits Aoi/);
  const hits = Number(await table.card('Aoi').getByRole('meter', { name: 'Hits' }).getAttribute('aria-valuenow'));
  await soak(table, 'Aoi', 7);
  await table.expectPool('Aoi', 'Hits', hits + 7);
  await expect(table.lines).toHaveCount(2);
});

test('nobody has won while the last foe may still soak', async ({ table, page }) => {
  await table.fight('faded', [AOI, { ...HOLLOW, hits: 5 }]);
  await table.take('Palm', {}, AOI_HITS);
  await table.latest.locator('summary').click();
  await expect(table.card('Hollow')).toContainText('Knocked out');
  await expect(page.locator('main')).not.toContainText('The fight goes to');

  await soak(table, 'Hollow');
  await table.expectPool('Hollow', 'Hits', 5);
  await expect(table.winner).toHaveCount(0);
  await table.tool('Undo');
  await table.button('Let it stand').click();
  await expect(table.winner).toContainText('The fight goes to Party.');
});

test('Rage or fall is decided after the roll', async ({ table }) => {
  await table.fight('envious', [MARA, { ...BRAM, health: 1, vitality: 5 }]);
  await table.take('Bow', {}, { Check: '2 3', Damage: '2 2' });
  await expect(table.card('Bram')).toContainText('Bleeding out');
  await expect(table.winner).toHaveCount(0);

  const decision = table.decision('Bram');
  await decision.getByRole('button', { name: /rage/i }).click();
  await expect(table.card('Bram')).toContainText('Raging · 5 rounds');
  await expect(decision.getByRole('button', { pressed: true })).toHaveText(/rage/i);
  await table.settled();
  await table.take('End the turn');
  await expect(table.up).toHaveText('Bram is up');
  await expect(decision).toHaveCount(0);
});

test('an object is nobody to beat', async ({ table, page }) => {
  await table.fight('faded', [AOI, { name: 'Door', side: 'Scenery', kind: 'object', max_hits: 30 }]);
  await table.take('Pass');
  await table.latest.locator('summary').click();
  await expect(page.locator('main')).not.toContainText('The fight goes to');
});

test('a line tells a Round’s recovery', async ({ table }) => {
  await table.fight('faded', [{ ...BO, hits: 10 }]);
  for (let phases = 0; phases < 4; phases++) await table.take('Pass');
  await table.expectPool('Bo', 'Hits', 30);
  await expect(table.latest.locator('.news')).toContainText([/Bo.*20/]);
});

test('a line tells who bled to death as the turn passed', async ({ table }) => {
  await table.fight('envious', [MARA, { ...BRAM, health: 0, state: 'bleeding_out', rounds_left: 1 }, COB]);
  await table.take('End the turn');
  await expect(table.latest.locator('.news')).toContainText([/Bram.*(dies|dead|bleeds)/]);
});

test('a line tells each one’s damage from a spell on two', async ({ table }) => {
  await table.fight('envious', [MARA, BRAM, COB]);
  await table.choose('Cast a spell');
  if (await table.option('Several, or others').isVisible()) await table.choose('Several, or others');
  await table.set({ Status: 'Fire', Harmful: true });
  for (const name of ['Bram', 'Cob']) await table.turn.getByRole('checkbox', { name }).check();
  await table.settled();
  await table.roll({ Check: '1 1 1 1 2', Damage: 12 });
  await expect(table.latest.locator('.news')).toHaveText(['Bram: 12 damage.', 'Cob: 10 damage.']);
});

test('the report has the whole fight with its working, on the page, on paper and in a file', async ({
  table,
  page,
}) => {
  await table.fight('faded', [AOI, { ...HOLLOW, hits: 30, reiatsu: 0 }]);
  await table.take('Palm', {}, AOI_HITS);
  await table.winner.getByRole('button', { name: 'Report' }).click();
  const report = page.getByRole('region', { name: 'Report' });
  await expect(report).toContainText('The fight went to Party');
  await expect(report.getByRole('row', { name: /^Hollow/ })).toContainText(/0 \/ 80 Hits.*30Knocked out/);
  const working = /Aoi attacks: 90 \(1d100\) \+ 30 Hakuda = 120/;
  expect(await table.downloaded(() => table.button('Save as text').click())).toMatch(working);

  await page.emulateMedia({ media: 'print' });
  await expect(report.getByText(working)).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await table.field('With the working').uncheck();
  await expect(report).not.toContainText(working);
});
