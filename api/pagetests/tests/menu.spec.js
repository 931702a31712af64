import { BRAWL, DUEL, TOWER, AMBUSH, expect, test } from './support/fixtures.js';
import { AOI, AOI_HITS, BO, BRAM, COB, HOLLOW, MARA } from './support/sheets.js';

const routes = (calls) => calls.map((call) => call.url().split('/').pop());

for (const [scene, pool] of [
  [DUEL, 'Hits'],
  [BRAWL, 'Health'],
]) {
  test(`“${scene}” runs from one click to a winner`, async ({ table, page }) => {
    await table.start(scene);
    await table.playOut();
    await expect(table.winner).toContainText('The fight goes to');
    await expect(page.locator('.card.down').getByRole('meter', { name: pool })).toHaveAttribute('aria-valuenow', '0');
  });
}

for (const scene of [TOWER, AMBUSH]) {
  test(`an action in “${scene}” takes two calls, however much of the menu is looked at`, async ({ table }) => {
    await table.start(scene);
    const calls = await table.calls(async () => {
      for (const move of await table.turn.locator('.chip.technique input').all()) await move.check();
      await table.turn.locator('.chip.technique input').first().check();
      for (const target of await table.turn.locator('.option:not(.free) input').all()) await target.check();
      await table.declare();
    });
    expect(routes(calls)).toEqual(['act', 'options']);
  });

  test(`every move in “${scene}” has a form in plain words`, async ({ table }) => {
    await table.start(scene);
    await table.unfold('GM, at any time');
    const moves = await table.turn.locator('.menu > :is(fieldset, details) input').all();
    expect(moves.length).toBeGreaterThan(12);
    for (const move of moves) {
      await move.check();
      await table.settled();
      await expect(table.turn.getByRole('form')).not.toContainText(/undefined|NaN|unknown|\/action|\w_\w|`/i);
    }
  });
}

test('the odds are the rules’, and follow the form', async ({ table }) => {
  await table.fight('envious', [MARA, BRAM]);
  await table.choose('Bow');
  await expect(table.odds).toContainText('58% Hit'); // 21 of 36 throws are under 8
  await expect(table.option('Bram')).toHaveAccessibleDescription(/^58% hit/);
  await table.unfold('Modifiers', table.turn);
  await table.button('Add modifier').click();
  await table.set({ Roll: 'Check', Value: 1 });
  await expect(table.odds).toContainText('72% Hit');
  await table.unfold('Chart the damage');
  await expect(table.odds.getByRole('img', { name: /Chart of damage/ })).toBeVisible();
});

test('an item is taken from an ally', async ({ table }) => {
  await table.fight('envious', [MARA, BRAM, { name: 'Pip', side: MARA.side, max_health: 5, inventory: ['rope'] }]);
  await table.choose('Get an item');
  await table.choose('Pip');
  await table.set({ Item: 'rope', 'Target is willing': true });
  await table.roll();
  await expect(table.latest).toContainText('Mara takes rope from Pip.');
});

test('what is folded away is named, and the next action starts without it', async ({ table }) => {
  await table.fight('faded', [{ ...AOI, actions_per_phase: 2 }, HOLLOW]);
  await table.choose('Attack');
  await table.unfold('More', table.turn);
  await table.set({ Lethal: true, Knockback: true });
  await table.turn.getByText('More', { exact: true }).click();
  await expect(table.turn.locator('summary', { hasText: 'More' })).toContainText('Knockback');
  expect((await table.sent({ Attack: 2, Defense: 99 })).action).toMatchObject({ knockback: true, lethal: true });

  await table.choose('Attack');
  expect((await table.sent()).action).toEqual({ type: 'attack', actor: 'Aoi', target: 'Hollow' });
});

test('a calming spell after a harmful one does no harm', async ({ table }) => {
  await table.fight('envious', [MARA, BRAM]);
  await table.take('Cast a spell', { Status: 'Fire', Harmful: true });
  await table.choose('Cast a spell');
  await table.set({ Status: 'Calm', Effect: true });
  await table.turn.getByRole('textbox', { name: 'Effect' }).fill('calm');
  expect((await table.sent()).action).not.toHaveProperty('harm');
});

test('a technique is spelt out, can be varied once, and is the only memory', async ({ table }) => {
  await table.start(DUEL);
  await table.choose('Katana');
  await expect(table.turn.locator('.spelt')).toContainText('Attack · Kind: melee weapon · Weapon dice: 4');
  await table.button('Vary it').click();
  await expect(table.option('Attack')).toBeChecked();
  await table.set({ 'Weapon dice': 6 });
  await table.button('Keep as a technique').click();
  await table.set({ Name: 'katana' }, table.dialog);
  await table.button('Keep').click();
  await expect(table.field('Name', table.dialog)).toHaveAttribute('aria-invalid', 'true');
  await table.set({ Name: 'Two hands' }, table.dialog);
  await table.confirm('Keep');

  await table.choose('Two hands');
  await expect(table.turn.locator('.spelt')).toContainText('Weapon dice: 6');
  expect((await table.sent()).action).toEqual({
    type: 'use',
    actor: 'Rin Kagemori',
    technique: 'Two hands',
    target: 'Isamu the Exile',
  });
});

const grapple = (role, other, grip) => ({ grapple: { role, with: other, grip } });
for (const [situation, system, sheets, sensible] of [
  [
    'pinned',
    'faded',
    [{ ...AOI, ...grapple('held', 'Hollow', 'pin') }, { ...HOLLOW, ...grapple('holder', 'Aoi', 'pin') }, BO],
    { type: 'break-free', target: 'Hollow' },
  ],
  [
    'holding a pin',
    'faded',
    [{ ...AOI, ...grapple('holder', 'Hollow', 'pin') }, { ...HOLLOW, ...grapple('held', 'Aoi', 'pin') }, BO],
    { target: 'Hollow' },
  ],
  ['gathering', 'faded', [{ ...AOI, gathered: 10, reiatsu: 40 }, HOLLOW], { actor: 'Aoi' }],
  ['beside a hidden foe', 'envious', [MARA, { ...BRAM, hidden_in: 'the reeds' }, COB], { target: 'Cob' }],
  ['beside a dying foe', 'envious', [MARA, { ...BRAM, health: 0 }, COB], { target: 'Cob' }],
]) {
  test(`the default action is allowed and sensible when ${situation}`, async ({ table }) => {
    await table.fight(system, sheets);
    await expect(table.turn.getByRole('alert')).toHaveCount(0);
    expect((await table.sent()).action).toMatchObject(sensible);
  });
}

test('breaking free shows the odds of whoever is held', async ({ table, request }) => {
  const [actor, target] = [
    { ...AOI, physical: 30, ...grapple('held', 'Hollow', 'hold') },
    { ...HOLLOW, ...grapple('holder', 'Aoi', 'hold') },
  ];
  const { outcomes } = await (await request.post('/v1/faded/break-free/odds', { data: { actor, target } })).json();
  await table.fight('faded', [actor, target]);
  await table.choose('Break free');
  await expect(table.odds.locator('.shares li').first()).toHaveText(
    `${Math.round(outcomes.broke_free * 100)}% Broke free`,
  );
});

test('a refusal shows before the roll, and clears when mended', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW]);
  await table.choose('Use a power');
  await table.set({ Reiatsu: 40 });
  await expect(table.turn.getByRole('alert')).toContainText(/reiatsu/i);
  await expect(table.odds).toHaveCount(0);
  await table.set({ Reiatsu: 10 });
  await expect(table.turn.getByRole('alert')).toHaveCount(0);
  await table.roll({ Control: 90, Attack: 90, Defense: 5 });
  await table.expectPool('Aoi', 'Reiatsu', 40);
});

test('someone who is not on the menu can still be aimed at', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW, BO]);
  await table.choose('Palm');
  await table.choose('Someone else');
  await table.turn.getByRole('combobox', { name: 'Target' }).selectOption('Bo');
  await table.settled();
  await table.roll(AOI_HITS);
  await table.expectPool('Bo', 'Hits', 20);
});

test('releasing says that it throws the reiatsu away', async ({ table }) => {
  await table.fight('faded', [{ ...AOI, gathered: 10 }, HOLLOW]);
  await table.choose('Release kidou');
  await expect(table.turn.getByRole('form').locator('> .note')).toContainText(/throws?n? .*away/i);
});

test('the target can dodge, and a bystander can only intercept, which the log tells', async ({ table }) => {
  await table.fight('faded', [AOI, HOLLOW, { ...BO, side: 'Monsters' }]);
  await table.choose('Palm');
  await table.choose('Hollow');
  const unopposed = await table.odds.textContent();
  await table.unfold('Abort to meet it');
  await table.set({ Who: 'Hollow' });
  await table.choose('Dodge');
  await expect(table.odds).not.toHaveText(unopposed);
  await table.edit('Aoi', { Hits: 90 });
  await expect(table.option('Dodge')).toBeChecked();

  await table.set({ Who: 'Bo' });
  await expect(table.turn.getByRole('group', { name: 'How' }).getByRole('radio')).toHaveCount(1);
  await expect(table.option('Intercept')).toBeChecked();
  await table.roll(AOI_HITS);
  await table.expectPool('Bo', 'Hits', 20);
  await expect(table.latest.locator('summary')).toContainText(/Bo .*(intercept|place)/);
});

test('those who tie act in either order', async ({ table }) => {
  await table.fight('faded', [AOI, { ...HOLLOW, skills: AOI.skills }]);
  await table.turn.getByRole('group', { name: 'Acting together' }).getByRole('radio', { name: 'Hollow' }).check();
  await expect(table.up).toHaveText('Hollow is up');
  await table.settled();
  await table.take('Pass');
  await expect(table.up).toHaveText('Aoi is up');
  await expect(table.turn).toContainText('Round 1 · Phase 1');
});

test('a held key, a double click and clicks on a slow link each play one action', async ({ table, page }) => {
  await table.fight('faded', [
    { ...AOI, reiatsu: 0 },
    { ...HOLLOW, reiatsu: 0, max_hits: 500 },
  ]);
  await table.button('Roll').focus();
  await table.logged(() => page.keyboard.down('Enter'));
  const held = await table.calls(async () => {
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await table.turn.locator('button.primary:visible').dispatchEvent('click', { detail: 2 });
  });
  expect(held).toEqual([]);

  const waiting = [];
  await page.route(/encounter\/(act|options)$/, (route) => waiting.push(route));
  for (const calls of [1, 2]) {
    await table.send();
    await expect.poll(() => waiting.length).toBe(calls);
    await expect(page.locator('[aria-busy="true"]')).not.toHaveCount(0);
    await table.send();
    await waiting[calls - 1].continue();
    await expect(table.lines).toHaveCount(3);
  }
  await table.settled();
  expect(waiting).toHaveLength(2);
});

test('the monsters are played with one button, and undone in one step', async ({ table }) => {
  await table.fight('envious', [{ ...MARA, max_health: 200 }, BRAM, COB]);
  await expect(table.button('Play the monsters')).toHaveCount(0);
  await table.take('End the turn');
  const calls = await table.calls(() => table.logged(() => table.button('Play the monsters').click()));
  expect(routes(calls)).toEqual(['play', 'options']);
  await expect(table.up).toHaveText('Mara is up');
  await expect(table.lines.filter({ hasText: '· Bram' })).not.toHaveCount(0);
  await expect(table.lines.filter({ hasText: '· Cob' })).not.toHaveCount(0);

  await table.tool('Undo');
  await expect(table.up).toHaveText('Bram is up');
  await expect(table.lines).toHaveCount(2);
});

test('advice ranks the options by their chance to win, and picks one', async ({ table, page }) => {
  await table.fight('envious', [MARA, BRAM]);
  const answer = page.waitForResponse((response) => response.request().postDataJSON()?.advise);
  await table.button('Advise').click();
  const { options } = await (await answer).json();
  const most = Math.max(...options.map(({ win = 0 }) => win));
  const first = page.getByRole('group', { name: 'Advice' }).getByRole('button').first();
  const told = await first.textContent();
  const best = options.find(
    ({ label, win }) => Math.round(100 * win) === Math.round(100 * most) && told.startsWith(label),
  );
  await table.choose('Bow');
  await expect(table.option('Bram')).toHaveAccessibleDescription(/Wins .*%/);
  await first.click();
  expect((await table.sent()).action).toEqual(best.action);
});

test('when nobody can act, a round can still pass', async ({ table }) => {
  await table.fight('envious', [
    { ...MARA, health: 0 },
    { ...BRAM, health: 0 },
  ]);
  await expect(table.up).toHaveText('Nobody can act');
  await table.roll();
  await expect(table.card('Bram')).toContainText(/Bleeding out · [45] rounds/);
});
