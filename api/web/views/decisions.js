// What may still be decided after the roll.

import { button, form, h } from '../lib/dom.js';
import { nameOf } from '../fight/sheets.js';
import { numberField } from '../forms/controls.js';
import { attempt } from '../forms/faults.js';
import { Failure } from '../service/client.js';

/**
 * @template {Api.Choice & {settled?: boolean, about?: string}} Choice
 * @param {Choice[]} choices `about` is the summary of the action in question
 * @param {{id: string, name: string, down?: boolean}[]} board
 * @param {(choice: Choice, value: Json) => Promise<unknown>} decide undefined lets it stand
 */
export const decisionsView = (choices, board, decide) =>
  h(
    'div',
    { class: 'decisions' },
    choices.map((choice) => decisionForm(choice, board, (value) => decide(choice, value))),
  );

/**
 * @param {Api.Choice & {settled?: boolean, about?: string}} choice
 * @param {{id: string, name: string, down?: boolean}[]} board
 * @param {(value: Json) => Promise<unknown>} decide
 */
function decisionForm({ id, label, chosen, min = 0, max = 0, options, settled, about }, board, decide) {
  const name = nameOf(board, id);
  const amount = options
    ? undefined
    : numberField(
        { title: `${label}, up to ${max}`, type: 'integer', minimum: min },
        chosen === min ? max : chosen,
        true,
      );
  /** @param {() => Json} value */
  const send = (value) => attempt(element, { '/amount': amount }, element, async () => decide(value()));

  function typed() {
    const value = amount?.read();
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
    throw Failure.of([{ pointer: '/amount', detail: `Give a whole number from ${min} to ${max}.` }]);
  }
  const pending = !settled && board.some((one) => one.id === id && one.down);

  /** @type {HTMLFormElement} */
  const element = form(
    () => send(typed),
    { class: 'decision', 'aria-label': `${name} decides` },
    h(
      'p',
      {},
      h('strong', {}, settled ? `${name} has decided, and may change it.` : `${name} may still decide.`),
      ' ',
      about ?? 'The dice stay the same.',
    ),
    h(
      'div',
      { class: 'buttons' },
      amount
        ? [amount.element, h('button', {}, 'Apply'), chosen !== min && button('None', () => send(() => min))]
        : [
            h('span', { class: 'note' }, label),
            ...(options ?? []).map(({ value, label }) =>
              button(label, () => send(() => (value === chosen ? undefined : value)), {
                'aria-pressed': String(value === chosen),
              }),
            ),
          ],
      pending && button('Let it stand', () => send(() => undefined), { class: 'quiet' }),
    ),
  );
  return element;
}
