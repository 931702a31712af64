// What has happened, and what may still be decided about it.

import { button, byId, focusKey, h, refill } from '../lib/dom.js';
import { headline } from '../fight/lines.js';
import { copy, curlButton } from '../views/copy.js';
import { decisionsView } from '../views/decisions.js';
import { logView } from '../views/log.js';
import { fight } from './session.js';

/** @import { Line } from '../fight/lines.js' */

/** @param {HTMLElement} root */
export function renderDecisions(root) {
  const { choices, board, call, log } = fight.moment;
  const deciding = root.contains(document.activeElement);
  // Where Referee played several actions, each decision says which of them it is about.
  const about = (/** @type {number} */ at) => (call?.body.auto ? log.at(at - call.script.length)?.summary : undefined);
  const told = choices.map((choice) => ({ ...choice, about: about(choice.at) }));
  refill(
    root,
    decisionsView(told, board, (choice, value) => fight.decide(choice, value)),
  );
  if (deciding) focusKey(byId('turn'), 'main');
}

/** @param {HTMLElement} root */
export function renderLog(root) {
  const copyLog = () => copy(fight.log.map(headline).join('\n'));
  refill(
    root,
    h(
      'div',
      { class: 'heading' },
      h('h2', {}, 'Log'),
      button('Copy log', copyLog, { class: 'quiet', 'data-key': 'main' }),
    ),
    logView(fight.log, { game: fight.game, sides: fight.sides, tools }),
  );
}

/** @param {Line} line */
function tools(line) {
  const call = fight.callOf(line);
  const seen = line.public;
  const working = [headline(line), ...line.steps.map(({ text }) => text)].join('\n');
  return [
    seen && button('Copy for players', () => copy(headline(seen)), { class: 'quiet' }),
    button('Copy working', () => copy(working), { class: 'quiet' }),
    call && curlButton(() => call),
  ];
}
