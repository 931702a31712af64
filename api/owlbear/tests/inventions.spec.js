// Aliases and cues on the map.

import { expect, test } from './support/fixtures.js';
import { BRAM, NIGHTGAUNT, OGRE, WREN, fileWith, skirmish } from './support/skirmish.js';

test('an alias has its token’s badges, and a cue shows a hidden token', async ({ serve, admit, room }) => {
  const { url } = await serve();
  const [gm, ana] = await Promise.all([admit('Gwen', 'GM', url), admit('Ana', 'PLAYER', url)]);
  const appears = { when: { allies_down: 1 }, do: [{ type: 'edit', target: '$actor', set: { unseen: null } }] };
  const sheets = [WREN, BRAM, { ...OGRE, alias: 'A hooded figure' }, { ...NIGHTGAUNT, unseen: true, cues: [appears] }];
  const { ogre, lurker } = await skirmish(room, await fileWith(url, sheets), gm, ana);
  const textOn = (token) => ana.drawnOn(token).flatMap(({ text }) => text?.plainText ?? []);
  await expect(ana.card('A hooded figure')).toBeVisible();
  await expect.poll(() => textOn(ogre)).toEqual(['Unhurt']);

  await gm.button('Edit Ogre').click();
  await gm.dialog.getByLabel('Health', { exact: true }).fill('0');
  await gm.dialog.getByLabel('Kind', { exact: true }).selectOption('NPC');
  await gm.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(ana.card('Nightgaunt')).toBeVisible();
  expect(room.token(lurker).visible).toBe(true);
  expect(JSON.stringify(ana.views())).not.toContain('Ogre');
});

test('what a cue sets as a fight begins does not outlast that fight', async ({ serve, admit, room }) => {
  const { url } = await serve();
  const gm = await admit('Gwen', 'GM', url);
  const cues = [{ when: { round: 1 }, do: [{ type: 'edit', target: '$actor', set: { name: 'Giant' } }] }];
  const { encounter } = JSON.parse(await fileWith(url, [WREN, OGRE]));
  const tokens = [room.addToken('Wren', 1, 1), room.addToken('Ogre', 5, 1)];
  await gm.openFile(JSON.stringify({ referee_fight: 3, encounter, muster: [WREN, { ...OGRE, cues }], log: [] }));
  await expect(gm.popover.getByText('can now be given to tokens')).toBeVisible();
  await gm.askForSheet(...tokens);
  await gm.give();
  await gm.begin(...tokens);
  await expect(gm.card('Giant')).toBeVisible();
  await gm.button('End').click();
  await gm.press('Rest everyone');
  await expect(gm.button('Begin')).toBeVisible();
  await expect(gm.row('Ogre')).toBeVisible();
  await expect(gm.region('Tokens')).not.toContainText('Giant');
});

for (const begun of [false, true])
  test(`a plan is not kept ${begun ? 'on a token after its fight' : 'on the shelf'}`, async ({
    serve,
    admit,
    room,
  }) => {
    const { url } = await serve();
    const gm = await admit('Gwen', 'GM', url);
    const meta = { 'referee.plan.1': JSON.stringify({ plan: { orders: { keep_away: 9 } }, words: 'keeps 9 m away.' }) };
    const sheets = [WREN, { ...OGRE, orders: { keep_away: 9, grab: false }, meta }];
    const file = await fileWith(url, sheets);
    const tokens = [room.addToken('Wren', 1, 1), room.addToken('Ogre', 5, 1)];
    if (begun) {
      await gm.openFile(file);
      await gm.button('End').click();
      await gm.press('Rest everyone');
    } else {
      await gm.openFile(JSON.stringify({ ...JSON.parse(file), referee_fight: 3, muster: sheets, log: [] }));
      await expect(gm.popover.getByText('can now be given to tokens')).toBeVisible();
      await gm.askForSheet(...tokens);
      await gm.give();
    }
    await gm.begin(...tokens);
    await gm.button('Edit Ogre').click();
    await expect(gm.dialog.getByLabel('Grabs', { exact: true })).toHaveValue('No');
    await expect(gm.dialog.getByLabel('Keeps away (m)', { exact: true })).toHaveValue('');
  });

test('a sheet keeps its orders through an edit, and players are sent none', async ({ serve, admit, room }) => {
  const { url } = await serve();
  const [gm, ana] = await Promise.all([admit('Gwen', 'GM', url), admit('Ana', 'PLAYER', url)]);
  const orders = { target: 'Wren', guard_under: 0.25, grab: false };
  const sheets = [WREN, BRAM, { ...OGRE, orders }, { ...NIGHTGAUNT, unseen: true }];
  await skirmish(room, await fileWith(url, sheets), gm, ana);
  const field = (name) => gm.dialog.getByLabel(name, { exact: true });
  await gm.button('Edit Ogre').click();
  await field('Keeps away (m)').fill('9');
  await gm.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(gm.dialog).toHaveCount(0);

  await gm.button('Edit Ogre').click();
  const shown = { 'Goes for': 'Wren', 'Guards under (%)': '25', Grabs: 'No', 'Keeps away (m)': '9' };
  for (const [name, value] of Object.entries(shown)) await expect(field(name)).toHaveValue(value);
  await expect(ana.card('Ogre')).toBeVisible();
  expect(JSON.stringify(ana.views())).not.toMatch(/"orders"|guard_under|keep_away/);
});
