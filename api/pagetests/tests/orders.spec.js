// Orders on sheets: the switch that finds the monsters', their form, and the options that they add to a menu.

import { expect, test } from './support/guests.js';
import { ALL, AOI, AOI_HITS, BO, HOLLOW, OGRE, WREN, twin } from './support/sheets.js';

const shrewdly = (table) => table.page.getByRole('switch', { name: 'Monsters play shrewdly' });
const inForce = (table) => table.page.getByRole('group', { name: 'Their orders' });

async function flip(table, on) {
  await shrewdly(table).click();
  await table.settled();
  await expect(shrewdly(table)).toBeChecked({ checked: on });
}

/** Has the search find these orders, whatever the real one would. */
const finding = (page, id, orders, words) =>
  page.route(/simulate$/, (route) =>
    route.fulfill({ json: { plans: { [id]: { orders } }, plan_words: { [id]: `${id} ${words}.` } } }),
  );

async function muster(table, system, sheets) {
  await table.page.goto('/');
  await table.open('fight.json', JSON.stringify({ encounter: { system }, muster: sheets }));
}

async function saved(table, name) {
  const { muster, encounter } = JSON.parse(await table.save());
  return (muster ?? encounter.combatants).find((sheet) => sheet.name === name);
}

test('the switch gives the monsters orders, and takes away only those', async ({ table, page }) => {
  const own = { orders: { grab: false }, meta: { lair: 'the well' } };
  await table.fight('faded', [twin('Aoi', 'Party'), twin('Hollow', 'Monsters', { physical: 3, ...own })]);
  const [aoi, hollow] = [await saved(table, 'Aoi'), await saved(table, 'Hollow')];
  await flip(table, true);
  await expect(inForce(table)).toContainText(/Hollow .*soaks every blow.*Your orders · Grabs: no\./);
  expect(await saved(table, 'Hollow')).toMatchObject({ absorb: ALL, ...own });
  expect(await saved(table, 'Aoi')).toEqual(aoi);

  await table.tool('Undo');
  await expect(shrewdly(table)).not.toBeChecked();
  await table.tool('Redo');
  await expect(shrewdly(table)).toBeChecked();
  await table.open('again.json', await table.save());
  await expect(table.latest).toContainText('Opened again.json.');
  await table.settled();
  await page.reload();
  await flip(table, false);
  expect(await saved(table, 'Hollow')).toEqual(hollow);

  await test.step('they are played, and what the GM changes meanwhile stays', async () => {
    await flip(table, true);
    await table.button('Change the orders of Hollow').click();
    await expect(table.field('Goes for')).toBeFocused();
    await table.set({ 'Rests under (%)': '7%' }, table.dialog);
    await table.confirm('Save');
    await table.take('Palm', {}, AOI_HITS);
    await table.expectPool('Hollow', 'Hits', 100);
    await flip(table, false);
    const { orders, meta, absorb } = await saved(table, 'Hollow');
    expect({ orders, meta, absorb }).toEqual({ ...own, orders: { grab: false, rest_under: 0.07 } });
  });
});

test('before a fight, a copy shares its plan, a newcomer is told of, and the library keeps none', async ({ table }) => {
  await muster(table, 'faded', [twin('Aoi', 'Party'), twin('Hollow', 'Monsters')]);
  await expect(table.page.locator('.camp .cautions p')).toHaveText([/^Hollow has 2000 reiatsu/]);
  await flip(table, true);
  await table.button('Edit Hollow').click();
  await table.confirm('Duplicate');
  await expect(inForce(table)).toContainText(/soaks every blow.*The same goes for Hollow 2\./);
  await table.button('Change the orders of Hollow 2').click();
  await expect(table.field('Name')).toHaveValue('Hollow 2');
  await table.page.keyboard.press('Escape');

  await table.button('Edit Hollow').click();
  await table.confirm('Keep in the library');
  await table.bring({ Hollow: 1 });
  expect(await saved(table, 'Hollow 3')).not.toHaveProperty('absorb');
  await expect(inForce(table)).toContainText('No orders have been found yet for Hollow 3.');
  await table.button('Find orders again').click();
  await expect(inForce(table)).not.toContainText('No orders have been found yet');
  await table.button('Begin').click();
  await expect(table.up).toBeVisible();
  await expect(shrewdly(table)).toBeChecked();
});

test('a soak of 0 that the GM wrote is kept to, told, and opened by Change', async ({ table, page }) => {
  await muster(table, 'faded', [twin('Aoi', 'Party', { absorb: 0 }), twin('Hollow', 'Monsters', { absorb: 0 })]);
  await table.button('Rest Monsters').click();
  await table.settled();
  await flip(table, true);
  expect((await saved(table, 'Hollow')).absorb).toBe(0);
  const asked = page.waitForRequest((request) => request.postDataJSON()?.shrewd);
  await table.tool('Who wins?');
  expect((await asked).postDataJSON().combatants.map(({ absorb }) => absorb)).toEqual([0, 0]);
  await expect(table.dialog).toContainText('The monsters play shrewdly throughout.');
  await table.confirm('Close');

  await flip(table, false);
  await expect(inForce(table)).toContainText('Aoi · Soak with reiatsu: 0. The same goes for Hollow.');
  await table.button('Change the orders of Hollow').click();
  await expect(table.field('Soak with reiatsu')).toBeFocused();
});

for (const orders of [{}, { grab: false }])
  test(`the switch leaves ${JSON.stringify(orders)} as it was, though a plan has opened`, async ({ table, page }) => {
    await table.fight('envious', [
      { ...WREN, side: 'Monsters', orders },
      { ...OGRE, side: 'Party' },
    ]);
    await finding(page, 'Wren', { open_with: 'Bow' }, 'opens with Bow');
    await flip(table, true);
    await table.logged(() => table.button('Play the monsters').click());
    expect((await saved(table, 'Wren')).orders.opened).toBe(true);
    await flip(table, false);
    expect((await saved(table, 'Wren')).orders).toEqual(orders);
  });

test('a warning calls an order what the form does', async ({ table, page }) => {
  await muster(table, 'envious', [WREN, { ...OGRE, orders: { target: 'Imp', hide: 2 } }, { ...OGRE, name: 'Imp' }]);
  await expect(page.locator('.camp .cautions p')).toHaveText([/^Ogre.s order .?Goes for.? does nothing/]);
  await expect(inForce(table)).toContainText('Ogre · Goes for: Imp · Hiding places: 2.');
});

test('advice assumes shrewd players, within the budget, and says what it assumed', async ({ table, page }) => {
  const advice = page.getByRole('group', { name: 'Advice' });
  const detail = 'Too much.';
  const refusal = { status: 422, code: 'over_budget', detail, errors: [{ pointer: '/shrewd', detail }] };
  let [asked, refuse] = [[], false];
  await page.route(/options$/, async (route) => {
    const body = route.request().postDataJSON();
    if (!body.advise) return route.continue();
    asked.push(body.shrewd);
    if (refuse && body.shrewd) return route.fulfill({ status: 422, json: refusal });
    const json = await (await route.fetch({ postData: { ...body, runs: 10 } })).json();
    // All read as 50%.
    for (const [i, option] of json.options.entries())
      if ('win' in option) option.win = i === json.suggested ? 0.5 : 0.502;
    await route.fulfill({ json });
  });
  async function advised(note) {
    asked = [];
    await table.button('Advise').click();
    await expect(advice).toContainText(note);
    return asked;
  }
  await table.fight('faded', [twin('Aoi', 'Party'), twin('Hollow', 'Monsters', { physical: 3 })]);
  expect(await advised(/Party then plays shrewdly\. Aoi .*soaks every blow/)).toEqual([['Party']]);
  await expect(advice.getByRole('button').first()).toContainText('Referee’s choice');
  refuse = true;
  expect(await advised('as shrewd play is over budget')).toEqual([['Party'], undefined]);

  await table.fight('envious', [
    { ...WREN, side: 'Monsters' },
    { ...OGRE, side: 'Party' },
  ]);
  expect(await advised('everyone then plays plainly, by their sheets.')).toEqual([undefined]);
});

for (const prepare of [true, false])
  test(`a trigger ${prepare ? 'that orders wait on cannot' : 'can'} be left unasked`, async ({ table }) => {
    await table.fight('envious', [{ ...WREN, position: { x: 13, y: 0 }, orders: { prepare } }, OGRE]);
    for (const command of ['prepare action=bow trigger=now', 'end the turn'])
      await table.logged(() => table.command.pressSequentially(`${command}\n`));
    await table.button('Play the monsters').click();
    const question = table.page.getByRole('group', { name: 'Wren decides' });
    await expect(question).toBeVisible();
    await expect(question.getByRole('button', { name: /^Stop asking/ })).toHaveCount(prepare ? 0 : 2);
  });

test('a found order follows its technique to a new name, and still goes with the switch', async ({ table, page }) => {
  await table.fight('envious', [WREN, OGRE]);
  await finding(page, 'Ogre', { prefer: 'Club' }, 'prefers Club');
  await flip(table, true);
  await table.edit('Ogre', { Technique: 'Maul' });
  await expect(inForce(table)).toContainText('Ogre prefers Maul.');
  await flip(table, false);
  expect(await saved(table, 'Ogre')).not.toHaveProperty('orders');
});

test('“Play the monsters” plays their plans', async ({ table, page }) => {
  await table.fight('envious', [
    { ...WREN, side: 'Monsters', position: { x: 12, y: 0 } },
    { ...OGRE, side: 'Party' },
  ]);
  await finding(page, 'Wren', { keep_away: 15 }, 'keeps 15 m away');
  await flip(table, true);
  await table.logged(() => table.button('Play the monsters').click());
  expect((await saved(table, 'Wren')).position.x).toBeLessThan(12);
});

test('no player is sent a monster’s orders or its plan', async ({ gm, seated }) => {
  await gm.fight('faded', [twin('Aoi', 'Party'), twin('Hollow', 'Monsters', { physical: 3, orders: { pin: false } })]);
  const [ana] = await seated(await gm.invite(), { Ana: 'Aoi' });
  await flip(gm, true);
  await expect(inForce(gm)).toContainText('soaks every blow');
  await gm.take('Pass');
  await expect(ana.latest).toContainText('Aoi');
  expect(JSON.stringify(ana.wire.views())).not.toMatch(/"orders"|"absorb":|referee\.plan|soaks every|shrewd/);
  await gm.page.goto('/?players=Party');
  await expect(gm.page.locator('#screen')).toBeVisible();
  await expect(gm.page.locator('body')).not.toContainText(/shrewd|soaks every/i);
});

test('orders are written in the form, and keep to what they name', async ({ table }) => {
  const kick = { name: 'Kick', action: { type: 'attack' } };
  await table.fight('faded', [{ ...AOI, techniques: [...AOI.techniques, kick] }, HOLLOW, { ...BO, side: AOI.side }]);
  await table.button('Edit Aoi').click();
  await table.unfold('More', table.dialog);
  const offered = (name) => table.field(name).locator('option:enabled');
  await expect(offered('Protects')).toHaveText(['—', 'Bo']);
  await expect(offered('Goes for')).toHaveText(['—', 'Hollow']);
  await table.dialog.getByRole('radio', { name: HOLLOW.side }).check();
  await expect(offered('Goes for')).toHaveText(['—', 'Bo']);
  await table.dialog.getByRole('radio', { name: AOI.side }).check();
  await expect(table.field('Keeps away (m)')).toHaveCount(0);
  await table.set({ 'Opens with': 'Kick', Prefers: 'Palm', Protects: 'Bo', Grabs: 'No' }, table.dialog);
  await table.set({ 'Aborts over (%)': 130 }, table.dialog);
  await table.button('Save').last().click();
  await expect(table.field('Aborts over (%)')).toHaveAccessibleErrorMessage('Give a number from 0 to 100.');
  await table.set({ 'Aborts over (%)': 30 }, table.dialog);
  await table.confirm('Save');
  const kept = { protect: 'Bo', grab: false, abort_over: 0.3 };
  expect((await saved(table, 'Aoi')).orders).toEqual({ open_with: 'Kick', prefer: 'Palm', ...kept });

  await table.button('Edit Aoi').click();
  const techniques = table.dialog.getByRole('group', { name: 'Techniques' });
  await table.field('Technique', techniques).last().fill('Sweep');
  await table.button('Remove technique').first().click();
  await expect(table.dialog).toContainText('Palm is gone, and this order with it.');
  await table.confirm('Save');
  expect((await saved(table, 'Aoi')).orders).toEqual({ open_with: 'Sweep', ...kept });

  await table.edit('Bo', { Name: 'Bodo' });
  await expect(inForce(table)).toContainText('Protects: Bodo');
  await test.step('from the library, whose sheets take their names for ids', async () => {
    await table.button('Keep Party in the library').click();
    await table.prepare('Faded');
    await table.bring({ Aoi: 1, Bodo: 1 });
    expect((await saved(table, 'Aoi')).orders.protect).toBe('Bodo');
  });
  await table.button('Remove Bodo').click();
  await expect(inForce(table)).toContainText('Protects: Bodo (not in the fight)');
  await expect(table.page.locator('.camp .cautions p')).toHaveText([/nobody has that id/]);
});

test('advice to step back or to hide can be taken', async ({ table, page }) => {
  // Advice lists only the best few, so these two are made the best.
  await page.route(/options$/, async (route) => {
    const body = route.request().postDataJSON();
    if (!body.advise) return route.continue();
    const json = await (await route.fetch({ postData: { ...body, runs: 10 } })).json();
    for (const option of json.options)
      if ('win' in option) option.win = Number(/^(Step back|Hide in a new)/.test(option.label));
    await route.fulfill({ json });
  });
  await table.fight('envious', [{ ...WREN, position: { x: 12, y: 0 } }, OGRE]);
  async function take(name) {
    await table.button('Advise').click();
    await page.getByRole('group', { name: 'Advice' }).getByRole('button', { name }).click();
    await expect(table.option(name)).toBeChecked();
    return (await table.sent()).action;
  }
  expect(await take('Step back from Ogre')).toEqual({ type: 'move', actor: 'Wren', to: { x: 4, y: 0 } });
  expect(await take('Hide in a new place')).toEqual({ type: 'hide', actor: 'Wren', place: 'hiding place 1' });
});

for (const [name, orders, wren, type] of [
  ['Step back from Ogre', { keep_away: 15 }, { x: 12, y: 0 }, 'move'],
  ['Prepare a blow', { prepare: true }, { x: -200, y: 0 }, 'prepare'],
])
  test(`“${name}” is offered first where orders call for it`, async ({ table }) => {
    await table.fight('envious', [{ ...WREN, position: wren, orders }, OGRE]);
    if (orders.keep_away) await table.take('Bow'); // one step is enough, so the blow comes first
    await expect(table.option(name)).toBeChecked();
    expect((await table.sent()).action).toMatchObject({ type, actor: 'Wren' });
  });

test('a hiding place can still be named beside the one that orders suggest', async ({ table }) => {
  await table.fight('envious', [{ ...WREN, orders: { hide: 1 } }, OGRE]);
  await table.take('Bow');
  await expect(table.option('Hide in a new place')).toBeChecked();
  await table.turn.getByRole('group', { name: 'Choice' }).getByRole('radio').first().check();
  await table.turn.locator('.composer input:required').fill('the barrel');
  expect((await table.sent()).action).toEqual({ type: 'hide', actor: 'Wren', place: 'the barrel' });
});
