// A question of the encounter's, with a button for each answer.

import { button, form, h, ignoreDoubleClick } from '../lib/dom.js';
import { without } from '../lib/json.js';
import { dotted, percent } from '../lib/words.js';
import { setbacksFor } from '../fight/moves.js';
import { nameOf } from '../fight/sheets.js';
import { numberField } from '../forms/controls.js';
import { diceField } from '../forms/dice.js';
import { attempt } from '../forms/faults.js';
import { Failure } from '../service/client.js';
import { oddsInBrief } from './odds.js';

/** @import { Draft, MenuProps } from './menu.js' */

/**
 * The main button is the answer that the sheet would give, and Enter presses it.
 * @param {MenuProps & {draft: Draft}} props
 * @param {string} id whoever is asked
 * @param {Api.Question} question
 */
export function questionView(
  { game, menu, board, draft, send, stopAsking, said, sheets = [] },
  id,
  { kind, label, max = 0 },
) {
  const name = nameOf(board, id);
  const standing = menu.options[menu.suggested ?? 0];
  const open = menu.options.find(({ needs }) => needs?.length);
  const member = open?.needs?.[0] ?? '';
  const key = `answer ${id}`;
  const amount =
    open &&
    numberField({ title: `${open.label}, up to ${max}`, type: 'integer', minimum: 0 }, draft.amounts.get(id), false);
  // A blow that orders have prepared is fired by this question's answer, and would lapse without it.
  const waiting = sheets.filter(({ orders }) => kind === 'trigger' && orders?.prepare);
  const remember = () => draft.amounts.set(id, amount?.read());

  const typed = draft.dice.get(key) ?? new Map();
  const dice = diceField(typed);
  dice.offer(menu.options.flatMap(({ rolls = [] }) => rolls));
  draft.dice.set(key, typed);

  const faults = h('div');
  let sending = false;
  /** @param {() => Promise<unknown>} work */
  async function settle(work) {
    if (sending) return;
    sending = true;
    // The next question may be drawn before the answer is back here, and must start empty.
    draft.amounts.delete(id);
    draft.dice.delete(key);
    if (!(await attempt(element, { [`/action/${member}`]: amount, '/rolls': dice }, faults, work))) {
      remember();
      draft.dice.set(key, typed);
    }
    sending = false;
  }

  /**
   * @param {Api.Option} option
   * @param {JsonObject} [more]
   */
  function answer({ action, rolls = [] }, more) {
    const spare = [...typed.keys()].filter((roll) => !rolls.some(({ name }) => name === roll));
    const thrown = /** @type {JsonObject | undefined} */ (dice.read());
    return send({ ...action, ...more }, thrown && without(thrown, spare));
  }

  /** @param {Api.Option} option */
  function answerTyped(option) {
    const value = amount?.read();
    if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max)
      return answer(option, { [member]: value });
    throw Failure.of([{ pointer: `/action/${member}`, detail: `Give a whole number from 0 to ${max}.` }]);
  }

  /** @param {() => Promise<unknown>} work */
  const once = (work) => (/** @type {Event} */ event) => ignoreDoubleClick(event) || settle(work);

  /** @param {Api.Option} option */
  function answerButton(option) {
    const note = dotted(
      option.refusal?.detail ?? oddsInBrief(option, setbacksFor(game, 'answer')),
      option.win !== undefined && `wins ${percent(option.win)}`,
    );
    const attributes = {
      type: 'button',
      class: option === standing && 'primary',
      'data-key': option === standing && 'main',
      value: JSON.stringify(option.action),
      disabled: !option.allowed,
      click: once(() => answer(option)),
    };
    return h('button', attributes, h('strong', {}, option.label), ' ', note && h('small', {}, note));
  }

  /** @type {HTMLElement} */
  const element = h(
    'div',
    { class: 'question', role: 'group', 'aria-label': `${name} decides` },
    h(
      'fieldset',
      {},
      h('legend', {}, 'Answer'),
      !said?.includes(label) && h('p', {}, label),
      h('div', { class: 'answers' }, menu.options.filter((option) => option !== open).map(answerButton)),
    ),
    open &&
      form(
        () => settle(() => answerTyped(open)),
        { class: 'amount-asked', input: remember },
        amount?.element,
        h('button', { click: ignoreDoubleClick }, 'Apply'),
      ),
    dice.element,
    faults,
    stopAsking &&
      !waiting.some((sheet) => sheet.id === id) &&
      h(
        'p',
        { class: 'buttons note' },
        button(
          `Stop asking ${name} this`,
          once(() => stopAsking(kind, id)),
          { class: 'quiet' },
        ),
        waiting.length === 0 &&
          button(
            'Stop asking anyone this',
            once(() => stopAsking(kind)),
            { class: 'quiet' },
          ),
      ),
  );
  return element;
}

/**
 * Sends an amount that has been typed, or else the main answer. With no question on show it does nothing.
 * @param {Element} root
 */
export function answerInSight(root) {
  const amount = root.querySelector('.question .amount-asked input');
  if (amount instanceof HTMLInputElement && amount.value.trim() !== '') amount.form?.requestSubmit();
  else root.querySelector('.question .primary')?.dispatchEvent(new Event('click'));
}
