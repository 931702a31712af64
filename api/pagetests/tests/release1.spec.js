import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';

const stored = (name) => readFileSync(new URL(`../testdata/release1/${name}.json`, import.meta.url), 'utf8');
const less = (object, ...keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

/** The fight, its log and every habit are in what the page now saves. */
async function expectWhole(table, { encounter, habits, log }) {
  const saved = JSON.parse(await table.save());
  const combatants = saved.encounter.combatants.map((sheet) => less(sheet, 'techniques'));
  expect({ ...saved.encounter, combatants }).toEqual(encounter);
  expect(saved.log.map(({ summary }) => summary).slice(0, log.length)).toEqual(log);
  for (const { id, techniques } of saved.encounter.combatants)
    expect(
      techniques.map(({ action }) => action),
      id,
    ).toEqual(habits[id].map((habit) => less(habit, 'target', 'targets')));
  return saved;
}

for (const [game, up, technique] of [
  ['faded', 'Rin Kagemori', 'Attack (melee weapon)'],
  ['envious', 'Brannoch', 'Attack (close)'],
]) {
  test(`release 1’s file of ${game} opens whole, and plays on`, async ({ table, page }) => {
    const file = stored(`${game}-page-file`);
    await page.goto('/');
    await table.open('old.json', file);
    await expect(table.up).toHaveText(`${up} is up`);
    await expectWhole(table, JSON.parse(file));
    await table.take(technique);
  });

  test(`release 1’s journal of ${game} opens whole, with its working and its undo`, async ({ table, page }) => {
    const journal = stored(`${game}-page-journal`);
    const entries = JSON.parse(journal);
    await page.addInitScript((text) => localStorage.setItem('referee.journal.1', text), journal);
    await page.goto('/');
    await expect(table.up).toHaveText(`${up} is up`);
    const asOf = (count) => ({
      ...entries[count - 1],
      encounter: entries[count - 1].result.encounter,
      log: entries.slice(0, count).map(({ result }) => result.summary),
    });
    const { log } = await expectWhole(table, asOf(entries.length));
    expect(log.map(({ steps }) => steps)).toEqual(entries.map(({ result }) => result.steps));

    await table.logged(() => table.tool('Undo'));
    await page.reload(); // what has happened since is not traded for the old journal
    await expect(table.lines).toHaveCount(entries.length - 1);
    await expectWhole(table, asOf(entries.length - 1));
  });
}

test('habits that no technique can hold are passed over', async ({ table, page }) => {
  const file = JSON.parse(stored('envious-page-file'));
  file.habits.Brannoch = [
    { type: 'end-turn' },
    { type: 'hide' },
    { type: 'prepare', trigger: 'he runs', action: { type: 'attack' } },
    { type: 'trigger', index: 0 },
    { type: 'cast', status: 'fire', harm: true, targets: ['Bog Troll'] },
    { type: 'attack', weapon: 'spoon' },
    'nonsense',
  ];
  await page.goto('/');
  await table.open('old.json', JSON.stringify(file));
  await expect(table.turn.locator('.chip.technique')).toHaveText(['Cast a spell (fire)']);
});
