// Reads, copies and rests sheets.

import { without } from '../lib/json.js';
import { dotted, folded, label, plural } from '../lib/words.js';
import { actionInfo, findGame, propertyOf, schemaOf } from '../service/catalogue.js';
import { askJson } from '../service/client.js';
import { dormant, isMarked, portable, unfired } from './inventions.js';
import { measured } from './measuring.js';
import { arrived, zerosOf } from './orders.js';

/** @import { Game } from '../service/catalogue.js' */

/** The sides that are offered before anyone has one. The first is taken for the players'. */
export const USUAL_SIDES = ['Party', 'Monsters'];

/** As many as a fight holds. */
export const MOST_COMBATANTS = 200;

const PLAYERS = /\b(party|players?|heroes|pcs?|adventurers)\b/;
const FOES = /\b(monsters?|foes?|enemy|enemies|npcs?)\b/;

/**
 * The side that looks most like the players': by its name, by who plays it, and by not being made of copies or of the
 * ready-made fights' foes. Of several it is the first.
 * @param {string} system
 * @param {Api.Sheet[]} sheets
 * @returns {string | undefined}
 */
export function likeliestSide(system, sheets) {
  const [hero, ...cast] = findGame(system)?.ready.combatants ?? [];
  const sides = [...Map.groupBy(sheets, ({ id, side }) => side ?? id)].map(([side, own]) => {
    const signs = [
      own.some((sheet) => sheet.played_by !== undefined),
      PLAYERS.test(folded(side)),
      !FOES.test(folded(side)) && (side === hero?.side || !cast.some((sheet) => sheet.side === side)),
      own.every(({ name }) => numbered(name).stem === name),
    ];
    return { side, score: signs.reduce((score, sign) => 2 * score + Number(sign), 0) };
  });
  return sides.sort((a, b) => b.score - a.score).at(0)?.side;
}

/**
 * @param {{id: string, name: string}[]} people
 * @param {string} id
 */
export const nameOf = (people, id) => people.find((person) => person.id === id)?.name ?? id;

/**
 * The class that gives a side its colour.
 * @param {string[]} sides
 * @param {string | undefined} side
 */
export function sideClass(sides, side) {
  const at = sides.findIndex((known) => folded(known).trim() === folded(side ?? '').trim());
  return at < 0 ? '' : `side-${at % 6}`;
}

/**
 * The sides that are more than objects. One that has yielded is among them, since it has been beaten.
 * @param {Api.BoardEntry[]} board
 */
export const livingSides = (board) => [...new Set(board.filter(({ object }) => !object).map(({ side }) => side))];

/**
 * The sides that have someone to fight for them.
 * @param {Api.BoardEntry[]} board
 */
export const fightingSides = (board) => livingSides(board.filter((entry) => !isMarked(entry, 'neutral')));

/**
 * The action that a technique stands for, or else the action itself.
 * @param {Api.Sheet | undefined} sheet
 * @param {Api.Action} action
 * @returns {Api.Action}
 */
export const spelledOut = (sheet, action) =>
  (sheet && measured(sheet))?.techniques?.find(({ name }) => name === action.technique)?.action ?? action;

/**
 * The fields that are pools, each with the field that holds its maximum.
 * @param {Game} game
 */
export function poolsOf(game) {
  const fields = Object.keys(schemaOf(game, 'Sheet').properties ?? {});
  return fields.map((pool) => ({ pool, max: `max_${pool}` })).filter(({ max }) => fields.includes(max));
}

/**
 * What the pool that they fall without is called.
 * @param {Game} game
 */
export function vitalOf(game) {
  const { pool = 'pool' } = poolsOf(game).at(0) ?? {};
  return propertyOf(schemaOf(game, 'Sheet'), pool).title ?? label(pool);
}

/**
 * Its first pool and its techniques.
 * @param {Game} game
 * @param {Api.Sheet} sheet
 */
export function summaryOf(game, sheet) {
  const [vital] = poolsOf(game).map(({ pool, max }) => {
    const amount = (sheet[pool] ?? sheet[max]) === sheet[max] ? sheet[max] : `${sheet[pool]} of ${sheet[max]}`;
    return `${amount} ${vitalOf(game)}`;
  });
  const marks = ['unseen', 'neutral'].filter((key) => sheet[key] === true);
  const cues = sheet.cues?.length ? plural(sheet.cues.length, 'cue') : undefined;
  return dotted(vital, ...marks, sheet.techniques?.map(({ name }) => name).join(', '), cues);
}

/**
 * What a pool holds once its maximum has changed: a full one stays full, and none overflows.
 * @param {number} value
 * @param {number} oldMax
 * @param {number} max
 */
export const following = (value, oldMax, max) => (value >= oldMax ? max : Math.min(value, max));

/**
 * The sheet with one number changed, and any pool following it.
 * @param {Game} game
 * @param {Api.Sheet} sheet
 * @param {string} field a name, or two joined by `/`
 * @param {number} value
 * @returns {Api.Sheet}
 */
export function withNumber(game, sheet, field, value) {
  const [key, inner] = field.split('/');
  if (inner) return { ...sheet, [key]: { .../** @type {JsonObject} */ (sheet[key]), [inner]: value } };
  const { pool } = poolsOf(game).find(({ max }) => max === key) ?? {};
  const held = pool && sheet[pool];
  const follows = pool && typeof held === 'number' && { [pool]: following(held, Number(sheet[key]), value) };
  return revised(game, sheet, { ...sheet, [key]: value, ...follows });
}

/**
 * An edited sheet. Where a pool has changed and the state has not, the state is left out, so that it follows.
 * @param {Game} game
 * @param {Api.Sheet} before
 * @param {JsonObject} after
 */
export function revised(game, before, after) {
  const pool = poolsOf(game).at(0)?.pool;
  const crossed = pool && (before[pool] === 0) !== (after[pool] === 0);
  const stale = crossed && before.state === after.state ? ['state'] : [];
  return /** @type {Api.Sheet} */ ({ ...without(after, stale), id: before.id });
}

/**
 * Copies whose names and ids nobody else has. One keeps its name if that is free; any other is numbered after the
 * highest number that the name already has, where a name alone counts as 1.
 * @param {JsonObject} sheet
 * @param {number} count
 * @param {Api.Sheet[]} others
 * @returns {Api.Sheet[]}
 */
export function copiesOf(sheet, count, others) {
  const taken = others.flatMap(({ id, name }) => [id, name]).map((name) => folded(name));
  const model = portable(/** @type {Api.Sheet} */ (sheet));
  const named = (/** @type {string | undefined} */ name) => /** @type {Api.Sheet} */ ({ ...model, name, id: name });
  if (typeof sheet.name !== 'string') return [named(undefined)]; // for the service to refuse
  if (count === 1 && !taken.includes(folded(sheet.name))) return [named(sheet.name)];
  const { stem } = numbered(sheet.name);
  const used = taken.map(numbered).filter((name) => name.stem === folded(stem));
  const highest = Math.max(0, ...used.map(({ number }) => number));
  const alias = typeof sheet.alias === 'string' && { alias: numbered(sheet.alias).stem }; // which the service numbers
  return Array.from({ length: count }, (_, i) => ({ ...named(`${stem} ${highest + i + 1}`), ...alias }));
}

/** @param {string} name */
export function numbered(name) {
  const [, stem = name, number = 1] = name.match(/^(.+) (\d{1,6})$/) ?? [];
  return { stem, number: Number(number) };
}

/**
 * Names a batch of newcomers apart from those present and from each other.
 * @param {Game} game
 * @param {{sheet: JsonObject, count: number}[]} wanted
 * @param {Api.Sheet[]} present
 */
export function newcomers(game, wanted, present) {
  const all = [...present];
  /** @type {Map<Json, string>} */
  const ids = new Map();
  for (const { sheet, count } of wanted) {
    const copies = copiesOf(sheet, count, all);
    if (copies.length > 0) ids.set(sheet.id, copies[0].id);
    all.push(...copies);
  }
  return all.slice(present.length).map((sheet) => arrived(game, sheet, ids));
}

/**
 * A sheet with only what its game requires, and as little of that as will stand.
 * @param {Game} game
 */
export const barestSheet = (game) => barest(schemaOf(game, 'Sheet'));

/**
 * @param {Api.Schema} schema
 * @returns {Json}
 */
function barest(schema) {
  const { type = '', required = [], enum: values, minimum = 1, maximum = Infinity } = schema;
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, barest(propertyOf(schema, key))]));
  const least = Math.min(Math.max(minimum, 1), maximum);
  return schema.default ?? values?.[0] ?? { string: 'Nobody', boolean: false, array: [] }[type] ?? least;
}

/** @param {Game} game */
export const canRest = (game) => actionInfo(game, 'restore') !== undefined;

/**
 * The sheets as the rules leave them when they are fresh, or as they are in a game that has no such rule. Their
 * cues are yet to fire, and they keep their other lasting effects, which are part of who they are.
 * @param {Game} game
 * @param {Api.Sheet[]} sheets
 */
export async function rested(game, sheets) {
  if (sheets.length === 0 || !canRest(game)) return sheets.map(unfired);
  const path = `v1/${game.id}/encounter`;
  const combatants = sheets.map(dormant);
  const started = /** @type {Api.Result} */ (await askJson({ path: `${path}/start`, body: { combatants } }));
  const script = sheets.map(({ id }) => ({ action: { type: 'restore', target: id } }));
  const body = { encounter: started.encounter, script };
  const { encounter } = /** @type {Api.Played} */ (await askJson({ path: `${path}/play`, body }));
  return encounter.combatants.map((sheet) => {
    const given = sheets.find(({ id }) => id === sheet.id) ?? sheet;
    const { alias, effects = [] } = unfired(given);
    const lasting = effects.filter(({ lasting }) => lasting);
    return {
      ...zerosOf(given),
      ...unfired(sheet),
      ...(alias && { alias }),
      ...(lasting.length > 0 && { effects: lasting }),
    };
  });
}
