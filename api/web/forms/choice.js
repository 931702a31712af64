// A choice among cards, each with its chance or why it is refused.

import { freshId, h } from '../lib/dom.js';

/**
 * @template Value
 * @typedef {object} Card
 * @property {Value} value
 * @property {string} text
 * @property {string} [note]
 * @property {string} [win] the chance that it wins the fight
 * @property {string} [class]
 */

/**
 * @template Value
 * @param {string} legend
 * @param {Card<Value>[]} cards
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function cardsView(legend, cards, chosen, choose) {
  const name = freshId();
  /** @param {Card<Value>} card */
  function view({ value, text, note, win, class: kind = '' }) {
    const id = freshId();
    const input = h('input', {
      type: 'radio',
      name,
      checked: value === chosen,
      'aria-label': text,
      'aria-describedby': id,
      'data-key': `${legend} ${text}`,
      input: () => choose(value),
    });
    const notes = h(
      'span',
      { id, class: 'notes' },
      note && h('small', {}, note),
      ' ',
      win && h('small', { class: 'win' }, win),
    );
    return h('label', { class: `option ${kind}` }, input, h('strong', {}, text), notes);
  }
  return h('fieldset', { class: 'choice' }, h('legend', {}, legend), h('div', { class: 'options' }, cards.map(view)));
}
