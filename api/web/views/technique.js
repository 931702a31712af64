// An action's parameters in words.

import { isObject } from '../lib/json.js';
import { dotted, label } from '../lib/words.js';
import { actionInfo, actionSchema, propertyOf, resolve } from '../service/catalogue.js';

/** @import { Game } from '../service/catalogue.js' */

/**
 * Its title, and each parameter that is set.
 * @param {Game} game
 * @param {Api.Action} action
 */
export const describe = (game, { type, ...parameters }) =>
  dotted(actionInfo(game, type)?.title, ...members(actionSchema(game, type), parameters));

/**
 * @param {Api.Schema} schema
 * @param {JsonObject} object
 * @returns {string[]}
 */
const members = (schema, object) =>
  Object.entries(object).flatMap(([key, value]) => {
    const member = propertyOf(schema, key);
    const title = member.title ?? label(key);
    if (value === undefined || value === member.default) return [];
    return value === true ? title : `${title}: ${told(member, value)}`;
  });

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 * @returns {string}
 */
function told(schema, value) {
  if (Array.isArray(value)) return value.map((item) => told(resolve(schema.items ?? {}), item)).join(', ');
  if (!isObject(value))
    return value === false ? 'no' : schema.enum ? String(value).replaceAll('_', ' ') : String(value);
  const { name, ...rest } = value;
  const details = members(schema, rest).join(', ').replaceAll(':', '');
  return name === undefined ? details : `${name}${details && ` (${details})`}`;
}
