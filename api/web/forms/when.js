// What fires a cue: one condition from a list, and its number.

import { h } from '../lib/dom.js';
import { asObject } from '../lib/json.js';
import { vitalOf } from '../fight/sheets.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';
import { numberField, selectField, shareField } from './controls.js';

/** @import { Game } from '../service/catalogue.js' */
/** @import { Field } from './faults.js' */

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Game} game
 * @returns {Field}
 */
export function whenField(schema, value, game) {
  const given = asObject(value);
  const hurt = { title: `${vitalOf(game)} at most`, description: '50 is half, and 0 is a fall.' };
  const number = (/** @type {string} */ key, /** @type {number | undefined} */ usual) =>
    numberField(propertyOf(schema, key), given[key] ?? usual, usual !== undefined);
  // A game whose turns count something finer than rounds can wait for that too.
  const finer = Object.keys(schema.properties ?? {}).filter(
    (key) => key !== 'round' && schemaOf(game, 'Turn').properties?.[key],
  );
  /** @type {{value: string, text: string, fields: Record<string, Field>}[]} */
  const conditions = [
    {
      value: 'pool_at_most',
      text: 'It is hurt',
      fields: { pool_at_most: shareField(hurt, given.pool_at_most ?? 0.5, true) },
    },
    {
      value: 'round',
      text: 'A round begins',
      fields: { round: number('round', 1), ...Object.fromEntries(finer.map((key) => [key, number(key, undefined)])) },
    },
    { value: 'allies_down', text: 'Its allies fall', fields: { allies_down: number('allies_down', 1) } },
    { value: 'strikes', text: 'It first strikes', fields: {} },
  ];
  const kind = selectField({ title: schema.title }, conditions, conditions.find(({ value }) => value in given)?.value);
  const chosen = () => conditions.find(({ value }) => value === kind.read()) ?? conditions[0];
  const all = conditions.flatMap(({ fields }) => Object.values(fields));
  function follow() {
    for (const field of all) field.element.hidden = !Object.values(chosen().fields).includes(field);
  }
  follow();
  function read() {
    const { value: key, fields } = chosen();
    const numbers = Object.entries(fields).map(([name, field]) => [name, field.read()]);
    // Its own number is sent even if blank, so that the service asks for that.
    return { [key]: key in fields ? '' : true, ...Object.fromEntries(numbers.filter(([, own]) => own !== undefined)) };
  }
  const elements = [kind, ...all].map(({ element }) => element);
  return {
    element: h('div', { class: 'fields roomy', input: follow }, elements),
    read,
    part: (key) => chosen().fields[key],
  };
}
