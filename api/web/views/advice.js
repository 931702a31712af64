// The options that most often win the fight.

import { h, sized } from '../lib/dom.js';
import { percent, plural } from '../lib/words.js';
import { remarksOf } from './remarks.js';

/** @typedef {Api.Menu & {shrewd?: string, overBudget?: boolean}} Advised with the side that played shrewdly, or why none did */

const MOST_SHOWN = 4;

/**
 * The best few, and what Referee would do even if that is not among them.
 * @param {Advised} menu
 * @param {Api.BoardEntry[]} board
 * @param {(action: Api.Action) => void} pick
 */
export function adviceView({ options, suggested, margin = 0, runs = 0, shrewd, overBudget, plan_words }, board, pick) {
  const ranked = options
    .flatMap(({ label, action, win }, i) => (win === undefined ? [] : { label, action, win, own: i === suggested }))
    .sort((a, b) => (percent(a.win) === percent(b.win) && Number(b.own) - Number(a.own)) || b.win - a.win)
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
  const assumed =
    shrewd === undefined
      ? [
          `It assumes that everyone then plays plainly, by their sheets${overBudget ? ', as shrewd play is over budget' : ''}.`,
        ]
      : [`It assumes that ${shrewd} then plays shrewdly.`, ...remarksOf(plan_words, board)];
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
      `The chance to win, from ${plural(runs, 'fight')} after each option, give or take ${luck}. ${assumed.join(' ')}`,
    ),
  );
}
