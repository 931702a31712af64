// The options that most often win the fight.

import { h, sized } from '../lib/dom.js';
import { percent, plural } from '../lib/words.js';

const MOST_SHOWN = 5;

/**
 * @param {Api.Menu} menu with advice
 * @param {(action: Api.Action) => void} pick
 */
export function adviceView({ options, margin = 0, runs = 0 }, pick) {
  const ranked = options.flatMap(({ win, ...option }) => (win === undefined ? [] : { ...option, win }));
  return h(
    'div',
    { class: 'advice', role: 'group', 'aria-label': 'Advice' },
    h(
      'ol',
      {},
      ranked
        .sort((a, b) => b.win - a.win)
        .slice(0, MOST_SHOWN)
        .map(({ label, action, win }) =>
          h(
            'li',
            {},
            sized(
              h(
                'button',
                { type: 'button', click: () => pick(action) },
                h('span', {}, label),
                ' ',
                h('b', {}, percent(win)),
              ),
              win,
            ),
          ),
        ),
    ),
    h(
      'p',
      { class: 'note' },
      `The chance to win the fight, from ${plural(runs, 'fight')} played out after each option. Give or take ${Math.round(margin * 100)} points.`,
    ),
  );
}
