// The form for one sheet.

import { chip, chipGroup, freshId, h } from '../lib/dom.js';
import { hasOrders, renoted, unnoted } from '../fight/orders.js';
import { USUAL_SIDES, following, poolsOf, revised } from '../fight/sheets.js';
import { schemaOf } from '../service/catalogue.js';
import { formContext } from './context.js';
import { selectField, textField, withBoxes } from './controls.js';
import { objectField } from './fields.js';
import { cueField, techniqueField } from './followups.js';
import { newcomerField } from './newcomer.js';
import { ordersField } from './orders.js';

/** @import { Game } from '../service/catalogue.js' */
/** @import { Context } from './context.js' */
/** @import { Field } from './faults.js' */
/** @import { ObjectField } from './fields.js' */

/** Members that are folded away, except on a sheet that has them. */
const INVENTIONS = ['effects', 'cues', 'orders', 'neutral', 'alias'];

/**
 * @typedef {object} SheetProps
 * @property {string[]} sides
 * @property {Api.Sheet[]} sheets those in the fight
 * @property {Api.Sheet} [saved] the sheet being edited, if the form is given a draft of it
 * @property {() => Promise<Api.Sheet[]>} [models] those that a newcomer can be copied from
 */

/**
 * @param {Game} game
 * @param {JsonObject | undefined} sheet
 * @param {SheetProps} props
 * @returns {ObjectField} it keeps the sheet's id
 */
export function sheetForm(
  game,
  sheet,
  { sides, sheets, saved = /** @type {Api.Sheet} */ (sheet), models = async () => sheets },
) {
  /** @type {Context} */
  const context = {
    ...formContext(game, { sheets }),
    omitWithin: ['actor', 'target', 'targets'],
    own: saved?.id,
    entry: (schema, value) =>
      schema.properties?.then
        ? techniqueField(schema, value, setting)
        : schema.properties?.when && cueField(schema, value, setting),
  };
  /** @param {JsonObject} brought */
  function broughtField(brought) {
    const named = [...new Set([...sides, brought.side ?? []].flat())].map((side) => ({
      value: side,
      text: String(side),
    }));
    const side = selectField({ title: 'Side' }, [{ value: undefined, text: 'The same' }, ...named], brought.side);
    return membersField(brought, context, side);
  }
  const setting = {
    context: { ...context, people: sheets.filter(({ id }) => id !== saved?.id) },
    newcomer: (/** @type {Json} */ value) =>
      newcomerField(game, value, broughtField, models, value === undefined || sheet !== saved),
  };
  const fields = membersField(sheet && unnoted(sheet), { ...context, omit: ['id'] }, sideField(sides, sheet?.side));
  /** The note of its plan is the page's own, and has no field. */
  const read = () => renoted(game, sheet ?? {}, fields.read());
  return {
    ...fields,
    part: (key) => fields.part?.(key === 'id' ? 'name' : key), // an id is made of the name
    read: () => (saved?.id === undefined ? read() : revised(game, saved, read())),
  };
}

/**
 * @param {JsonObject | undefined} sheet
 * @param {Context} context
 * @param {Field} side
 */
function membersField(sheet, context, side) {
  const needs = ['unseen', ...INVENTIONS.filter((key) => sheet?.[key])];
  const orders = hasOrders(context.game) ? ordersField(sheet?.orders, context, side) : undefined;
  const made = { side, ...(orders && { orders }) };
  const fields = objectField(withBoxes(schemaOf(context.game, 'Sheet')), sheet, { ...context, needs }, made);
  const techniques = fields.part?.('techniques');
  if (techniques) orders?.follow(techniques);
  fields.element.classList.add('sheet');
  for (const { pool, max } of poolsOf(context.game)) follow(fields.part?.(pool), fields.part?.(max));
  return fields;
}

/**
 * Where a sheet and its copies are, in any request that adds or changes them. All other sheets have passed already.
 * @param {Field} field
 * @returns {Record<string, Field>}
 */
export const sheetFaults = (field) => ({
  '/action/combatant': field,
  '/action/sheet': field,
  '/script/*/action/combatant': field,
  '/combatants/*': field,
});

/**
 * Has a pool follow its maximum, until the pool itself is typed in.
 * @param {Field | undefined} pool
 * @param {Field | undefined} max
 */
function follow(pool, max) {
  const input = pool?.element.querySelector('input');
  const [held, oldMax] = [pool?.read(), max?.read()];
  if (input) input.placeholder = 'Full';
  if (!input || typeof held !== 'number' || typeof oldMax !== 'number') return;
  const typed = new AbortController();
  input.addEventListener('input', () => typed.abort());
  function update() {
    const now = max?.read();
    if (input && typeof now === 'number') input.value = String(following(Number(held), Number(oldMax), now));
  }
  max?.element.addEventListener('input', update, { signal: typed.signal });
}

/**
 * A side is picked, so that nobody is left on one of their own or on a misspelt one.
 * @param {string[]} sides
 * @param {Json} [value] empty for a new side that has yet to be named
 * @returns {Field}
 */
export function sideField(sides, value) {
  const usual = sides.length < 2 ? USUAL_SIDES.slice(sides.some((side) => side !== USUAL_SIDES[1]) ? 1 : 0) : [];
  const offered = [...new Set([...sides, ...usual, ...(typeof value === 'string' && value ? [value] : [])])];
  const name = freshId();
  const chips = offered.map((side, i) => chip(side, { name, checked: value === undefined ? i === 0 : side === value }));
  const other = textField({ title: 'Name of the new side' }, undefined, false);
  const element = chipGroup('Side', [...chips, chip('A new side', { name, checked: value === '' })]);
  const picked = () => offered[[...element.querySelectorAll('input')].findIndex(({ checked }) => checked)];
  other.element.hidden = value !== '';
  element.addEventListener('input', () => (other.element.hidden = picked() !== undefined));
  element.classList.add('sides');
  element.append(h('div', { class: 'fields' }, other.element));
  const onlyFault = { element: other.element, detail: 'Name the new side, in 100 characters or fewer.' };
  return { element, onlyFault, read: () => picked() ?? other.read() ?? '' };
}
