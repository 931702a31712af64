// Picks combatants from the library and from the ready-made ones.

import { button, chip, chipGroup, h, refill } from '../lib/dom.js';
import { chooseFile } from '../lib/download.js';
import { dotted, matches } from '../lib/words.js';
import { isNamesake } from '../fight/library.js';
import { portable } from '../fight/inventions.js';
import { USUAL_SIDES, canRest, rested, summaryOf } from '../fight/sheets.js';
import { checkboxField, selectField } from '../forms/controls.js';
import { countField } from '../forms/count.js';
import { attempt } from '../forms/faults.js';
import { hasUnseen } from '../service/catalogue.js';
import { Failure } from '../service/client.js';
import { formDialog } from '../views/dialog.js';
import { JSON_FILES, openFile, saveLibrary, warnIfUnkept } from './keeping.js';
import { fight, library } from './session.js';
import { editKept, join, newSheet } from './sheet.js';
import { importSheets } from './spreadsheet.js';

/** @typedef {{sheet: Api.Sheet, kept: boolean, field: ReturnType<typeof countField>, element: HTMLElement}} Row */

export async function showLibrary() {
  const { game } = fight;
  /** @type {Row[]} */
  let rows = [];
  let fresh = true;
  const shelves = h('div', { class: 'shelves' });
  const status = h('div', { class: 'note', role: 'status' });
  const search = h('input', {
    type: 'search',
    'aria-label': 'Find a sheet',
    placeholder: 'Find a sheet',
    input: filter,
  });
  const sides = [...new Set([...fight.sides, ...USUAL_SIDES])].map((side) => ({ value: side, text: side }));
  const side = selectField({ title: 'Side' }, [{ value: undefined, text: 'As listed' }, ...sides], undefined);

  const unseen = hasUnseen(game) ? checkboxField({ title: 'Add as unseen' }, false) : undefined;

  const isFound = (/** @type {Row} */ { sheet }) => matches(`${sheet.name} ${sheet.side}`, search.value);

  /** Whoever has a count stays in sight, so that nobody joins from out of it. */
  function filter() {
    for (const row of rows) row.element.hidden = !isFound(row) && !row.field.read();
  }

  /** @param {() => Promise<unknown>} work changes the library */
  const changing = (work) => attempt(status, {}, status, () => work().finally(warnIfUnkept).then(draw));

  /** @param {Api.Sheet} old */
  const forget = (old) => library.keep(game.id, [], `${old.name} is out of the library.`, { old });

  /**
   * An edited sheet keeps its count, under whatever name.
   * @param {Row} row
   */
  const edit = (row) => editKept(row.sheet, (sheet) => (row.sheet = sheet)).addEventListener('close', draw);

  /**
   * @param {Api.Sheet} sheet
   * @param {boolean} kept
   * @returns {Row}
   */
  function rowOf(sheet, kept) {
    const before = rows.find((row) => row.kept === kept && isNamesake(row.sheet, sheet) && row.sheet.id === sheet.id);
    const field = countField(`How many: ${sheet.name}`, before?.field.read());
    const tool = (/** @type {string} */ text, /** @type {() => unknown} */ click) =>
      button(text, click, {
        class: 'quiet',
        'aria-label': `${text} ${sheet.name}`,
        'data-key': `${text} ${sheet.name}`,
      });
    const element = h(
      'li',
      {},
      h('div', { class: 'who' }, h('strong', {}, sheet.name), h('span', { class: 'note' }, summaryOf(game, sheet))),
      kept && [tool('Edit', () => edit(row)), tool('Forget', () => changing(() => forget(sheet)))],
      field.element,
      button('+', () => field.set((Number(field.read()) || 0) + 1), { 'aria-label': `One more ${sheet.name}` }),
    );
    /** @type {Row} */
    const row = { sheet, kept, field, element };
    return row;
  }

  async function draw() {
    const { sheets } = await library.shelf(game.id);
    const change = await library.lastChange(game.id);
    const undo = () => changing(() => library.undo(game.id));
    refill(status, change && [`${change.told} `, button('Undo that', undo, { class: 'quiet', 'data-key': 'main' })]);
    rows = [...sheets.map((sheet) => rowOf(sheet, true)), ...game.ready.combatants.map((sheet) => rowOf(sheet, false))];
    const groups = Map.groupBy(rows, ({ sheet, kept }) => dotted(sheet.side, !kept && 'ready-made'));
    refill(
      shelves,
      sheets.length === 0 &&
        h('p', { class: 'note' }, 'Sheets that you keep will be here, from one evening to the next.'),
      [...groups].map(([title, own]) => shelfView(title, own, isFound)),
    );
    filter();
  }

  async function add() {
    const wanted = rows
      .map((row, i) => ({ ...row, count: row.field.count(`/rows/${i}`, 0) }))
      .filter(({ count }) => count > 0);
    if (wanted.length === 0) throw new Failure('Say how many of whom, with + or by typing a number.');
    const chosen = wanted.map(({ sheet }, i) => ({
      ...portable(sheet),
      id: String(i),
      side: String(side.read() ?? sheet.side),
    }));
    const tired = fresh ? chosen.filter((_, i) => wanted[i].kept) : [];
    const refreshed = await rested(game, tired);
    const batch = chosen.map((sheet, i) => ({
      sheet: {
        ...(refreshed.find(({ id }) => id === sheet.id) ?? sheet),
        id: wanted[i].sheet.id, // by which the others' orders know it
        ...(unseen?.read() === true && { unseen: true }),
      },
      count: wanted[i].count,
    }));
    await join(batch);
  }

  /**
   * @param {string} text
   * @param {() => unknown} open
   */
  const instead = (text, open) => button(text, () => (dialog.close(), open()), { class: 'small' });
  await draw();
  const dialog = formDialog(
    'Library',
    [
      h(
        'div',
        { class: 'buttons' },
        instead('New sheet', newSheet),
        instead('From a spreadsheet', importSheets),
        button('Save to a file', () => saveLibrary(game.id), { class: 'quiet aside' }),
        button('Open a file', () => chooseFile(JSON_FILES, (file) => changing(() => openFile(file))), {
          class: 'quiet',
        }),
      ),
      h('div', { class: 'finder' }, search, unseen?.element),
      status,
      shelves,
    ],
    () => Object.fromEntries(rows.map(({ field }, i) => [`/rows/${i}`, field])),
    [{ text: 'Add to the fight', work: add }],
    [
      h(
        'div',
        { class: 'terms' },
        canRest(game) &&
          chipGroup('They come', [
            chip('Rested', { name: 'rest', checked: true, change: () => (fresh = true) }),
            chip('As they were', { name: 'rest', change: () => (fresh = false) }),
          ]),
        side.element,
      ),
    ],
  );
}

/**
 * @param {string} title
 * @param {Row[]} rows
 * @param {(row: Row) => boolean} isFound
 */
const shelfView = (title, rows, isFound) =>
  h(
    'div',
    { class: 'shelf', role: 'group', 'aria-label': title },
    h(
      'div',
      { class: 'heading' },
      h('h3', {}, title),
      button('One of each', () => rows.filter(isFound).forEach(({ field }) => field.set(1)), { class: 'small' }),
    ),
    h(
      'ul',
      {},
      rows.map(({ element }) => element),
    ),
  );
