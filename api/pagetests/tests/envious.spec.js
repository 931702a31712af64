import { AMBUSH, BRAWL, expect, test } from './support/fixtures.js';

test('an Envious fight runs from one click to a winner', async ({ table }) => {
  await table.start(BRAWL);
  await expect(table.turn).toContainText('2 actions left');

  const winner = table.turn.locator('.winner');
  for (let actions = 0; actions < 80 && !(await winner.isVisible()); actions++) await table.roll();

  await expect(winner).toContainText(/The fight goes to (Travellers|Regulars)/);
  const loser = (await winner.textContent()).includes('Regulars') ? 'Brannoch' : 'Big Marguerite';
  await table.expectPool(loser, 'Health', 0);
  await expect(table.card(loser)).toContainText('Bleeding out · 6 rounds');
});

test('Rage or fall is decided after the roll', async ({ table, page }) => {
  await table.start(BRAWL);
  await table.edit('Big Marguerite', { Health: 1 });
  await table.roll({ Check: '2 3', Damage: '6 6' });
  await expect(table.card('Big Marguerite')).toContainText('Bleeding out');

  const decision = page.getByRole('form', { name: 'Big Marguerite decides' });
  await expect(decision.getByRole('button', { pressed: true })).toHaveText('Unconscious');
  await decision.getByRole('button', { name: 'Rage' }).click();
  await expect(table.card('Big Marguerite')).toContainText('Raging · 5 rounds');
  await expect(decision.getByRole('button', { pressed: true })).toHaveText('Rage');
  await expect(table.turn.locator('.winner')).toHaveCount(0);

  await table.take('End the turn');
  await expect(table.up).toHaveText('Big Marguerite is up');
  await expect(decision).toHaveCount(0);
});

test('a prepared action fires out of turn, with its own odds', async ({ table }) => {
  await table.start(AMBUSH);
  await table.take('Prepare an action', { Trigger: 'the captain moves', Target: 'Captain Sallow' });
  await table.take('End the turn');
  await expect(table.up).toHaveText('Captain Sallow is up');
  const badge = table.page.locator('.card').getByText('Prepared: Attack, “the captain moves”');
  await expect(badge).toHaveCount(1);
  await expect(table.card('Wren Ashdown')).toContainText('Prepared');

  const trigger = 'Wren Ashdown: Attack, “the captain moves”';
  await table.choose(trigger);
  await expect(table.odds).toContainText('Hit');
  await table.roll({ Check: '2 3', Damage: '6 4' });
  await expect(table.latest).toContainText('Wren Ashdown hits Captain Sallow for 6 damage.');
  await expect(table.option(trigger)).toHaveCount(0);
  await expect(badge).toHaveCount(0);
  await expect(table.turn).toContainText('2 actions left');
});

test('someone hidden is marked as no target, and another is chosen', async ({ table }) => {
  await table.start(AMBUSH);
  await table.take('End the turn');
  await table.edit('Wren Ashdown', { 'Hidden in': 'the reeds' });

  await expect(table.card('Wren Ashdown')).toContainText('Hidden: the reeds');
  await expect(table.option('Wren Ashdown')).toHaveAccessibleDescription('Not allowed');
  await expect(table.option('Brannoch')).toBeChecked();
  await table.choose('Wren Ashdown');
  await expect(table.turn.getByRole('alert')).toContainText(/hid/);
});

test('a spell hurts several targets, and its effect counts down', async ({ table, page }) => {
  await table.start(AMBUSH);
  for (let turns = 0; turns < 3; turns++) await table.take('End the turn');
  await expect(table.up).toHaveText('Mother Ilse is up');
  await expect(table.option('Cast a spell')).toBeChecked();
  await page.getByRole('checkbox', { name: 'Bog Troll' }).check();
  await table.settled();
  await table.roll({ Check: '1 1 1 1 2', Damage: 12 });

  await expect(table.card('Captain Sallow')).toContainText('on fire · −1 Defense · 2 rounds');
  await table.take('End the turn');
  await table.take('End the turn');
  await expect(table.card('Bog Troll')).toContainText('on fire · −1 Defense · 1 round');
});

test('the GM acts out of turn, with dice for each minute of a held breath', async ({ table }) => {
  await table.start(BRAWL);
  await table.take('Hold breath', { Actor: 'Brannoch', Minutes: 5 }, { 'Check 5': '6 5', 'Damage 5': '3 4' });
  await table.expectPool('Brannoch', 'Health', 15);
  await expect(table.turn).toContainText('2 actions left');
});

test('when nobody can act, a round can still pass', async ({ table }) => {
  await table.start(BRAWL);
  await table.edit('Big Marguerite', { Health: 0 });
  await table.edit('Brannoch', { Health: 0 });
  await expect(table.up).toHaveText('Nobody can act');
  await table.roll();
  await expect(table.card('Big Marguerite')).toContainText(/Bleeding out · [45] rounds/);
});
