// The labelled controls that forms are made of.

import { freshId, h, prose } from '../lib/dom.js';
import { readNumber } from '../lib/numbers.js';
import { propertyOf } from '../service/catalogue.js';
import { inWords } from './wording.js';

/** @import { Field } from './faults.js' */
/** @typedef {{value: Json, text: string}} Option */

/**
 * @param {Api.Schema} schema gives the label and the hint
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 */
export function labelled({ title, description }, control) {
  control.id = freshId();
  const hint = description ? h('p', { class: 'hint', id: freshId() }, prose(inWords(description))) : undefined;
  if (hint) control.setAttribute('aria-describedby', hint.id);
  const kind = control instanceof HTMLSelectElement ? 'select' : control.type;
  return h(
    'div',
    { class: `field ${kind}` },
    h('label', { for: control.id, title: hint?.textContent }, title),
    control,
    hint,
  );
}

/**
 * @param {Api.Schema} schema
 * @param {Option[]} options
 * @param {Json} value
 * @param {boolean} [required]
 * @returns {Field}
 */
export function selectField(schema, options, value, required = false) {
  const select = h(
    'select',
    { required },
    options.map((option) =>
      h('option', { selected: option.value === value, value: option.value === undefined && '' }, option.text),
    ),
  );
  return { element: labelled(schema, select), read: () => options[select.selectedIndex]?.value };
}

/**
 * @param {Api.Schema} schema
 * @param {boolean} checked
 * @returns {Field}
 */
export function checkboxField(schema, checked) {
  const input = h('input', { type: 'checkbox', checked });
  return { element: labelled(schema, input), read: () => input.checked };
}

/**
 * On a sheet, a yes or no that is left out is a no, so a box can stand for it.
 * @param {Api.Schema} schema
 * @returns {Api.Schema}
 */
export function withBoxes(schema) {
  const members = Object.keys(schema.properties ?? {}).map((key) => {
    const member = propertyOf(schema, key);
    return [key, member.type === 'boolean' ? { default: false, ...member } : member];
  });
  return { ...schema, properties: Object.fromEntries(members) };
}

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {boolean} required
 * @returns {Field}
 */
export function numberField(schema, value, required) {
  // Not `type=number`, which withholds what it cannot read and so would pass it off as a blank.
  const input = h('input', {
    type: 'text',
    inputmode: (schema.minimum ?? -1) >= 0 && (schema.type === 'integer' ? 'numeric' : 'decimal'), // these have no minus
    required,
    autocomplete: 'off',
    placeholder: schema.default?.toString() ?? ' ',
    value: value?.toString(),
  });
  const read = () => readNumber(input.value, schema.type === 'integer') ?? (input.value.trim() || undefined);
  return { element: labelled(schema, input), read };
}

/** @param {Api.Schema} schema */
export const isShare = ({ type, minimum, maximum }) => type === 'number' && minimum === 0 && maximum === 1;

/**
 * Without the noise that binary fractions leave.
 * @param {number} number
 */
const tidy = (number) => Number(number.toPrecision(12));

/**
 * A share from 0 to 1, typed as a percentage.
 * @param {Api.Schema} schema
 * @param {Json} share
 * @param {boolean} required
 * @returns {Field}
 */
export function shareField({ title, description }, share, required) {
  const shown = typeof share === 'number' ? tidy(share * 100) : share;
  const { element, read } = numberField({ title: `${title} (%)`, description, minimum: 0 }, shown, required);
  return {
    element,
    onlyFault: { element, detail: 'Give a number from 0 to 100.' },
    read() {
      const text = read();
      const typed = typeof text === 'string' ? (readNumber(text.replace(/\s*%$/, ''), false) ?? text) : text;
      return typed === shown ? share : typeof typed === 'number' ? tidy(typed / 100) : typed;
    },
  };
}

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {boolean} required
 * @param {string[]} [suggestions]
 * @returns {Field}
 */
export function textField(schema, value, required, suggestions = []) {
  const list =
    suggestions.length > 0 &&
    h(
      'datalist',
      { id: freshId() },
      [...new Set(suggestions)].map((text) => h('option', { value: text })),
    );
  const input = h('input', {
    type: 'text',
    required,
    placeholder: ' ',
    autocomplete: 'off',
    list: list && list.id,
    value: typeof value === 'string' && value,
  });
  const element = labelled(schema, input);
  if (list) element.append(list);
  return { element, read: () => (input.value === value ? value : input.value.trim() || undefined) };
}

/** A switch that shows or hides the hints under every field of its form. */
export function hintSwitch() {
  return h('label', { class: 'hint-switch' }, h('input', { type: 'checkbox' }), 'Explain fields');
}
