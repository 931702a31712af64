// What the service says of itself: its games, their rulebooks, and the schemas that the forms are built from.

import { asList, isObject } from '../lib/json.js';
import { Failure, askJson } from './client.js';

/**
 * @typedef {object} Ready The ready-made combatants and fights of a game.
 * @property {Api.Sheet[]} combatants
 * @property {{title: string, blurb: string, cast: string[], positions?: Record<string, Api.Position>}[]} scenes
 */
/** @typedef {Api.Rulebook & {ready: Ready}} Game */

/** @type {Api.Spec} */
let spec = { paths: {}, components: { schemas: {} } };

/** @type {Map<string, string | undefined>} */
const titles = new Map();

/** @type {Game[]} */
export let games = [];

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
  games = await Promise.all(systems.map(({ id }) => loadGame(id)));
}

/** @param {string} id */
async function loadGame(id) {
  const [book, ready] = await Promise.all([
    askJson({ path: `v1/${id}/rules` }),
    askJson({ path: `web/ready/${id}.json` }),
  ]);
  return /** @type {Game} */ (Object.assign({ ready }, book));
}

/** @param {unknown} id */
export function gameOf(id) {
  const game = games.find((game) => game.id === id);
  if (!game) throw new Failure('It is not for a game that this Referee knows.');
  return game;
}

/**
 * @param {Game} game
 * @param {string} type
 */
export const actionInfo = (game, type) => game.actions.find(({ name }) => name === type);

/**
 * Follows a reference, and notes the name of what it led to.
 * @param {Api.Schema} schema
 * @returns {Api.Schema}
 */
export function resolve({ $ref, ...own }) {
  const name = $ref?.split('/').pop();
  return name ? { ...resolve(spec.components.schemas[name]), name, ...own } : own;
}

/**
 * @param {Game} game
 * @param {'Sheet' | 'Action' | 'Tactic' | 'Rulings' | 'SimulateRequest'} name
 */
export const schemaOf = (game, name) => resolve({ $ref: game.name + name });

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
export const propertyOf = (schema, name) => resolve(schema.properties?.[name] ?? {});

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
  propertyOf(resolve(propertyOf(schemaOf(game, 'Sheet'), 'techniques').items ?? {}), 'action');

/** @param {Game} game */
export const hasPositions = (game) => schemaOf(game, 'Sheet').properties?.position !== undefined;

/**
 * The outcomes of an action that are bad news for whoever takes it.
 * @param {Game} game
 * @param {string} type
 */
export function setbacksOf(game, type) {
  const answer = spec.paths[`/v1/${game.id}/${type}`]?.post?.responses[200].content?.['application/json'].schema;
  return propertyOf(resolve(answer ?? {}), 'outcome')['x-setbacks'] ?? [];
}

/**
 * What forms call a field of this name, if they all call it the same.
 * @param {string} name
 */
export function titleOf(name) {
  if (!titles.has(name)) {
    const all = Object.values(spec.components.schemas)
      .filter(({ properties = {} }) => Object.hasOwn(properties, name))
      .flatMap((schema) => propertyOf(schema, name).title ?? []);
    titles.set(name, new Set(all).size === 1 ? all[0] : undefined);
  }
  return titles.get(name);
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
