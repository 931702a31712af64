// What the service says of itself: its games, their rulebooks, and the schemas that the forms are built from.

import { asList, asObject, isObject, parse } from '../lib/json.js';
import { Failure, askIfThere, askJson } from './client.js';

/**
 * @typedef {object} Ready The ready-made combatants and fights of a game.
 * @property {Api.Sheet[]} combatants
 * @property {{title: string, blurb: string, cast: string[], positions?: Record<string, Api.Position>}[]} scenes
 */
/** @typedef {Api.Rulebook & {ready: Ready}} Game */

/** @type {Api.Schema} */
const READY_SCHEMA = {
  type: 'object',
  required: ['combatants', 'scenes'],
  properties: {
    combatants: {
      type: 'array',
      items: { type: 'object', required: ['name'], properties: { name: { $ref: 'Name' } } },
    },
    scenes: { type: 'array', items: { type: 'object', required: ['cast'], properties: { cast: { type: 'array' } } } },
  },
};

/** @type {Api.Spec} */
let spec = { paths: {}, components: { schemas: {} } };

/** @type {Map<string, string | undefined>} */
const titles = new Map();

/** @type {Game[]} */
export let games = [];

/**
 * The names of the games that the service lists, and whose rulebooks did not come.
 * @type {string[]}
 */
export let unloaded = [];

/** Enough to build forms from, and it needs no token. */
export async function loadSchemas() {
  spec = /** @type {Api.Spec} */ (await askJson({ path: 'openapi.json' }));
  titles.clear();
}

export async function loadCatalogue() {
  const [{ systems }] = await Promise.all([
    /** @type {Promise<Api.Systems>} */ (askJson({ path: 'v1/systems' })),
    loadSchemas(),
  ]);
  const loads = systems.map(({ id }) => loadGame(id));
  const results = await Promise.allSettled(loads);
  games = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  unloaded = systems.filter(({ id }) => !findGame(id)).map(({ name }) => name);
  if (games.length === 0) await Promise.all(loads); // the fault is then the service's
}

/** @param {string} id */
async function loadGame(id) {
  const [book, ready] = await Promise.all([
    askJson({ path: `v1/${id}/rules` }),
    askIfThere(`web/ready/${id}.json`).then(parse),
  ]);
  return /** @type {Game} */ (
    Object.assign({ ready: fits(READY_SCHEMA, ready) ? ready : { combatants: [], scenes: [] } }, book)
  );
}

/** @param {string} id a game's */
export const commandsOf = (id) => /** @type {Promise<Api.Commands>} */ (askJson({ path: `v1/${id}/commands` }));

/** @param {unknown} id */
export const findGame = (id) => games.find((game) => game.id === id);

/** @param {unknown} id */
export function gameOf(id) {
  const game = findGame(id);
  if (!game) throw Failure.of([{ pointer: '', detail: 'It is not for a game that this Referee knows.' }]);
  return game;
}

/**
 * @param {Game} game
 * @param {string} type
 */
export const actionInfo = (game, type) => game.actions.find(({ name }) => name === type);

/**
 * Follows a reference, and notes the name of what it led to.
 * @param {Api.Schema} [schema]
 * @returns {Api.Schema} an empty one for what the spec does not have
 */
export function resolve({ $ref, ...own } = {}) {
  const name = $ref?.split('/').pop();
  return name ? { ...resolve(spec.components.schemas[name]), name, ...own } : own;
}

/**
 * @param {Game} game
 * @param {string} route
 */
const operationOf = (game, route) => spec.paths[`/v1/${game.id}/${route}`]?.post;

/** @param {Api.Body} [body] */
const jsonOf = (body) => resolve(body?.content?.['application/json'].schema);

/**
 * A game's schemas are found by way of its routes, whatever they are called.
 * @param {Game} game
 * @param {'Sheet' | 'Action' | 'Tactic' | 'Rulings' | 'Turn' | 'SimulateRequest'} name
 */
export function schemaOf(game, name) {
  const request = (/** @type {string} */ route) => jsonOf(operationOf(game, route)?.requestBody);
  switch (name) {
    case 'Sheet':
      return resolve(propertyOf(request('encounter/start'), 'combatants').items);
    case 'Rulings':
      return propertyOf(request('encounter/start'), 'rulings');
    case 'Action':
      return propertyOf(request('encounter/act'), 'action');
    case 'Tactic':
      return resolve(asObject(propertyOf(request('simulate'), 'tactics').additionalProperties));
    case 'Turn':
      return propertyOf(jsonOf(operationOf(game, 'encounter/start')?.responses[200]), 'turn');
    case 'SimulateRequest':
      return request('simulate');
  }
}

/**
 * @param {Api.Schema} union
 * @param {string} type
 * @returns {Api.Schema} an empty one if the union has no such member
 */
export const variantOf = ({ discriminator }, type) =>
  discriminator && Object.hasOwn(discriminator.mapping, type) ? resolve({ $ref: discriminator.mapping[type] }) : {};

/**
 * @param {Api.Schema} schema
 * @param {string} name
 */
export const propertyOf = (schema, name) => resolve(schema.properties?.[name]);

/**
 * @param {Game} game
 * @param {string} type
 */
export const actionSchema = (game, type) => variantOf(schemaOf(game, 'Action'), type);

/**
 * The union of the actions that a technique may be.
 * @param {Game} game
 */
export const techniqueSchema = (game) =>
  propertyOf(resolve(propertyOf(schemaOf(game, 'Sheet'), 'techniques').items), 'action');

/** @param {Game} game */
export const hasPositions = (game) => schemaOf(game, 'Sheet').properties?.position !== undefined;

/**
 * The action that goes to a place.
 * @param {Game} game
 */
export const goingAction = (game) => game.actions.find(({ name }) => actionSchema(game, name).properties?.to);

/** @param {Game} game */
export const hasPlayers = (game) => schemaOf(game, 'Sheet').properties?.played_by !== undefined;

/** @param {Game} game */
export const hasUnseen = (game) => schemaOf(game, 'Sheet').properties?.unseen !== undefined;

/**
 * The outcomes of an action that are bad news for whoever takes it.
 * @param {Game} game
 * @param {string} type
 */
export const setbacksOf = (game, type) =>
  propertyOf(jsonOf(operationOf(game, type)?.responses[200]), 'outcome')['x-setbacks'] ?? [];

/**
 * What forms call a field of this name, if they all call it the same.
 * @param {string} name
 * @param {string} [within] the title of the forms to look in, if not all
 */
export function titleOf(name, within) {
  const key = `${within ?? ''}/${name}`;
  if (!titles.has(key)) {
    const all = Object.values(spec.components.schemas)
      .filter(({ title, properties = {} }) => Object.hasOwn(properties, name) && (!within || title === within))
      .flatMap((schema) => propertyOf(schema, name).title ?? []);
    titles.set(key, new Set(all).size === 1 ? all[0] : undefined);
  }
  return titles.get(key);
}

/**
 * Whether a value has the shape that a schema gives. Ranges are the service's to check.
 * @param {Api.Schema} reference
 * @param {unknown} value
 * @returns {boolean}
 */
export function fits(reference, value) {
  const { type, enum: values, items = {}, properties = {}, required = [] } = resolve(reference);
  if (values) return values.some((listed) => listed === value);
  if (type === 'array') return Array.isArray(value) && asList(value).every((item) => fits(items, item));
  if (type !== 'object') return !type || typeof value === (type === 'integer' ? 'number' : type);
  return (
    isObject(value) &&
    Object.entries(properties).every(([key, member]) =>
      value[key] === undefined ? !required.includes(key) : fits(member, value[key]),
    )
  );
}
