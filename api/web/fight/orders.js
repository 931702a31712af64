// A sheet's orders, and the plans that Referee finds for it.
//
// A plan that is put on a sheet is also noted in the sheet's `meta`. So it goes wherever the sheet does, into Undo, a
// file or a copy, and can be taken off again without what the GM gave.

import { asList, asObject, isObject, parse, patched, same, without } from '../lib/json.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';

/** @import { Game } from '../service/catalogue.js' */

/**
 * @typedef {object} Noted
 * @property {JsonObject} plan
 * @property {string} words go on from the name of whoever has it
 * @property {true} [blank] the sheet had `orders` of its own, with none in them
 */

/** A note is cut into entries of `meta` that begin with this, each as long as one may be. */
const NOTE = 'referee.plan.';
const PIECES = /.{1,500}/gsu;

/** @param {Game} game */
export const hasOrders = (game) => schemaOf(game, 'Sheet').properties?.orders !== undefined;

/** @param {Game} game */
export const ordersSchema = (game) => propertyOf(schemaOf(game, 'Sheet'), 'orders');

/**
 * The orders that name a combatant, or else a technique.
 * @param {Game} game
 * @param {'x-combatant' | 'x-technique'} mark
 */
export function ordersNaming(game, mark) {
  const schema = ordersSchema(game);
  return Object.keys(schema.properties ?? {}).filter((key) => propertyOf(schema, key)[mark]);
}

/**
 * Technique names match whatever their case and outer spaces.
 * @param {Json} a
 * @param {Json} b
 */
export const isSameName = (a, b) =>
  typeof a === 'string' && typeof b === 'string' && a.trim().toLowerCase() === b.trim().toLowerCase();

/**
 * The entries of a sheet's `meta` that note its plan.
 * @param {JsonObject | undefined} sheet
 * @returns {JsonObject}
 */
const noteOn = (sheet) =>
  Object.fromEntries(Object.entries(asObject(sheet?.meta)).filter(([key]) => key.startsWith(NOTE)));

/**
 * @param {JsonObject} sheet
 * @returns {Noted | undefined} a plan is empty where nothing did better than plain play
 */
export function planOn(sheet) {
  const pieces = Object.entries(noteOn(sheet)).sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  if (pieces.length === 0) return undefined;
  const { plan, words, blank } = asObject(parse(pieces.map(([, piece]) => piece).join('')));
  return { plan: asObject(plan), words: typeof words === 'string' ? words : '', blank: blank === true || undefined };
}

/**
 * @template {JsonObject} Sheet
 * @param {Sheet} sheet
 * @param {Noted} noted
 */
function withNote(sheet, noted) {
  const pieces = JSON.stringify(noted).match(PIECES) ?? [];
  const meta = Object.fromEntries(pieces.map((piece, i) => [`${NOTE}${i + 1}`, piece]));
  return patched(sheet, { meta });
}

/**
 * @param {Api.Sheet} sheet one with no plan
 * @param {Noted} noted
 */
export const planned = (sheet, noted) =>
  withNote(patched(sheet, noted.plan), { ...noted, blank: same(sheet.orders, {}) || undefined });

/**
 * Gives an edited sheet its note back. An order that has only followed its technique to a new name is still the plan's.
 * @param {Game} game
 * @param {JsonObject} before
 * @param {JsonObject} after with no note
 */
export function renoted(game, before, after) {
  let noted = planOn(before);
  if (!noted) return after;
  const has = (/** @type {JsonObject} */ sheet, /** @type {Json} */ name) =>
    asList(sheet.techniques).some((technique) => isSameName(asObject(technique).name, name));
  for (const key of ordersNaming(game, 'x-technique')) {
    /** @type {Json[]} */
    const [found, was, now] = [noted.plan, before, after].map(({ orders }) => asObject(orders)[key]);
    if (typeof now !== 'string' || typeof was !== 'string' || was !== found || has(after, was) || has(before, now))
      continue;
    noted = {
      ...noted,
      plan: patched(noted.plan, { orders: { [key]: now } }),
      words: noted.words.replaceAll(was, () => now),
    };
  }
  return withNote(after, noted);
}

/**
 * @param {JsonObject} object
 * @param {JsonObject} patch
 * @returns {JsonObject} without the values that are still the patch's, or any group that this leaves empty
 */
function less(object, patch) {
  const members = Object.entries(object).flatMap(([key, value]) => {
    const part = Object.hasOwn(patch, key) ? patch[key] : undefined;
    if (!isObject(part) || !isObject(value)) return same(part, value) ? [] : [[key, value]];
    const rest = less(value, part);
    return same(rest, {}) ? [] : [[key, rest]];
  });
  return Object.fromEntries(members);
}

/**
 * @template {JsonObject} Sheet
 * @param {Sheet} sheet
 */
export const unnoted = (sheet) => /** @type {Sheet} */ (planOn(sheet) ? less(sheet, { meta: noteOn(sheet) }) : sheet);

/**
 * A sheet without its plan. A plan sets only what a sheet leaves out, so whatever differs from it is the GM's.
 * @param {Api.Sheet} sheet
 */
export function unplanned(sheet) {
  const noted = planOn(sheet);
  if (!noted) return sheet;
  const { orders: left, ...rest } = less(unnoted(sheet), noted.plan);
  const orders = without(asObject(left), asObject(left).open_with === undefined ? ['opened'] : []);
  return /** @type {Api.Sheet} */ (same(orders, {}) && !noted.blank ? rest : { ...rest, orders });
}

/**
 * The members that the GM wrote as 0. The service's sheets leave them out, though shrewd play keeps to one that is sent.
 * @param {Api.Sheet} sheet
 * @returns {JsonObject}
 */
export const zerosOf = (sheet) =>
  Object.fromEntries(Object.entries(unplanned(sheet)).filter(([, value]) => value === 0));

/**
 * A sheet without the orders that name a technique which it lacks, as the service would refuse it.
 * @param {Game} game
 * @param {Api.Sheet} sheet
 * @returns {Api.Sheet}
 */
export function pruned(game, sheet) {
  const { orders, techniques = [] } = sheet;
  const stray = ordersNaming(game, 'x-technique').filter(
    (key) => !techniques.some(({ name }) => isSameName(name, orders?.[key])),
  );
  return orders ? { ...sheet, orders: without(orders, stray) } : sheet;
}

/**
 * A newcomer has yet to open, and its orders follow those who came with it to their new ids.
 * @param {Game} game
 * @param {Api.Sheet} sheet
 * @param {Map<Json, string>} ids by those that they had
 * @returns {Api.Sheet}
 */
export function arrived(game, sheet, ids) {
  const { orders } = sheet;
  if (!isObject(orders)) return sheet;
  const named = ordersNaming(game, 'x-combatant').flatMap((key) =>
    orders[key] !== undefined && ids.has(orders[key]) ? [[key, ids.get(orders[key])]] : [],
  );
  return { ...sheet, orders: { ...without(orders, ['opened']), ...Object.fromEntries(named) } };
}
