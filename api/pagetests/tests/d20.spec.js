// A third game, with one attack and little of what is optional. Its rules are in rules/testdata/d20/d20.go.

import { BRAWL, DUEL, expect, test as base } from './support/fixtures.js';
import { startFixtureServer } from './support/server.js';
import { Table } from './support/table.js';

const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await startFixtureServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});

// The game has no ready-made fights and no template.
test.beforeEach(({ tolerated }) => tolerated.push(/status of 404/));

const FOES = 'Name\tSide\tHP\tArmour\tInitiative\tUnseen\nOrc\tMonsters\t9\t13\t2\t\nLurker\tMonsters\t3\t5\t1\tyes';

/** Whatever is on show that speaks of something that a game need not have. */
const extras = (page) => page.getByText(/ruling|template|ready-made|\bmap\b/i).filter({ visible: true });

test('a GM prepares a fight of Twenty Sides, and plays it to a winner', async ({ table, page, context }) => {
  await test.step('sheets come from the form and from pasted cells', async () => {
    await table.prepare('Twenty Sides');
    await table.source('New sheet');
    await table.set({ Name: 'Ash', 'Max HP': 60, Armour: 14, Bonus: 5, Initiative: 3 }, table.dialog);
    await expect(extras(page)).toHaveText([]);
    await table.confirm('Add to the fight');
    await table.source('From a spreadsheet');
    await table.dialog.getByRole('textbox').fill(FOES);
    await expect(extras(page)).toHaveText([]);
    await table.button('Read it').click();
    await table.confirm('Add to the fight');
    await expect(table.names).toHaveText(['Ash', 'Orc', 'Lurker']);
    await table.button('Keep in the library: Party').click();
    await table.source('From the library');
    await expect(table.dialog.getByRole('listitem')).toHaveText([/^Ash60 HP/]);
    await expect(extras(page)).toHaveText([]);
    await page.keyboard.press('Escape');
  });

  await test.step('Who wins? and Balance', async () => {
    await table.tool('Who wins?');
    await expect(table.dialog.getByRole('status')).toHaveText('Played 1,000 fights.');
    await expect(table.dialog).toContainText('100% Party');
    await expect(page.getByText(/shrewd/i)).toHaveCount(0); // it has no orders
    await page.keyboard.press('Escape');
    await table.tool('Balance');
    await expect(table.dialog.getByRole('radio')).toHaveCount(2);
    await table.dialog.getByRole('radio', { name: 'A number on a sheet' }).check();
    await table.set({ Who: 'Orc', 'Values to try': '12 500' }, table.dialog);
    await table.button('Draw the curve').click();
    await table.dialog.getByRole('group', { name: 'Curve' }).getByRole('radio').first().check();
    await table.confirm('Apply');
    await table.expectPool('Orc', 'HP', 12);
  });

  await test.step('the menu gives odds, and typed dice decide', async () => {
    await table.button('Begin').click();
    await expect(table.up).toHaveText('Ash is up');
    await table.choose('Attack');
    await table.choose('Orc');
    await expect(table.odds).toContainText('65% Hit'); // 8 to 20, with Bonus 5, reach Armour 13
    await table.button('Menu').click();
    await expect(extras(page)).toHaveText([]);
    await page.keyboard.press('Escape');

    await table.roll({ Attack: 7 });
    await expect(table.latest).toContainText('Ash misses Orc');
    await table.logged(() => table.tool('Undo'));
    await expect(table.up).toHaveText('Ash is up');
    await table.choose('Orc');
    await table.roll({ Attack: 8, Damage: 7 });
    await expect(table.latest).toContainText('Ash hits Orc for 7 damage');
    await table.expectPool('Orc', 'HP', 5);
  });

  await test.step('an effect changes its own numbers', async () => {
    await table.unfold('GM, at any time');
    await table.choose('Add an effect');
    await table.button('Add number').click();
    await table.turn.getByRole('textbox', { name: 'Effect' }).fill('Slowed');
    await table.set({ Target: 'Orc', Lasting: true, Number: 'Bonus', Change: -2 });
    expect((await table.sent()).action.effect).toEqual({ name: 'Slowed', lasting: true, adds: { bonus: -2 } });
    await expect(table.card('Orc')).toContainText('Slowed');
  });

  await test.step('Referee plays the monsters, and the players do not see the unseen one', async () => {
    await table.tool('Players’ screen');
    const [popup] = await Promise.all([context.waitForEvent('page'), table.confirm('Open the screen')]);
    const screen = new Table(popup);
    await table.logged(() => table.button('Play the monsters').click());
    await expect(table.up).toHaveText('Ash is up');
    await expect(table.latest).toContainText(/Lurker (hits|misses) Ash/);
    await expect(screen.lines.filter({ hasText: /Orc (hits|misses) Ash/ })).toHaveCount(1);
    await expect(screen.names).toHaveText(['Ash', 'Orc']);
    await expect(popup.locator('body')).not.toContainText(/Lurker|7 damage/);
    await popup.close();
  });

  await test.step('the fight outlasts a reload and a file, and is won', async () => {
    const saved = await table.save();
    await page.reload();
    await expect(table.up).toHaveText('Ash is up');
    expect(await table.save()).toBe(saved);
    await table.prepare('Faded');
    await table.open('fight.json', saved);
    await table.expectPool('Orc', 'HP', 5);
    await table.settled();
    await table.playOut();
    await expect(table.winner).toContainText('The fight goes to Party.');
    await expect(table.card('Orc')).toContainText('Down');
    await table.tool('Report');
    await expect(page.getByRole('row', { name: /^Orc/ })).toContainText('Down');
  });
});

for (const scene of [DUEL, BRAWL]) {
  test(`“${scene}” plays beside it, and has Rulings`, async ({ table, page }) => {
    await table.start(scene);
    await table.roll();
    await table.button('Menu').click();
    await expect(extras(page)).toContainText(['Rulings']);
  });
}
