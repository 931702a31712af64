// Lets the GM say what a column is, where the import does not know its heading.

import { h } from '../lib/dom.js';
import { label, literally } from '../lib/words.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';
import { selectField } from './controls.js';

/** @import { Game } from '../service/catalogue.js' */

/** An id is made of the name, and `opened` is Referee's to set. A column of the others is read only if its cells are written as such. */
const UNOFFERED = ['id', 'effects', 'cues', 'opened'];

/**
 * Matches each cell of a table that holds just this text.
 * @param {string} text
 */
export const cellsOf = (text) =>
  new RegExp(
    `(?<=(?:^|[\\t,;])"? *)${literally(text).replaceAll('"', '"+').replace(/\s+/g, '[^\\S\\t]+')}(?= *"?(?:$|[\\t,;]))`,
    'gm',
  );

/**
 * Headings are the first row or the first column. A cell elsewhere may hold the same text, and stays as it is.
 * @param {string} table
 * @param {string} heading
 * @param {string} meant
 */
function withHeading(table, heading, meant) {
  const cells = [...table.matchAll(cellsOf(heading))];
  const isAtEdge = (/** @type {RegExpExecArray} */ { index }) => /^\s*.*$|[\r\n]"? *$/.test(table.slice(0, index));
  const cell = cells.find(isAtEdge) ?? cells.at(0);
  return cell ? table.slice(0, cell.index) + meant + table.slice(cell.index + cell[0].length) : table;
}

/**
 * The headings that name a number, a word or a tick on a sheet.
 * @param {Api.Schema} schema
 * @returns {string[]}
 */
const headingsOf = (schema, within = false) =>
  Object.keys(schema.properties ?? {}).flatMap((key) => {
    const member = propertyOf(schema, key);
    // The import takes an order only by its full heading, as "Target" may head a GM's own notes.
    if (key === 'orders') return headingsOf(member, true).map((order) => `Orders: ${order.toLowerCase()}`);
    if (member.properties) return within || member.required ? [] : headingsOf(member, true);
    return UNOFFERED.includes(key) ? [] : label(key);
  });

/**
 * @param {Game} game
 * @param {{heading: string, like?: string}[]} unknown each with the heading that it resembles
 * @param {string[]} usual the headings of the game's template
 */
export function columnsField(game, unknown, usual) {
  const byCase = [...headingsOf(schemaOf(game, 'Sheet')), ...usual].map((text) => [text.toLowerCase(), text]);
  const known = [...new Map(/** @type {[string, string][]} */ (byCase)).values()].sort();
  const fields = unknown.map(({ heading, like }) => {
    const options = [...new Set([...(like ? [like] : []), ...known])].map((text) => ({ value: text, text }));
    const field = selectField({ title: heading }, [{ value: undefined, text: 'Leave it out' }, ...options], undefined);
    if (like) field.element.append(h('p', { class: 'note' }, `It looks like ${like}.`));
    return { heading, field };
  });
  return {
    element: h(
      'fieldset',
      { class: 'unknown', hidden: unknown.length === 0 },
      h('legend', {}, 'Headings that Referee does not know'),
      h(
        'div',
        { class: 'fields' },
        fields.map(({ field }) => field.element),
      ),
    ),
    /** @param {string} table */
    reheaded: (table) =>
      fields.reduce((text, { heading, field }) => {
        const meant = field.read();
        return meant === undefined ? text : withHeading(text, heading, String(meant));
      }, table),
  };
}
