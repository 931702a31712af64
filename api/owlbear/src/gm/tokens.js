// Gives sheets to tokens, and brings tokens into a fight and out of it. Call these only inside `GmState.hold`.

import { readFight } from '../../../web/fight/file.js';
import { unfired } from '../../../web/fight/inventions.js';
import { mustered } from '../../../web/fight/moments.js';
import { unplanned } from '../../../web/fight/orders.js';
import { newcomers, rested } from '../../../web/fight/sheets.js';
import { explain } from '../../../web/forms/wording.js';
import { without } from '../../../web/lib/json.js';
import { plural } from '../../../web/lib/words.js';
import { gameOf } from '../../../web/service/catalogue.js';
import { Failure } from '../../../web/service/client.js';
import { latestBegun } from '../room/snapshot.js';
import { canLink, matched, placed, sameName, tokenIdOf } from './links.js';

/** @import { Token } from '../map/scene.js' */
/** @import { GmState } from './state.js' */

/** @param {GmState} state */
function systemOf({ game }) {
  if (!game) throw new Failure('Pick a game first.');
  return game.id;
}

/**
 * The scene's tokens that have a sheet, and are not in the fight.
 * @param {GmState} state
 * @returns {[Api.Sheet, Token][]}
 */
export function waiting({ scene, tokenSheets, sheets }) {
  const fighting = new Set(sheets.map(tokenIdOf));
  return [...scene.tokens.values()].flatMap((token) => {
    const sheet = tokenSheets[token.id];
    return sheet && !fighting.has(token.id) ? [[sheet, token]] : [];
  });
}

/**
 * @param {GmState} state
 * @param {[string, Api.Sheet | undefined][]} given by token
 */
export function keepSheets(state, given) {
  const tokenSheets = { ...state.tokenSheets, ...Object.fromEntries(given) };
  return state.keep({ casts: { ...state.setup.casts, [systemOf(state)]: tokenSheets } });
}

/**
 * Gives each group of tokens copies of a sheet, under names that nobody else has, once the service has checked them.
 * @param {GmState} state
 * @param {{sheet: JsonObject, tokens: string[]}[]} groups
 */
export async function give(state, groups) {
  const tokens = groups.flatMap(({ tokens }) => tokens);
  const others = waiting(state).flatMap(([sheet, { id }]) => (tokens.includes(id) ? [] : [sheet]));
  const wanted = groups.map(({ sheet, tokens }) => ({ sheet: without(sheet, ['position']), count: tokens.length }));
  const sheets = newcomers(gameOf(systemOf(state)), wanted, [...others, ...state.sheets]);
  // The first is checked alone, so that a fault in a typed sheet is told once and not for each copy.
  if (sheets.length > 1) await mustered(systemOf(state), sheets.slice(0, 1), undefined, undefined);
  const { muster = [] } = await mustered(systemOf(state), sheets, undefined, undefined);
  await keepSheets(
    state,
    muster.map((sheet, i) => [tokens[i], sheet]),
  );
}

/**
 * Keeps sheets to give out, in place of any of the same names.
 * @param {GmState} state
 * @param {Api.Sheet[]} sheets
 */
export function shelve(state, sheets) {
  const { shelves } = state.setup;
  const system = systemOf(state);
  const older = (shelves[system] ?? []).filter((old) => !sheets.some(({ name }) => sameName(name, old.name)));
  return state.keep({ shelves: { ...shelves, [system]: [...sheets.map(unplanned), ...older] } });
}

/**
 * Begins a fight between these tokens, or brings them into the one that is on.
 * @param {GmState} state
 * @param {string[]} tokens
 */
export async function enter(state, tokens) {
  if (state.unmeasured) throw new Failure('Say first how long the scene’s unit is.');
  const { fight, setup, scale } = state;
  const chosen = waiting(state).filter(([, { id }]) => tokens.includes(id));
  const wanted = chosen.map(([sheet, token]) => ({ sheet: placed(sheet, token, scale), count: 1 }));
  const sheets = newcomers(gameOf(systemOf(state)), wanted, state.sheets);
  if (state.fighting) return fight.add(sheets);

  const system = systemOf(state);
  const last = fight.now?.encounter;
  const audience = sheets.find(({ side }) => side === setup.side)?.side;
  const begun = await latestBegun();
  await fight.start(system, sheets, last?.system === system ? last.rulings : undefined, audience);
  await state.keep({ begun, anchors: {} });
}

/**
 * Puts a combatant whose token is gone on another, which keeps their player.
 * @param {GmState} state
 * @param {string} id the combatant's
 * @param {string} tokenId
 */
export async function relink(state, id, tokenId) {
  const [sheet, token] = [state.sheets.find((sheet) => sheet.id === id), state.scene.tokens.get(tokenId)];
  if (!sheet || !token) throw new Failure('That token is no longer there.');
  await state.fight.edit([placed(sheet, token, state.scale)], `${sheet.name} has a new token.`);
  const { players } = state.setup;
  await state.keep({ players: { ...players, [token.id]: players[tokenIdOf(sheet)] } });
}

/**
 * The fight's sheets, without what their own cues have set.
 * @param {GmState} state
 */
export const uncued = ({ fight, sheets, tokenSheets }) =>
  sheets.map((sheet) => fight.uncued(sheet, tokenSheets[tokenIdOf(sheet)]));

/**
 * Ends the fight, and leaves each token its sheet for the next.
 * @param {GmState} state
 * @param {boolean} rest
 */
export async function end(state, rest) {
  const { fight } = state;
  const { system, rulings } = fight.moment.encounter;
  const left = rest ? await rested(fight.game, uncued(state)) : uncued(state).map(unfired);
  await keepSheets(
    state,
    left.filter(tokenIdOf).map((sheet) => [tokenIdOf(sheet), unplanned(sheet)]),
  );
  await state.keep({ game: system });
  await fight.prepare(system, [], rulings);
}

/**
 * Opens a saved fight. The map has the last word on where everyone is, and on who is hidden.
 * @param {GmState} state
 * @param {File} file
 * @returns {Promise<string | undefined>} what is left for the GM to do
 */
export async function open(state, file) {
  const { fight, scene } = state;
  const begun = await latestBegun();
  try {
    const saved = await readFight(file);
    if (!canLink(gameOf(saved.encounter.system))) throw new Failure('Its game can be played only on the table page.');
    await fight.open(saved, `Opened ${file.name}.`);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`“${file.name}” was not opened, and the table is as it was. ${explain(error)}`);
  }
  await state.keep({ game: fight.game.id, ...(state.fighting && { begun }), anchors: {} });
  if (!state.fighting) {
    await shelve(state, fight.sheets);
    return `That fight has not begun. Its ${plural(fight.sheets.length, 'sheet')} can now be given to tokens.`;
  }
  const found = matched(fight.sheets, scene.tokens, ({ id, name }) => [name, state.tokenSheets[id]?.name ?? name]);
  await fight.sync(found.map(([sheet, token]) => placed(sheet, token, state.scale)));
  return undefined;
}
