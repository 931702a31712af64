// The column of combatants during a fight.

import { button, h, refill } from '../lib/dom.js';
import { boardView } from '../views/board.js';
import { reporting } from '../views/notice.js';
import { keepSheets } from './keeping.js';
import { showLibrary } from './library.js';
import { ordersView } from './orders.js';
import { fight } from './session.js';
import { editSheet } from './sheet.js';

/** @param {HTMLElement} root */
export function renderRoster(root) {
  const { board, encounter } = fight.moment;
  refill(
    root,
    h(
      'div',
      { class: 'heading' },
      h('h2', {}, 'Turn order'),
      button('Add', showLibrary, { class: 'small', 'aria-label': 'Add a combatant', 'data-key': 'main' }),
    ),
    boardView(board, { sides: fight.sides, sheets: fight.sheets, before: fight.before, tools: editButton }),
    ordersView(),
    h(
      'div',
      { class: 'errands' },
      keepButton('quiet'),
      board.length > 0 &&
        button('Restart turn order, keeping wounds', () => reporting(() => fight.begin()), {
          class: 'quiet',
          disabled: encounter.pending !== undefined, // the waiting action would be lost
          'data-key': 'restart',
        }),
    ),
  );
  // A long list scrolls by itself, and follows the turn.
  const up = root.querySelector('[aria-current]');
  if (up instanceof HTMLElement)
    root.scrollTop = up.offsetTop + up.offsetHeight > root.clientHeight ? up.offsetTop - up.offsetHeight : 0;
}

/** @param {Api.BoardEntry} entry */
export const editButton = ({ id, name }) =>
  button('Edit', () => editSheet(id), { class: 'quiet', 'aria-label': `Edit ${name}`, 'data-key': `edit ${id}` });

/** The sheets of the players' side. */
export function party() {
  const { audience } = fight;
  return fight.sheets.filter(({ id }) =>
    fight.moment.board.some((entry) => entry.id === id && entry.side === audience),
  );
}

/** @param {string} kind */
export function keepButton(kind) {
  const { audience } = fight;
  const keep = () => reporting(() => keepSheets(party(), String(audience)));
  return audience !== undefined && button(`Keep ${audience} in the library`, keep, { class: kind, 'data-key': 'keep' });
}
