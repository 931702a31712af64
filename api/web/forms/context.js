// What the forms know of the fight.

import { asList, asObject } from '../lib/json.js';
import { propertyOf, resolve, schemaOf } from '../service/catalogue.js';

/** @import { Game } from '../service/catalogue.js' */
/** @import { Field } from './faults.js' */

/**
 * @typedef {object} Context
 * @property {Game} game
 * @property {{id: string, name: string, side?: string}[]} people those whom an id may name
 * @property {Map<string, string[]>} suggestions for text, by the name of its schema
 * @property {Api.Sheet} [actor]
 * @property {string[]} [rolls] the names of those of the action in hand
 * @property {string[]} [techniques] the names of the actor's
 * @property {string[]} [omit] members that the form leaves to its caller
 * @property {string[]} omitWithin the same, for an action inside the form
 * @property {string[]} [needs] members that are in sight, however seldom they are wanted
 * @property {boolean} [terse] all other members are folded away
 * @property {string} [own] the id of the sheet that the form is for
 * @property {(schema: Api.Schema, value: Json) => Field | undefined} [entry] the caller's own field for an entry of a list
 */

/**
 * @param {Game} game
 * @param {{people?: Context['people'], sheets?: Api.Sheet[], actor?: string, rolls?: string[], omit?: string[]}} known
 * @returns {Context}
 */
export function formContext(game, { sheets = [], people = sheets, actor, rolls = [], omit }) {
  const suggestions = new Map([['RollName', rolls]]);
  for (const sheet of sheets) gather(schemaOf(game, 'Sheet'), sheet, suggestions);
  suggestions.delete('Name');
  const own = sheets.find(({ id }) => id === actor);
  const techniques = own?.techniques?.map(({ name }) => name);
  return { game, people, suggestions, actor: own, rolls, techniques, omit, omitWithin: ['actor'] };
}

/**
 * A field's schema, with only the values that can work here where those are known.
 * @param {Api.Schema} schema
 * @param {Json} value is offered in any case, so that a form never changes what it was given
 * @param {Context} context
 * @returns {Api.Schema}
 */
export function narrowed(schema, value, { actor, rolls = [] }) {
  const scores = asObject(actor?.[schema['x-scored-in'] ?? '']);
  // A roll that is numbered for each target can be picked by its plain name, if it has one.
  const plain = rolls.filter((name) => !name.endsWith('_<n>') || !rolls.includes(name.replace('_<n>', '')));
  const open =
    schema.name === 'RollName' && plain.every((name) => !name.includes('<'))
      ? plain
      : (schema.enum ?? []).filter((name) => Number(scores[name]) > 0);
  if (open.length === 0) return schema;
  return { ...schema, enum: typeof value === 'string' && !open.includes(value) ? [...open, value] : open };
}

/**
 * Whether a member applies, given the members beside it.
 * @param {Api.Schema} member
 * @param {Api.Schema} schema of the object
 * @param {(key: string) => Json} valueOf
 */
export const applies = (member, schema, valueOf) =>
  Object.entries(member['x-only-with'] ?? {}).every(
    ([key, values]) => !schema.properties?.[key] || values.includes(valueOf(key) ?? propertyOf(schema, key).default),
  );

/**
 * Whatever text is on a sheet is suggested wherever text of that kind is asked for.
 * @param {Api.Schema} reference
 * @param {Json} value
 * @param {Context['suggestions']} found
 */
function gather(reference, value, found) {
  const { name, items, properties } = resolve(reference);
  if (typeof value === 'string' && name) found.set(name, [...(found.get(name) ?? []), value]);
  if (items) for (const item of asList(value)) gather(items, item, found);
  if (properties)
    for (const [key, member] of Object.entries(asObject(value))) gather(properties[key] ?? {}, member, found);
}
