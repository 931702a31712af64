import { BRAWL, DUEL, RIN_HITS, expect, test } from './support/fixtures.js';
import { Table } from './support/table.js';

test.beforeEach(async ({ table }) => {
  await table.start(DUEL);
  await table.roll(RIN_HITS);
});

async function expectAfterTheHit(table) {
  await expect(table.up).toHaveText('Isamu the Exile is up');
  await table.expectPool('Isamu the Exile', 'Hits', 101);
}

test('undo takes an action back, and redo restores it', async ({ table }) => {
  await table.button('Undo').click();
  await expect(table.up).toHaveText('Rin Kagemori is up');
  await table.expectPool('Isamu the Exile', 'Hits', 145);
  await expect(table.button('Undo')).toBeDisabled();
  await table.button('Redo').click();
  await expectAfterTheHit(table);
});

test('undo brings back a fight that a new one replaced', async ({ table, page }) => {
  await table.button('New fight').click();
  await page.getByRole('button', { name: BRAWL }).click();
  await expect(table.up).toHaveText('Brannoch is up');
  await expect(table.lines).toHaveCount(1);
  await table.button('Undo').click();
  await expectAfterTheHit(table);
});

test('a reload keeps the fight, its log and its undo', async ({ table, page }) => {
  await page.reload();
  await expectAfterTheHit(table);
  await expect(table.latest).toContainText('for 44 damage');
  await table.button('Undo').click();
  await table.expectPool('Isamu the Exile', 'Hits', 145);
});

test('a second tab follows the first', async ({ table, context }) => {
  const second = new Table(await context.newPage());
  await second.page.goto('/');
  await expectAfterTheHit(second);
  await table.button('Undo').click();
  await expect(second.up).toHaveText('Rin Kagemori is up');
});

test('a browser that will not store the fight says so, and plays on', async ({ table, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await table.take('Pass');
  await expect(page.locator('#notice')).toContainText('Save it to a file');
});

test('a damaged store says so, and a new fight can start', async ({ table, page, tolerated }) => {
  tolerated.push(/TypeError/);
  await page.evaluate(() => {
    const [key] = Object.keys(localStorage);
    localStorage.setItem(key, localStorage.getItem(key).replaceAll('"clock"', '"cloak"'));
  });
  await page.reload();
  await expect(page.locator('#notice')).toContainText('damaged');
  await page.getByRole('button', { name: BRAWL }).click();
  await expect(table.up).toHaveText('Brannoch is up');
});

test('a saved file opens in a fresh browser, with its log and habits', async ({ table, page }) => {
  const saved = await table.save();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await table.open('tonight.json', saved);

  await expectAfterTheHit(table);
  await expect(table.lines).toContainText(['Opened tonight.json.', 'for 44 damage', 'The fight begins']);
  await expect(table.field('Weapon dice')).toHaveValue('4');
});

test('a bare encounter and a saved answer of the API open too', async ({ table, request }) => {
  const { encounter } = JSON.parse(await table.save());
  const answer = await request.post('/v1/envious/encounter/start', {
    data: { combatants: [{ name: 'Odo', max_health: 5 }] },
  });
  await table.open('answer.json', Buffer.from(`\ufeff${await answer.text()}`, 'utf16le'));
  await expect(table.up).toHaveText('Odo is up');
  await table.open('bare.json', `\ufeff${JSON.stringify(encounter)}`);
  await expectAfterTheHit(table);
});

test('a wrong file gets a clear message and leaves the fight alone', async ({ table, page }) => {
  const saved = await table.save();
  const { encounter } = JSON.parse(saved);
  const altered = (changes) => JSON.stringify({ encounter: { ...encounter, ...changes } });
  const files = [
    ['empty.json', '', 'not JSON'],
    ['cut.json', saved.slice(0, 200), 'cut short'],
    ['list.json', '[1, 2]', 'no saved fight'],
    ['null.json', '{"encounter": null}', 'no saved fight'],
    ['chess.json', altered({ system: '../chess' }), 'not for a game'],
    ['future.json', altered({ format: 99 }), 'format'],
    [
      'healthy.json',
      altered({ combatants: encounter.combatants.map((sheet) => ({ ...sheet, hits: 9999 })) }),
      'max hits',
    ],
  ];
  for (const [name, content, reason] of files) {
    await table.open(name, content);
    await expect(page.locator('#notice')).toContainText(`${name} was not opened`);
    await expect(page.locator('#notice')).toContainText(reason);
  }
  expect(await table.save()).toBe(saved);
});
