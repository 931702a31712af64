// How many of a combatant to add.

import { Failure } from '../service/client.js';
import { numberField } from './controls.js';

/** As many as a fight holds. */
const MOST = 200;

/**
 * @param {string} title
 * @param {number} [value]
 */
export function countField(title, value) {
  const field = numberField({ title, type: 'integer', minimum: 0, default: 0 }, value, false);
  field.element.classList.add('count');
  /**
   * @param {string} pointer what to blame
   * @param {number} least
   */
  function count(pointer, least) {
    const typed = field.read() ?? 0;
    if (typeof typed === 'number' && Number.isInteger(typed) && typed >= least && typed <= MOST) return typed;
    throw Failure.of([{ pointer, detail: `Give a whole number from ${least} to ${MOST}.` }]);
  }
  return { ...field, count };
}
