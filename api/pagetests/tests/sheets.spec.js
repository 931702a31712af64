import { AMBUSH, DUEL, TOWER, expect, test } from './support/fixtures.js';
import { AOI, BRAM, HOLLOW, MARA } from './support/sheets.js';

const HOSTILE = `<img src=x onerror=alert(1)>'"$(id)&amp;`;

test('combatants are dropped, duplicated fresh, healed and removed', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.edit('Hollow', { Hits: 0 });
  await expect(table.card('Hollow')).toContainText('Knocked out');
  await table.button('Edit Hollow').click();
  await table.confirm('Duplicate');
  await table.expectPool('Hollow 2', 'Hits', 80);

  await table.take('Restore', { Target: 'Hollow', Amount: 30 });
  await table.expectPool('Hollow', 'Hits', 30);
  await expect(table.card('Hollow')).not.toContainText('Knocked out');
  await table.button('Edit Hollow').click();
  await table.confirm('Remove');
  await expect(table.names).toHaveText(['Aoi', 'Hollow 2']);
});

test('a pool follows its maximum', async ({ table }) => {
  await table.fight('faded', [AOI, { ...HOLLOW, hits: 50 }]);
  for (const [name, values, pool, amount] of [
    ['Aoi', { 'Max Hits': 150 }, 'Hits', 150],
    ['Aoi', { 'Max reiatsu': 20 }, 'Reiatsu', 20],
    ['Aoi', { Hits: 7, 'Max Hits': 200 }, 'Hits', 7],
    ['Hollow', { 'Max Hits': 90 }, 'Hits', 50],
    ['Hollow', { 'Max Hits': 40 }, 'Hits', 40],
  ]) {
    await table.edit(name, values);
    await table.expectPool(name, pool, amount);
  }
});

test('Escape loses nothing of a half-typed sheet, and does not turn the fight back', async ({ table, page }) => {
  await table.fight('envious', [MARA, BRAM]);
  await table.button('Edit Bram').click();
  await table.set({ Name: 'Bram the Bold', Wits: '4?' }, table.dialog);
  await page.keyboard.press('Escape');
  await table.take('Deal damage', { Bram: true, Amount: 5 });

  await table.button('Edit Bram').click();
  await expect(table.field('Name', table.dialog)).toHaveValue('Bram the Bold');
  await expect(table.field('Wits')).toHaveValue('4?');
  await expect(table.field('Health', table.dialog)).toHaveValue('15');
  await table.button('Discard it').click();
  await expect(table.field('Name', table.dialog)).toHaveValue('Bram');
});

test('mistakes are told in the form’s own words, and a side is always picked', async ({ table }) => {
  await table.prepare('Envious');
  await table.source('New sheet');
  await expect(table.dialog.getByRole('radio', { name: 'Party' })).toBeChecked();
  await table.dialog.getByRole('radio', { name: 'A new side' }).check();
  await table.set({ Name: 'Odo', Brawl: 99, Wits: 'two' }, table.dialog);
  await table.button('Add to the fight').click();
  await expect(table.field('Max Health')).toHaveAccessibleErrorMessage(/^Max Health is required/);
  await expect(table.field('Brawl')).toHaveAccessibleErrorMessage(/^Brawl must .*20/);
  await expect(table.field('Wits')).toHaveAccessibleErrorMessage(/^Wits must be a whole number/);
  await expect(table.field('Name of the new side')).toHaveAccessibleErrorMessage(/^Name the new side/);

  await table.set({ 'Max Health': '９', Health: 12, Brawl: 2, Wits: 2, 'Name of the new side': 'Monks' }, table.dialog);
  await table.button('Add to the fight').click();
  await expect(table.field('Health')).toHaveAccessibleErrorMessage(
    'Health is 12, but cannot be more than Max Health, which is 9.',
  );
  await table.set({ Health: '' }, table.dialog);
  await table.confirm('Add to the fight');
  await expect(table.page.getByRole('group', { name: 'Monks' })).toContainText('Odo');
});

test('a technique is written on a sheet, and is then on the menu', async ({ table }) => {
  await table.fight('envious', [MARA, BRAM]);
  await table.button('Edit Mara').click();
  await table.button('Add technique').click();
  const row = table.dialog.getByRole('group', { name: 'Techniques' }).locator('> div > .row').last();
  await table.set({ Technique: 'Maul', Action: 'Attack', Weapon: 'Close' }, row);
  await table.confirm('Save');
  await table.choose('Maul');
  await expect(table.turn.locator('.spelt')).toContainText('Attack · Weapon: close');
});

test('a fault in a folded list is unfolded', async ({ table }) => {
  await table.start(AMBUSH);
  await table.button('Edit Brannoch').click();
  await table.unfold('More', table.dialog);
  await table.button('Add effect').click();
  await table.dialog.getByText('More', { exact: true }).last().click();
  await table.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(table.dialog.getByRole('textbox', { name: 'Effect' })).toBeFocused();

  await table.page.keyboard.type('dazed');
  await table.confirm('Save');
  await expect(table.card('Brannoch')).toContainText('Dazed · 1 round');
});

for (const [scene, name] of [
  [TOWER, 'Suzu'],
  [AMBUSH, 'Bog Troll'],
]) {
  test(`saving ${name} untouched changes nothing`, async ({ table }) => {
    await table.start(scene);
    await table.edit(name, { Unseen: true });
    const before = JSON.parse(await table.save()).encounter.combatants;
    await table.edit(name, {});
    expect(JSON.parse(await table.save()).encounter.combatants).toEqual(before);
  });
}

test('rulings show their reasons, change the odds, and stay for the next fight', async ({ table, request }) => {
  await table.fight('envious', [MARA, BRAM]);
  await table.choose('Bow');
  await expect(table.odds).toContainText('58% Hit');
  await table.tool('Rulings');
  const { rulings } = await (await request.get('/v1/envious/rules')).json();
  await expect(table.dialog.locator('.hint:visible')).toContainText(rulings.map(({ reason }) => reason.split('`')[0]));

  await table.set({ 'A roll equal to the CV': 'Pass' }, table.dialog);
  await table.confirm('Save');
  await expect(table.odds).toContainText('72% Hit');

  await table.tool('New fight');
  await table.page.getByRole('button', { name: AMBUSH }).click();
  await expect(table.up).toHaveText('Wren Ashdown is up');
  expect(JSON.parse(await table.save()).encounter.rulings).toEqual({ check_ties: 'pass' });
});

test('a table can forbid healing oneself, and let double 6 pass', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.tool('Rulings');
  await table.set({ 'Healing oneself': 'Forbidden' }, table.dialog);
  await table.confirm('Save');
  expect(JSON.parse(await table.save()).encounter.rulings).toEqual({ self_heal: 'forbidden' });

  await table.fight('envious', [{ ...MARA, dexterity: 9, skills: { athletics: 3 } }, BRAM]);
  await table.choose('Bow');
  await expect(table.odds).toContainText('97% Hit'); // all but double 6
  await table.tool('Rulings');
  await table.set({ 'Double 6 at a CV of 12 or more': 'Pass' }, table.dialog);
  await table.confirm('Save');
  await expect(table.odds).toContainText('100% Hit');
});

test('the rulebook is searched for words in any order', async ({ table }) => {
  await table.start(DUEL);
  await table.tool('Rules');
  const all = await table.dialog.getByRole('article').count();
  await table.field('Find a rule').fill('prone  KNOCKBACK');
  await expect(table.dialog.getByRole('article').first()).toContainText(/knockback.*prone/is);
  expect(await table.dialog.getByRole('article').count()).toBeLessThan(all / 2);
});

test('a hostile name is only ever text', async ({ table, page }) => {
  await table.fight('faded', [
    { ...AOI, name: HOSTILE, side: '__proto__' },
    { ...HOLLOW, name: 'constructor', side: HOSTILE },
  ]);
  await expect(table.up).toHaveText(`${HOSTILE} is up`);
  await table.roll();
  await table.latest.locator('summary').click();
  await expect(table.latest.getByRole('listitem').first()).toContainText(HOSTILE);

  await page.reload();
  await table.tool('Who wins?');
  await expect(table.dialog.getByRole('rowheader')).toContainText([HOSTILE, 'constructor']);
  await expect(table.dialog.locator('.shares').first()).toContainText('% __proto__');
  await expect(page.locator('main img, dialog img')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test('numbers are read as any country writes them', async ({ page }) => {
  await page.goto('/');
  const read = (...call) =>
    page.evaluate(async ([name, ...rest]) => (await import('/web/lib/numbers.js'))[name](...rest), call);
  const whole = { '2,000': 2000, '2.000': 2000, '12 000': 12000, '−３': -3, '+3': 3, '2d6': undefined };
  for (const [text, number] of Object.entries(whole)) expect(await read('readNumber', text, true), text).toBe(number);
  const any = { '7,5': 7.5, 1.125: 1.125, '1.000,5': 1000.5, '0,125': 0.125, '1,200': undefined };
  for (const [text, number] of Object.entries(any)) expect(await read('readNumber', text, false), text).toBe(number);
  expect(await read('readNumbers', '100,200 50, 4; x', { type: 'integer' })).toEqual([100, 200, 50, 4, 'x']);
  expect(await read('readNumbers', '4,6 7.5 2,000', { type: 'number' })).toEqual([4, 6, 7.5, '2,000']);
  for (const [typed, list] of Object.entries({
    '1,500': [1500],
    '900, 1,500; 12,500': [900, 1500, 12500],
    '1, 500': [1, 500],
    '50,100': [50, 100],
    '50,100,150': [50, 100, 150],
    '500,1,000': [500, 1, '000'],
  }))
    expect(await read('readNumbers', typed, { type: 'integer' }), typed).toEqual(list);
});

for (const begun of [false, true]) {
  test(`three mistakes in five copies are three messages, ${begun ? 'after' : 'before'} Begin`, async ({ table }) => {
    await (begun ? table.fight('envious', [MARA, BRAM]) : table.prepare('Envious'));
    await table.tool('Library');
    await table.dialog.getByRole('button', { name: 'New sheet' }).click();
    const mistakes = { Name: 'x'.repeat(120), 'Max Health': 0, Wits: 99 };
    await table.set({ ...mistakes, 'Speed (m)': '7,5', 'How many': 5 }, table.dialog);
    await table.button('Add to the fight').click();
    await expect(table.dialog.locator('.fault')).toHaveText([/^Name must/, /^Max Health must/, /^Wits must/]);
    for (const name of Object.keys(mistakes)) await expect(table.field(name)).toBeInViewport();

    if (!begun) return;
    await table.set({ Name: 'Rat', 'Max Health': 2, Wits: 1, 'How many': 200 }, table.dialog);
    await table.button('Add to the fight').click();
    await expect(table.field('How many')).toHaveAccessibleErrorMessage(
      'A fight holds at most 200, and this would make 202.',
    );
  });
}

test('a file with many faults is refused briefly', async ({ table, page }) => {
  await page.goto('/');
  const sheets = Array.from({ length: 40 }, (_, i) => ({ name: `Rat ${i}`, max_health: 0 }));
  await table.open('rats.json', JSON.stringify({ referee_library: 1, system: 'envious', sheets }));
  await expect(table.notice).toContainText(/Rat 0, Max Health must.*more faults/);
  expect((await table.notice.textContent()).length).toBeLessThan(300);
});

test('a spell that can never be cast is told on the sheet, while preparing, and in the forecast', async ({ table }) => {
  const techniques = [{ name: 'Frost', action: { type: 'cast', status: 'cold', harm: true } }, ...MARA.techniques];
  const told = [/^Mara can never use Frost.*Cold status/];
  await table.fight('envious', [
    { ...MARA, techniques },
    { ...BRAM, health: 0, kind: 'npc' },
    { ...BRAM, name: 'Cob' },
  ]);
  await table.tool('Who wins?');
  await expect(table.dialog.locator('.cautions p')).toHaveText(told);
  await table.page.keyboard.press('Escape');
  await table.edit('Cob', { Kind: 'NPC', Health: 0 });
  await table.button('Prepare the next fight').click();
  await expect(table.page.locator('.camp .cautions p')).toHaveText(told);

  await table.button('Edit Mara').click();
  await expect(table.dialog.locator('.cautions p')).toHaveText(told);
  await table.unfold('More', table.dialog);
  await table.set({ Cold: 3, Wits: 1 }, table.dialog);
  await expect(table.dialog.locator('.cautions p')).toHaveCount(0);
});

test('a rule is found by another spelling, ending or name', async ({ table }) => {
  await table.start(AMBUSH);
  await table.tool('Rules');
  const wanted = {
    'falling damage': 'Falling',
    Defence: 'Defense',
    stabilize: 'Stabilising',
    initiative: 'Turn order',
  };
  for (const [query, title] of Object.entries(wanted)) {
    await table.field('Find a rule').fill(query);
    await expect(table.dialog.getByRole('article').first().getByRole('heading')).toHaveText(title);
  }
});
