import { AMBUSH, DUEL, TOWER, expect, test } from './support/fixtures.js';

const HOSTILE = `<img src=x onerror=alert(1)>'"$(id)&amp;`;

test('combatants are added, duplicated, healed and removed', async ({ table }) => {
  await table.start(DUEL);
  await table.button('Add a combatant').click();
  await table.set({ 'Start from': 'Bell-Eater' }, table.dialog);
  await table.confirm('Add to the fight');
  await table.edit('Bell-Eater', { Hits: 0 });
  await expect(table.card('Bell-Eater')).toContainText('Knocked out');

  await table.button('Edit Bell-Eater').click();
  await table.confirm('Duplicate');
  await table.expectPool('Bell-Eater 2', 'Hits', 260);

  await table.edit('Bell-Eater', { Hits: 30 });
  await expect(table.card('Bell-Eater')).not.toContainText('Knocked out');

  await table.button('Edit Bell-Eater').click();
  await table.confirm('Remove');
  await expect(table.page.locator('.card h3')).toHaveText(['Rin Kagemori', 'Isamu the Exile', 'Bell-Eater 2']);
});

test('a fight starts from a blank sheet, whose faults show beside their fields', async ({ table, page }) => {
  await page.goto('/');
  await table.button('Start Envious with your own sheets').click();
  await table.set({ Name: 'Odo', Brawl: 99 }, table.dialog);
  await table.button('Add to the fight').click();
  await expect(table.field('Max Health')).toHaveAccessibleErrorMessage(/required/);
  await expect(table.field('Brawl')).toHaveAccessibleErrorMessage(/20/);

  await table.set({ 'Max Health': 9, Brawl: 2 }, table.dialog);
  await table.confirm('Add to the fight');
  await expect(table.up).toHaveText('Odo is up');
  await expect(table.turn.locator('.winner')).toHaveCount(0);
  await expect(table.turn.getByRole('form')).toHaveCount(0);
  await expect(table.button('Who wins?')).toHaveCount(0);

  await table.button('Add an opponent').click();
  await table.set({ 'Start from': 'Bog Troll' }, table.dialog);
  await table.confirm('Add to the fight');
  await expect(table.odds).toBeVisible();
  await expect(table.button('Who wins?')).toBeVisible();
});

test('an action in hand outlasts an edit, and its dice are used once', async ({ table }) => {
  await table.start(TOWER);
  await table.choose('Grab');
  await table.choose('Suzu');
  await table.set({ 'Target resists': false });
  await table.throw({ Attack: 95, Defense: 5 });
  await table.edit('Bell-Eater', { Hits: 200 });
  await expect(table.option('Grab')).toBeChecked();
  await expect(table.option('Suzu')).toBeChecked();
  await expect(table.field('Target resists')).not.toBeChecked();
  await expect(table.field('Attack (1d100)')).toHaveValue('95');

  await table.roll();
  await expect(table.card('Suzu')).toContainText('Held by Rin Kagemori');
  await expect(table.field('Attack (1d100)')).toHaveValue('');

  await table.throw({ Attack: 95 }); // those left blank are still Referee's to roll
  await table.edit('Bell-Eater', { Hits: 190 });
  await table.roll();
});

test('a fault in a folded list is unfolded', async ({ table }) => {
  await table.start(AMBUSH);
  await table.button('Edit Brannoch').click();
  await table.unfold('More', table.dialog);
  await table.button('Add effect').click();
  await table.dialog.getByText('More', { exact: true }).click();
  await table.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(table.dialog.getByRole('textbox', { name: 'Effect' })).toBeFocused();

  await table.page.keyboard.type('dazed');
  await table.confirm('Save');
  await expect(table.card('Brannoch')).toContainText('dazed · 1 round');
});

for (const [scene, name] of [
  [TOWER, 'Suzu'],
  [AMBUSH, 'Bog Troll'],
]) {
  test(`saving ${name} untouched changes nothing`, async ({ table }) => {
    await table.start(scene);
    const before = JSON.parse(await table.save()).encounter;
    await table.edit(name, {});
    expect(JSON.parse(await table.save()).encounter).toEqual(before);
  });

  test(`every action offered in “${scene}” has a form that the service understands`, async ({ table }) => {
    await table.start(scene);
    await table.unfold('GM, at any time');
    const moves = await table.turn.locator('[name="move"]').all();
    expect(moves.length).toBeGreaterThan(12);
    for (const move of moves) {
      await move.check();
      await table.settled();
      await expect(table.turn.getByRole('form')).not.toContainText(/undefined|NaN|not a known|unknown|\/action/i);
    }
  });
}

test('rulings show their reasons, and change the odds', async ({ table, request }) => {
  await table.start(AMBUSH);
  await expect(table.odds).toContainText('72% Hit');
  await table.button('Rulings').click();
  const { rulings } = await (await request.get('/v1/envious/rules')).json();
  await expect(table.dialog.locator('.hint:visible')).toContainText(rulings.map(({ reason }) => reason.split('`')[0]));

  await table.set({ 'A roll equal to the CV': 'Pass' }, table.dialog);
  await table.confirm('Save');
  await expect(table.odds).toContainText('83% Hit');
});

test('the rulebook can be searched', async ({ table }) => {
  await table.start(DUEL);
  await table.button('Rules').click();
  const all = await table.dialog.getByRole('article').count();
  await table.field('Find a rule').fill('KNOCKBACK');
  await expect(table.dialog.getByRole('article').first()).toContainText(/knockback/i);
  expect(await table.dialog.getByRole('article').count()).toBeLessThan(all / 2);
});

test('a hostile name is only ever text', async ({ table, page }) => {
  await table.start(DUEL);
  await table.edit('Rin Kagemori', { Name: HOSTILE, Side: '__proto__' });
  await expect(table.up).toHaveText(`${HOSTILE} is up`);
  await table.button('Add a combatant').click();
  await table.set({ Name: 'constructor', 'Max Hits': 5, Side: HOSTILE }, table.dialog);
  await table.confirm('Add to the fight');
  await table.roll();
  await table.latest.locator('summary').click();
  await expect(table.latest.getByRole('listitem').first()).toContainText(HOSTILE);

  await page.reload();
  await table.button('Who wins?').click();
  await expect(table.dialog.getByRole('rowheader')).toHaveText([HOSTILE, 'Isamu the Exile', 'constructor']);
  await expect(table.dialog.locator('.shares')).toContainText('% __proto__');
  await expect(page.locator('main img, dialog img')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});
