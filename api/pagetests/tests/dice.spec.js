import { expect, test } from './support/fixtures.js';
import { AOI, BO, BRAM, HOLLOW, MARA } from './support/sheets.js';

const D100 = { count: 1, sides: 100 };
const TWO_D6 = { count: 2, sides: 6 };
const TEN_D6 = { count: 10, sides: 6 };

const readThrow = (page, typed, pool) =>
  page.evaluate(async (thrown) => (await import('./web/fight/throws.js')).readThrow(...thrown), [typed, pool]);

test('throws are read as the table means them', async ({ page }) => {
  await page.goto('/');
  for (const [typed, pool, value] of [
    ['57', D100, 57],
    ['07', D100, 7],
    ['00', D100, 100],
    ['000', D100, 100],
    ['00+0', D100, 100],
    ['50+7', D100, 57],
    ['7, 50', D100, 57],
    ['00 7', D100, 7],
    ['50 0', D100, 50],
    ['５０＋７', D100, 57],
    ['8', TWO_D6, 8],
    ['3 5', TWO_D6, [3, 5]],
    ['３、５', TWO_D6, [3, 5]],
    ['3+5', TWO_D6, [3, 5]],
    ['18+21', TEN_D6, 39],
    ['3+5', TEN_D6, [3, 5]], // too few faces, for the service to refuse
  ])
    expect(await readThrow(page, typed, pool), typed).toEqual({ value });
});

test('a throw that could mean two things, or nothing, is asked about', async ({ page }) => {
  await page.goto('/');
  for (const [typed, pool, question] of [
    ['0', D100, 'meant as 100'],
    ['5 7', D100, 'Which die is the tens'],
    ['50+10', D100, 'the tens and the units'],
    ['10 20 3', D100, 'the one number'],
    ['ninety', D100, 'is not a throw'],
    ['-3', TWO_D6, 'is not a throw'],
    ['3.5', TWO_D6, 'is not a throw'],
  ])
    expect((await readThrow(page, typed, pool)).fault, typed).toContain(question);
});

test('typed dice are used, and the log opens into faces, terms and rules', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.choose('Palm');
  await table.roll({ Attack: '７０+1', Defense: 12, Damage: `6, 5 + 4${' 3'.repeat(7)}` });

  await table.expectPool('Hollow', 'Hits', 54);
  await table.latest.locator('summary').click();
  const attack = table.latest.getByRole('listitem').filter({ hasText: 'Aoi attacks' });
  await expect(attack.locator('.sum > *')).toHaveText(['71', '+30 Hakuda', '= 101']);
  await expect(table.latest.getByRole('img', { name: '3 on a d6' })).toHaveCount(7);
  await attack.getByText(/^Rule:/).click();
  await expect(attack.locator('.rule p')).toContainText('Hakuda');
});

test('impossible dice are refused beside their field', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.choose('Palm');
  for (const [thrown, reason] of [
    ['101', /100/],
    ['ninety', /not a throw/],
    ['4 4', /tens/],
  ]) {
    await table.throw({ Attack: thrown });
    await table.send();
    await expect(table.field('Attack (1d100)')).toHaveAccessibleErrorMessage(reason);
    await expect(table.field('Attack (1d100)')).toBeFocused();
  }
  await expect(table.lines).toHaveCount(1);
});

test('typed dice outlast another target, another action and an edit, and any left over are named', async ({
  table,
}) => {
  await table.fight('faded', [AOI, HOLLOW, { ...BO, side: 'Monsters' }]);
  await table.choose('Palm');
  await table.choose('Hollow');
  await table.throw({ Attack: 95, Defense: 5, Damage: 30 });
  await table.choose('Bo');
  await table.choose('Grab');
  await table.choose('Bo');
  await table.set({ 'Target resists': false });
  await table.edit('Hollow', { Hits: 70 });
  await expect(table.field('Attack (1d100)')).toHaveValue('95');
  await expect(table.turn).toContainText('Typed, but not used by this action: Damage 30.');

  const { action, rolls } = await table.sent();
  expect(action).toEqual({ type: 'grab', actor: 'Aoi', target: 'Bo', resist: false });
  expect(rolls).toEqual({ attack: 95, defense: 5 });
  await table.choose('Attack');
  await expect(table.field('Attack (1d100)')).toHaveValue('');
});

test('dice that the action turned out not to need are told in its line', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.take('Palm', {}, { Attack: 2, Defense: '00', Damage: 60 });
  await expect(table.latest.locator('summary')).toContainText('Thrown, but not needed: Damage.');
});

test('a held breath has dice for each minute that needs them', async ({ table }) => {
  await table.fight('envious', [MARA, BRAM]);
  await table.unfold('GM, at any time');
  await table.choose('Hold breath');
  await table.set({ Minutes: 4 }); // with Vitality 2, the first two are safe
  await table.unfold('Type in thrown dice');
  await expect(table.turn.locator('.dice label')).toHaveText([/^Check 3/, /^Damage 3/, /^Check 4/, /^Damage 4/]);
  await table.roll({ 'Check 3': '6 5', 'Damage 3': '3 4', 'Check 4': '6 5', 'Damage 4': '1 2' });
  await table.expectPool('Mara', 'Health', 10);
  await expect(table.turn).toContainText('2 actions left');
});
