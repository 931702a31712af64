// Gathers the sheets of a fight that has yet to begin.

import { button, chip, fill, h, ignoreDoubleClick, refill } from '../lib/dom.js';
import { plural } from '../lib/words.js';
import { canRest, fightingSides, rested, sideClass } from '../fight/sheets.js';
import { hasPlayers } from '../service/catalogue.js';
import { boardView } from '../views/board.js';
import { reporting } from '../views/notice.js';
import { warningViews } from '../views/remarks.js';
import { groundView } from './ground.js';
import { keepSheets } from './keeping.js';
import { showLibrary } from './library.js';
import { ordersView } from './orders.js';
import { editButton, party } from './roster.js';
import { fight } from './session.js';
import { newSheet } from './sheet.js';
import { importSheets } from './spreadsheet.js';
import { warningsOf } from './warnings.js';

/** @param {HTMLElement} root */
export function renderPrepare(root) {
  const { board } = fight.moment;
  const ready = fightingSides(board).length > 1;
  const readyMade = fight.game.ready.combatants.length > 0 ? ', and ready-made ones' : '';
  const begin = (/** @type {Event} */ event) =>
    ignoreDoubleClick(event) || fight.busy || reporting(() => fight.begin());
  const warnings = warningsOf(fight.sheets.map(asPlayed));
  refill(
    root,
    h('h2', {}, 'Prepare the fight'),
    h('p', { class: 'lead' }, 'Gather everyone first. The turn order is settled when you begin.'),
    h(
      'div',
      { class: 'sources' },
      source('From the library', `Those that you kept${readyMade}.`, showLibrary, 'main'),
      source('New sheet', 'Type one in, and add as many as you need.', newSheet),
      source('From a spreadsheet', 'Paste its cells, or open a CSV file.', importSheets),
    ),
    h(
      'div',
      { class: 'camps' },
      fight.sides.map((side) => camp(side, warnings)),
    ),
    ordersView(),
    board.length > 0 && groundView(),
    h(
      'div',
      { class: 'begin' },
      button('Begin', begin, { class: 'primary', disabled: !ready }),
      h(
        'p',
        { class: 'note' },
        ready
          ? `${plural(board.length, 'combatant')} on ${fight.sides.length} sides.`
          : 'A fight takes two sides that can act.',
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} blurb
 * @param {() => unknown} click
 */
const source = (title, blurb, click, key = title) =>
  h('button', { type: 'button', class: 'scene', click, 'data-key': key }, h('strong', {}, title), h('span', {}, blurb));

/**
 * The players make their own choices, and need no warning that their sheets do not.
 * @param {Api.Sheet} sheet
 */
const asPlayed = (sheet) =>
  hasPlayers(fight.game) && party().some(({ id }) => id === sheet.id) ? { ...sheet, played_by: 'A player' } : sheet;

/**
 * @param {string} side
 * @param {Promise<Api.Warning[]>} warnings everyone's
 */
function camp(side, warnings) {
  const board = fight.moment.board.filter((entry) => entry.side === side);
  const sheets = fight.sheets.filter(({ id }) => board.some((entry) => entry.id === id));
  const people = fight.sheets;
  const cautions = h('div', { class: 'cautions' });
  const isOwn = (/** @type {Api.Warning} */ { id }) => board.some((entry) => entry.id === id);
  warnings.then((all) => fill(cautions, warningViews(all.filter(isOwn), people)));
  /**
   * @param {string} text
   * @param {string} name
   * @param {() => Promise<unknown>} work
   */
  const tool = (text, name, work) =>
    button(text, () => reporting(work), { class: 'small', 'aria-label': name, 'data-key': name });
  return h(
    'div',
    { class: `camp ${sideClass(fight.sides, side)}`, role: 'group', 'aria-label': side },
    h(
      'div',
      { class: 'heading' },
      h('h3', {}, side),
      chip('Players’ side', {
        name: 'players',
        checked: side === fight.audience,
        'aria-label': `Players’ side: ${side}`,
        'data-key': `players ${side}`,
        change: () => reporting(() => fight.setAudience(side)),
      }),
    ),
    boardView(board, {
      sides: fight.sides,
      sheets,
      tools: (entry) => [
        editButton(entry),
        button('×', () => reporting(() => fight.remove([entry.id])), {
          class: 'quiet remove',
          'aria-label': `Remove ${entry.name}`,
        }),
      ],
    }),
    cautions,
    h(
      'div',
      { class: 'buttons' },
      tool('Keep in the library', `Keep in the library: ${side}`, () => keepSheets(sheets, side)),
      canRest(fight.game) && tool('Rest', `Rest ${side}`, async () => fight.edit(await rested(fight.game, sheets))),
    ),
  );
}
