// Effects, cues, follow-ups, neutrals and aliases: written in the form, shown on cards, and kept from players.

import { readFileSync } from 'node:fs';
import { NARROW, expectAccessible } from './support/access.js';
import { expect, test } from './support/guests.js';
import { AOI, AOI_HITS, BRAM, COB, HOLLOW, MARA } from './support/sheets.js';

const SHRINE = 'The thing under the shrine';
const MILL = 'Knives in the mill';

const ready = (game) => JSON.parse(readFileSync(new URL(`../../web/ready/${game}.json`, import.meta.url))).combatants;
const saved = async (table, name) => {
  const { muster, encounter } = JSON.parse(await table.save());
  return (muster ?? encounter.combatants).find((sheet) => sheet.name === name);
};
const onItself = (set) => ({ type: 'edit', target: '$actor', set });

/** Adds a row to the last list of its kind within something, fills it in, and returns it. */
async function add(table, within, noun, values = {}) {
  const button = within.getByRole('button', { name: `Add ${noun}`, exact: true }).last();
  await button.click();
  const rows = button.locator('xpath=preceding-sibling::div/div');
  const row = rows.nth((await rows.count()) - 1);
  await table.set(values, row);
  return row;
}

async function addTechnique(table, action, extras) {
  const row = await add(table, table.dialog, 'technique', action);
  await table.unfold('Uses, aim and what follows', row);
  await table.set(extras, row);
  return row;
}

const nameEffect = (within, name) => within.getByRole('textbox', { name: 'Effect' }).fill(name);

test('a release, a poison, a potion, a blast and a curse are written in the form', async ({ table }) => {
  await table.fight('faded', [{ ...AOI, techniques: undefined }, HOLLOW]);
  await table.button('Edit Aoi').click();
  const other = (Technique) => ({ Technique, Action: 'Do something else' });

  const release = await add(table, await addTechnique(table, other('Release'), { Uses: 1, Aim: 'Self' }), 'follow-up');
  await nameEffect(release, 'Released');
  await table.set({ Rounds: 3 }, release);
  await add(table, release, 'number', { Number: 'Skills: Zanjutsu', Change: 15 });
  await add(table, release, 'number', { Number: 'Speed', Change: -3 });
  const poison = await add(table, await addTechnique(table, { Technique: 'Fang', Action: 'Attack' }, {}), 'follow-up');
  await nameEffect(poison, 'Poisoned');
  await table.set({ Rounds: 2, Damage: 5 }, poison);
  const potion = await addTechnique(table, other('Potion'), { Uses: 1, Aim: 'Friends' });
  await add(table, potion, 'follow-up', { Action: 'Restore', Amount: 50 });
  await addTechnique(table, { Technique: 'Blast', Action: 'Use a power', Reiatsu: 10 }, { Aim: 'All foes' });
  await table.unfold('More', table.dialog);
  const curse = await add(table, table.dialog, 'effect', { Lasting: true, Secret: true });
  await nameEffect(curse, 'Cursed');
  await expect(table.field('Rounds', curse)).toBeHidden();
  await table.confirm('Save');

  const effect = (target, effect) => [{ type: 'add-effect', target, effect }];
  expect(await saved(table, 'Aoi')).toMatchObject({
    effects: [{ name: 'Cursed', lasting: true, secret: true }],
    techniques: [
      {
        ...{ name: 'Release', action: { type: 'other' }, uses: 1, aim: 'self' },
        then: effect('$actor', { name: 'Released', rounds: 3, adds: { 'skills/zanjutsu': 15, speed: -3 } }),
      },
      { name: 'Fang', then: effect('$target', { name: 'Poisoned', rounds: 2, each_round: { damage: 5 } }) },
      { name: 'Potion', uses: 1, aim: 'friends', then: [{ type: 'restore', target: '$target', amount: 50 }] },
      { name: 'Blast', action: { type: 'power', reiatsu: 10 }, aim: 'all_foes' },
    ],
  });
  await expect(table.card('Aoi')).toContainText(/Cursed · secret.*Release 1 of 1 left/);
  await table.take('Release');
  await expect(table.card('Aoi')).toContainText(/Released · \d rounds.*Release 0 of 1 left/);
  await table.button('Edit Aoi').click();
  await expect(table.dialog.locator('.cautions')).toContainText('Aoi can never use Release');
});

test('a boss, a surrender and an ambush are written in the form, with faults beside their fields', async ({
  table,
  page,
}) => {
  await table.fight('envious', [MARA, BRAM, COB]);
  await table.button('Edit Bram').click();
  await table.unfold('More', table.dialog);
  await table.set({ 'Known as': 'A hooded figure', Unseen: true }, table.dialog);

  const change = await add(table, table.dialog, 'cue', { 'Health at most (%)': 290, Say: 'The hood falls.' });
  const edit = await add(table, change, 'follow-up', { Field: 'Known as', 'Clear it': true });
  const brawl = await add(table, edit, 'field', { Field: 'Skills: Brawl', 'New value': 99 });
  const call = await add(table, table.dialog, 'cue', { When: 'A round begins', Round: 3 });
  const helper = await add(table, call, 'follow-up', { Action: 'Join the fight', 'Copy from': 'Cob · Monsters' });
  await table.set({ Name: 'Imp', 'Max Health': 0 }, helper);
  const yields = await add(table, table.dialog, 'cue', { When: 'Its allies fall', 'Allies down': 3 });
  await add(table, yields, 'follow-up', { Field: 'Neutral' });
  const ambush = await add(table, table.dialog, 'cue', { When: 'It first strikes' });
  const surprise = await add(table, ambush, 'follow-up', {
    Action: 'Add an effect',
    Target: 'Mara',
    'Loses turns': true,
  });
  await nameEffect(surprise, 'Surprised');

  const save = () => table.dialog.getByRole('button', { name: 'Save' }).click();
  await save();
  await expect(table.field('Health at most (%)', change)).toHaveAccessibleErrorMessage('Give a number from 0 to 100.');
  await table.set({ 'Health at most (%)': '29.5%' }, change);
  await save();
  await expect(table.field('Max Health', helper)).toHaveAccessibleErrorMessage(/^Max Health must/);
  await table.set({ 'Max Health': 4, Health: 4 }, helper);
  await save();
  await expect(table.field('New value', brawl)).toHaveAccessibleErrorMessage(/^New value must .*20/);
  await page.setViewportSize(NARROW);
  await expectAccessible(table);
  await table.set({ 'New value': 6 }, brawl);
  await table.confirm('Save');

  const { cues, alias } = await saved(table, 'Bram');
  expect(alias).toBe('A hooded figure');
  expect(cues).toEqual([
    { when: { pool_at_most: 0.295 }, say: 'The hood falls.', do: [onItself({ alias: null, skills: { brawl: 6 } })] },
    { when: { round: 3 }, do: [{ type: 'join', combatant: expect.objectContaining({ name: 'Imp', defense: 2 }) }] },
    { when: { allies_down: 3 }, do: [onItself({ neutral: true })] },
    {
      when: { strikes: true },
      do: [{ type: 'add-effect', target: 'Mara', effect: { name: 'Surprised', idle: true } }],
    },
  ]);
  await expect(table.card('Bram').getByRole('listitem')).toHaveText([
    'Known as A hooded figure',
    ...['At 29.5% Health waiting', 'Round 3 waiting', '3 allies down waiting', 'As it strikes waiting'],
  ]);
});

test('every ready-made sheet goes through the form unchanged, with the sheets inside it opened', async ({
  table,
  page,
}) => {
  await table.prepare('Faded');
  const deep = {
    ...COB,
    cues: [
      {
        when: { pool_at_most: 0.07 },
        fired: true,
        do: [
          { type: 'damage', targets: ['Nobody here', '$actor'], amount: 2 },
          onItself({ specialities: { knots: null, locks: 2 }, position: null, unseen: false, techniques: [] }),
          { type: 'edit', target: 'Mara', sheet: { name: 'Toad', max_health: 1 } },
          {
            type: 'join',
            combatant: { ...BRAM, id: 'b', cues: [{ when: { round: 2 }, do: [{ type: 'join', combatant: MARA }] }] },
          },
        ],
      },
    ],
    effects: [{ name: 'Odd', defense: 2, rounds: 4, adds: { 'specialities/locks': 1 }, each_round: { restore: 1 } }],
  };
  for (const [system, sheets] of [
    ['faded', ready('faded')],
    ['envious', [...ready('envious'), deep]],
  ]) {
    const read = await page.evaluate(
      async ([system, sheets]) => {
        const { sheetForm } = await import('/web/forms/sheet.js');
        const { gameOf } = await import('/web/service/catalogue.js');
        return sheets.map((sheet) => {
          const form = sheetForm(gameOf(system), sheet, { sides: [], sheets: [] });
          for (let fold; (fold = form.element.querySelector('details:not([open])'));) {
            fold.open = true;
            fold.dispatchEvent(new Event('toggle'));
          }
          return form.read();
        });
      },
      [system, sheets],
    );
    expect(read).toEqual(sheets);
  }
});

test('a boss changes, says so once, and is duplicated as it was', async ({ table, page }) => {
  await table.start(SHRINE);
  const { max_hits, physical, cues } = ready('faded').find(({ name }) => name === 'The Drowned Abbot');
  const line = cues[0].say;
  await table.unfold('GM, at any time');
  await table.choose('Deal damage');
  await table.set({ 'The Drowned Abbot': true, Amount: Math.round(max_hits * 0.7) });
  await table.roll();
  await expect(table.latest.locator('.said').first()).toHaveText(line);
  expect((await table.latest.textContent()).split(line)).toHaveLength(2);
  await expect(table.card('The Drowned Abbot')).toContainText('At 50% Hits fired');
  await expect(table.card('The Drowned Abbot')).not.toContainText('Known as');
  await expectAccessible(table);

  await table.button('Edit The Drowned Abbot').click();
  await table.confirm('Duplicate');
  await expect(table.card('The Drowned Abbot 2')).toContainText(/Known as A hooded figure.*At 50% Hits waiting/);
  expect(await saved(table, 'The Drowned Abbot 2')).toMatchObject({ hits: max_hits, physical });
  await page.reload();
  await expect(table.latest).toContainText('The Drowned Abbot 2');
});

test('no cue fires before Begin, and a technique on a map is still used up', async ({ table }) => {
  await table.prepare('Envious');
  await table.bring({ Brannoch: 1, Corvane: 1, 'The miller': 1 });
  await expect(table.card('Corvane')).toContainText('Round 1 waiting');
  await expect(table.card('Brannoch')).not.toContainText('Surprised');
  await table.button('Rest Mill Gang').click();
  await table.settled();
  await expect(table.card('Corvane')).toContainText(/Cursed by the mill · secret.*Round 1 waiting/);
  await table.button('Begin').click();
  await expect(table.latest.locator('.said')).toHaveText('The mill door slams shut behind you.');
  await expect(table.card('Corvane')).toContainText('Round 1 fired');

  const bottle = { name: 'Bottle', uses: 2, action: { type: 'attack', weapon: 'ranged', distance: 3 } };
  await table.fight('envious', [
    { ...MARA, position: { x: 0, y: 0 }, techniques: [bottle] },
    { ...BRAM, position: { x: 5, y: 0 } },
  ]);
  await table.take('Bottle');
  expect((await saved(table, 'Mara')).techniques).toEqual([{ ...bottle, used: 1 }]);
});

test('a side is beaten when it yields or flees, and a summons is undone', async ({ table }) => {
  const hurt = (...actions) => ({ ...HOLLOW, cues: [{ when: { pool_at_most: 0.9 }, do: actions }] });
  for (const action of [onItself({ neutral: true }), { type: 'leave', actor: '$actor' }]) {
    await table.fight('faded', [AOI, hurt(action)]);
    await table.take('Palm', {}, AOI_HITS);
    await expect(table.winner).toContainText('The fight goes to Party.');
  }
  await table.fight('faded', [AOI, hurt({ type: 'join', combatant: { name: 'Imp', max_hits: 5 } })]);
  await table.take('Deal damage', { Hollow: true, Amount: 40 });
  await expect(table.card('Imp')).toContainText('Monsters');
  await table.logged(() => table.tool('Undo'));
  await expect(table.names).toHaveText(['Aoi', 'Hollow']);
  await expect(table.card('Hollow')).toContainText('waiting');
});

/** Takes what is offered for the players, and has Referee play the monsters, until something is on show. */
async function playUntil(table, sight) {
  const monsters = table.button('Play the monsters');
  for (let steps = 0; steps < 150 && !(await sight.isVisible()); steps++) {
    if (await monsters.isVisible()) await table.logged(() => monsters.click());
    else await table.declare();
    await table.decline();
  }
  await expect(sight).toBeVisible();
}

test('the shrine is played until the boss has called its two helpers', async ({ table }) => {
  await table.start(SHRINE);
  for (let turns = 0; turns < 100 && !(await table.card('Well light 2').isVisible()); turns++) {
    await table.command.fill('pass');
    await table.logged(() => table.command.press('Enter'));
  }
  await expect(table.card('Well light')).toContainText('Hungry Spirits');
  await expect(table.card('The Drowned Abbot')).toContainText('Round 3 fired');
});

test('the mill is played to its end, and nobody harms the miller', async ({ table }) => {
  await table.start(MILL);
  await expect(table.card('The miller')).toContainText('Neutral');
  await playUntil(table, table.winner);
  const miller = await saved(table, 'The miller');
  expect(miller.health).toBe(miller.max_health);
});

test('a player aims at an alias, and is sent no real name, cue or secret', async ({ gm, seated }) => {
  const hex = { type: 'add-effect', target: 'Corvane', effect: { name: 'Doomed', secret: true } };
  const cues = [{ when: { round: 9 }, say: 'A bell tolls.', do: [hex] }];
  const techniques = [{ ...MARA.techniques[0], uses: 3, then: [hex] }];
  const mara = { ...MARA, cues: [...cues, { when: { strikes: true }, do: [hex] }], techniques };
  const effects = [{ name: 'Cursed', lasting: true, secret: true }];
  await gm.fight('envious', [mara, { ...BRAM, name: 'Corvane', max_health: 900, cues, effects }]);
  await gm.take('Deal damage', { Corvane: true, Amount: 1 });
  await gm.edit('Corvane', { 'Known as': 'A hooded figure' });
  const [ana] = await seated(await gm.invite(), { Ana: 'Mara' });
  await expect(ana.names).toHaveText(['Mara', 'A hooded figure']);
  await ana.choose('Bow');
  await expect(ana.option('A hooded figure')).toBeChecked();
  await ana.form.locator('.primary').click();
  await expect(ana.latest).toContainText('A hooded figure');
  await expect(ana.card('Mara')).toContainText('Bow 2 of 3 left');
  await expect(gm.latest).toContainText('Corvane');
  await expect(gm.card('Corvane')).toContainText('Doomed');
  expect(JSON.stringify([ana.wire.replies(), ana.wire.views()])).not.toMatch(/Corvane|Cursed|Doomed|bell tolls|"cues"/);
});

test('players are told of an ambusher who strikes and flees, and of a technique named for a stranger', async ({
  gm,
  seated,
}) => {
  const flees = { when: { strikes: true }, do: [onItself({ unseen: null }), { type: 'leave', actor: '$actor' }] };
  const techniques = [{ name: 'Troll smash', action: { type: 'attack' } }];
  await gm.fight('envious', [
    { name: 'Snag', side: 'Monsters', max_health: 9, dexterity: 9, unseen: true, cues: [flees] },
    { name: 'Troll', side: 'Monsters', max_health: 9, dexterity: 8, alias: 'A figure', techniques },
    { name: 'Mara', side: 'Party', max_health: 900, dexterity: 1 },
  ]);
  const [ana] = await seated(await gm.invite(), { Ana: 'Mara' });
  for (const [command, told] of [
    ['attack mara', /Snag (hits|misses) Mara/],
    ['troll smash mara', /Troll smash: A figure (hits|misses) Mara/],
  ]) {
    await gm.command.fill(command);
    await gm.logged(() => gm.command.press('Enter'));
    await expect(ana.lines.filter({ hasText: told })).toHaveCount(1);
  }
});

test('a duplicate loses what its cue gave it, and keeps what the GM did', async ({ table }) => {
  const rage = { type: 'add-effect', target: 'Bram', effect: { name: 'Enraged', lasting: true } };
  const imp = { name: 'Imp', max_health: 3, position: { x: 1, y: 1 } };
  imp.techniques = [{ name: 'Dart', action: { type: 'attack', weapon: 'ranged', distance: 3 } }];
  const cues = [
    { when: { pool_at_most: 0.9 }, do: [onItself({ skills: { brawl: 6, athletics: 6 } }), rage] },
    { when: { round: 9 }, do: [{ type: 'join', combatant: imp }] },
  ];
  const effects = [{ name: 'Cursed', lasting: true }];
  const bram = { ...BRAM, max_health: 90, skills: { brawl: 2, athletics: 2 }, alias: 'A figure 2', effects, cues };
  await table.fight('envious', [MARA, bram]);
  await table.take('Deal damage', { Bram: true, Amount: 40 });
  await expect(table.card('Bram')).toContainText('Enraged');
  await table.edit('Bram', { Stealth: 4, Athletics: 7 });
  await table.button('Edit Bram').click();
  await table.confirm('Duplicate');
  expect(await saved(table, 'Bram 2')).toMatchObject({
    skills: { brawl: 2, athletics: 7, stealth: 4 },
    alias: 'A figure',
    effects,
    cues: [{ do: [{}, { target: '$actor' }] }, cues[1]],
  });
});

test('a party that is alone with a hostage has not won', async ({ table }) => {
  await table.fight('envious', [MARA, { name: 'Miller', max_health: 6, neutral: true }]);
  await expect(table.up).toContainText('Mara');
  await expect(table.winner).toHaveCount(0);
});
