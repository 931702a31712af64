import { DUEL, RIN_HITS, TOWER, expect, test } from './support/fixtures.js';

test('a Faded fight runs from one click to a winner', async ({ table }) => {
  await table.start(DUEL);
  await expect(table.turn).toContainText('Round 1 · Phase 1');
  await expect(table.up).toHaveText('Rin Kagemori is up');

  const winner = table.turn.locator('.winner');
  for (let actions = 0; actions < 60 && !(await winner.isVisible()); actions++) await table.roll();

  await expect(winner).toContainText(/The fight goes to (Night Patrol|Exiles)/);
  const loser = (await winner.textContent()).includes('Exiles') ? 'Rin Kagemori' : 'Isamu the Exile';
  await table.expectPool(loser, 'Hits', 0);
  await expect(table.card(loser)).toContainText('Knocked out');
});

test('the odds are the service’s, and follow the form', async ({ table, page }) => {
  await table.start(DUEL);
  const answer = page.waitForResponse(/encounter\/odds$/);
  await table.set({ Kind: 'Ranged weapon' });
  const { outcomes, damage } = await (await answer).json();

  await expect(table.odds).toContainText(`${Math.round(outcomes.hit * 100)}% Hit`);
  await expect(table.odds).toContainText(`Average damage${damage.mean.toFixed(1)}`);
  await expect(table.odds.getByRole('img', { name: /Chart of damage/ })).toBeVisible();
  await expect(table.option('Isamu the Exile')).toHaveAccessibleDescription(
    new RegExp(`^${Math.round(outcomes.hit * 100)}% hit`),
  );
});

test('typed dice are used, and the log opens into faces, terms and rules', async ({ table }) => {
  await table.start(DUEL);
  await table.roll({ Attack: 71, Defense: 12, Damage: `6, 5 + 4${' 3'.repeat(14)}` });

  await expect(table.latest).toContainText('Rin Kagemori hits Isamu the Exile for 41 damage');
  await table.expectPool('Isamu the Exile', 'Hits', 104);
  await table.latest.locator('summary').click();
  const attack = table.latest.getByRole('listitem').first();
  await expect(attack.locator('.sum > *')).toHaveText(['71', '+48 Zanjutsu', '= 119']);
  await expect(table.latest.getByRole('img', { name: '3 on a d6' })).toHaveCount(14);
  await attack.getByText(/^Rule:/).click();
  await expect(attack.locator('.rule p')).toBeVisible();
  await expect(attack.locator('.rule p')).toContainText('Zanjutsu');
});

test('impossible dice are refused beside their field', async ({ table }) => {
  await table.start(DUEL);
  for (const thrown of ['101', 'ninety', '4 4']) {
    await table.throw({ Attack: thrown });
    await Promise.all([table.page.waitForResponse(/act$/), table.send()]);
    await expect(table.field('Attack (1d100)')).toHaveAttribute('aria-invalid', 'true');
    await expect(table.field('Attack (1d100)')).toBeFocused();
  }
  await expect(table.lines).toHaveCount(1);
});

test('a refusal by the rules shows before the roll, and clears when mended', async ({ table }) => {
  await table.start(DUEL);
  await table.choose('Use a power');
  await table.set({ Reiatsu: 70 });
  await expect(table.turn.getByRole('alert')).toContainText('reiatsu');
  await expect(table.odds).toHaveCount(0);

  await table.set({ Reiatsu: 20 });
  await expect(table.turn.getByRole('alert')).toHaveCount(0);
  await table.roll({ Control: 50, Attack: 90, Defense: 5 });
  await table.expectPool('Rin Kagemori', 'Reiatsu', 60);
});

test('the target aborts to dodge, and a bystander can only intercept', async ({ table }) => {
  await table.start(TOWER);
  await table.choose('Paper Widow');
  const unopposed = await table.odds.textContent();
  await table.set({ 'Who aborts to meet it?': 'Paper Widow' });
  await table.choose('Dodge');
  await expect(table.odds).not.toHaveText(unopposed);
  await expect(table.option('Intercept')).toHaveAccessibleDescription('Not allowed');
  await table.roll({ Attack: 2, Defense: 90 });
  await expect(table.card('Paper Widow')).toContainText('Stance: dodge');

  await expect(table.up).toHaveText('Suzu is up');
  await table.set({ 'Who aborts to meet it?': 'Bell-Eater' });
  await expect(table.option('Intercept')).toBeChecked();
  await table.roll({ Control: 50, Attack: 90, Defense: 5 });
  await table.expectPool('Bell-Eater', 'Hits', 220);
});

test('a grab shows on both cards and changes what is legal', async ({ table }) => {
  await table.start(DUEL);
  await expect(table.option('Break free')).toHaveCount(0);
  await table.take('Grab', { 'Target resists': false }, { Attack: 95, Defense: 5 });

  await expect(table.card('Rin Kagemori')).toContainText('Holding Isamu the Exile');
  await expect(table.card('Isamu the Exile')).toContainText('Held by Rin Kagemori');
  await table.take('Break free', {}, { Escape: 95, 'Keep hold': 5 });
  await expect(table.card('Isamu the Exile')).not.toContainText('Held');
});

test('a holder pins, and the pinned cannot attack', async ({ table }) => {
  await table.start(TOWER);
  await table.choose('Grab');
  await table.choose('Bell-Eater');
  await table.set({ 'Target resists': false });
  await table.roll({ Attack: 95, Defense: 5 });
  for (let others = 0; others < 4; others++) await table.take('Pass');
  await table.take('Grapple', { Maneuver: 'Pin' }, { Attack: 95, Defense: 5 });
  await expect(table.card('Bell-Eater').getByRole('listitem')).toHaveText(['Held by Rin Kagemori · pin', 'Prone']);

  for (let others = 0; others < 2; others++) await table.take('Pass');
  await expect(table.up).toHaveText('Bell-Eater is up');
  await expect(table.option('Attack')).toHaveCount(0);
  await expect(table.option('Break free')).toBeChecked();
});

test('soaking after the roll keeps the dice, and is for that blow only', async ({ table, page }) => {
  await table.start(DUEL);
  await table.roll({ Attack: 90, Defense: 10 });
  const damage = Number((await table.latest.textContent()).match(/for (\d+) damage/)[1]);
  await table.expectPool('Isamu the Exile', 'Hits', 145 - damage);

  const decision = page.getByRole('form', { name: 'Isamu the Exile decides' });
  await table.set({ 'Soak with reiatsu': 10 }, decision);
  await table.button('Soak').click();
  await table.expectPool('Isamu the Exile', 'Hits', 155 - damage);
  await table.expectPool('Isamu the Exile', 'Reiatsu', 50);
  await expect(table.lines).toHaveCount(2);
  await expect(table.card('Isamu the Exile')).not.toContainText('Soaks');

  await table.button('Soak none').click();
  await table.expectPool('Isamu the Exile', 'Hits', 145 - damage);
  await table.expectPool('Isamu the Exile', 'Reiatsu', 60);
});

test('those who tie act in either order', async ({ table }) => {
  await table.start(DUEL);
  await table.edit('Isamu the Exile', { Hohou: 40, Mind: 25 });
  await table.button('Restart turn order, keeping wounds').click();
  await table.turn
    .getByRole('group', { name: 'Acting together' })
    .getByRole('radio', { name: 'Isamu the Exile' })
    .check();
  await expect(table.up).toHaveText('Isamu the Exile is up');
  await table.take('Pass');
  await expect(table.up).toHaveText('Rin Kagemori is up');
  await expect(table.turn).toContainText('Phase 1');
});

test('a double click rolls once', async ({ table }) => {
  await table.start(DUEL);
  await table.roll(RIN_HITS);
  await table.turn.locator('button.primary').dispatchEvent('click', { detail: 2 });
  await table.take('Pass');
  await expect(table.latest).toContainText('Isamu the Exile');
  await expect(table.lines).toHaveCount(3);
});

test('only the dice that may be needed are offered and sent', async ({ table }) => {
  await table.start(DUEL);
  await table.unfold('Type in thrown dice');
  const labels = table.turn.locator('.dice label');
  await expect(labels).toHaveText([/^Attack/, /^Defense/, /^Damage/]);

  await table.unfold('More', table.turn);
  const knockback = table.turn.getByRole('checkbox', { name: /^Knock/ });
  await knockback.check();
  await expect(labels).toContainText([/^Knockback \(/]);
  await table.throw({ Knockback: 50 });
  await knockback.uncheck();
  await expect(labels).toHaveCount(3);
  await table.roll({ Attack: 2, Defense: 99, Damage: 60 });
  await table.latest.locator('summary').click();
  await expect(table.latest).toContainText('Thrown, but not needed: Damage.');
});

test('the next actor’s choices are in view after a roll', async ({ table, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await table.start(TOWER);
  await table.throw({ Attack: 99, Defense: 2 });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await table.logged(() => page.keyboard.press('Enter'));

  const banner = await table.turn.locator('.banner').boundingBox();
  const actions = await table.turn.getByRole('group', { name: 'Action', exact: true }).boundingBox();
  expect(actions.y).toBeGreaterThanOrEqual(banner.y + banner.height);
  await expect(table.turn.getByRole('group', { name: 'Target', exact: true })).toBeInViewport({ ratio: 1 });
  await expect(table.turn.locator('.dice input').first()).toBeFocused();
});

test('a lethal blow does not make the next one lethal', async ({ table }) => {
  await table.start(DUEL);
  const lethal = table.turn.getByRole('checkbox', { name: /^Lethal/, includeHidden: true });
  await table.unfold('More', table.turn);
  await lethal.check();
  await table.roll({ Attack: 2, Defense: 99 });
  await table.take('Pass');
  await expect(table.up).toHaveText('Rin Kagemori is up');
  await expect(lethal).not.toBeChecked();
});

test('restarting the turn order keeps the wounds and the log', async ({ table }) => {
  await table.start(DUEL);
  await table.roll(RIN_HITS);
  await table.logged(() => table.button('Restart turn order, keeping wounds').click());
  await expect(table.up).toHaveText('Rin Kagemori is up');
  await table.expectPool('Isamu the Exile', 'Hits', 101);
  await expect(table.lines.nth(1)).toContainText('Rin Kagemori hits Isamu the Exile');
});
