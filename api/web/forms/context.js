// What the forms know of the fight.

import { asList, asObject } from '../lib/json.js';
import { resolve, schemaOf } from '../service/catalogue.js';

/** @import { Game } from '../service/catalogue.js' */

/**
 * @typedef {object} Context
 * @property {{id: string, name: string}[]} people those whom an id may name
 * @property {Api.ActionInfo[]} actions
 * @property {Map<string, string[]>} suggestions for text, by the name of its schema
 * @property {string[]} [techniques] the names of the actor's
 * @property {string[]} [omit] members that the form leaves to its caller
 * @property {string[]} omitWithin the same, for an action inside the form
 * @property {string[]} [needs] members that are in sight, however seldom they are wanted
 * @property {boolean} [terse] all other members are folded away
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
  const techniques = sheets.find(({ id }) => id === actor)?.techniques?.map(({ name }) => name);
  return { people, actions: game.actions, suggestions, techniques, omit, omitWithin: ['actor'] };
}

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
