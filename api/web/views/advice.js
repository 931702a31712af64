// The options that most often win the fight.

import { h, sized } from '../lib/dom.js';
import { percent, plural } from '../lib/words.js';

const MOST_SHOWN = 4;

/**
 * The best few, and what Referee would do even if that is not among them.
 * @param {Api.Menu} menu with advice
 * @param {(action: Api.Action) => void} pick
 */
export function adviceView({ options, suggested, margin = 0, runs = 0 }, pick) {
  const ranked = options
    .flatMap(({ label, action, win }, i) => (win === undefined ? [] : { label, action, win, own: i === suggested }))
    .sort((a, b) => b.win - a.win || Number(b.own) - Number(a.own))
    .filter(({ own }, i) => own || i < MOST_SHOWN);
  /** @param {(typeof ranked)[number]} option */
  const row = ({ label, action, win, own }) =>
    h(
      'button',
      { type: 'button', click: () => pick(action) },
      h('span', {}, label, own && h('i', {}, ' · Referee’s choice')),
      ' ',
      h('b', {}, percent(win)),
    );
  const luck = plural(Math.max(1, Math.round(margin * 100)), 'point');
  return h(
    'div',
    { class: 'advice', role: 'group', 'aria-label': 'Advice' },
    h(
      'ol',
      {},
      ranked.map((option) => h('li', {}, sized(row(option), option.win))),
    ),
    h(
      'p',
      { class: 'note' },
      `The chance to win, from ${plural(runs, 'fight')} after each option, give or take ${luck}.`,
    ),
  );
}
