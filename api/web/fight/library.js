// Parties, monsters and rulings that last from fight to fight, in a store and in a file.

import { asList, isObject, without } from '../lib/json.js';
import { folded } from '../lib/words.js';
import { gameOf } from '../service/catalogue.js';
import { Failure } from '../service/client.js';
import { mustered } from './moments.js';

/** @import { Store } from '../lib/store.js' */

/** @typedef {{sheets: Api.Sheet[], rulings?: JsonObject}} Shelf What is kept of one game. */

const FORMAT = 1;
const MOST_SHEETS = 1000;

/** As many sheets as the service checks in one call. */
const BATCH = 200;

/** @param {JsonObject} json */
export const isLibraryFile = (json) => json.referee_library !== undefined;

export class Library {
  #store;

  /**
   * Shelves that the store would not take. They serve until the page closes.
   * @type {Map<string, Shelf>}
   */
  #unkept = new Map();

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Whether everything in it would survive a reload. */
  get kept() {
    return this.#unkept.size === 0;
  }

  /** @param {string} system */
  isUnkept(system) {
    return this.#unkept.has(system);
  }

  /**
   * @param {string} system
   * @returns {Promise<Shelf>}
   */
  async shelf(system) {
    const [stored] = /** @type {[Shelf?]} */ (await this.#store.read([system]).catch(() => []));
    return this.#unkept.get(system) ?? stored ?? { sheets: [] };
  }

  /**
   * Keeps sheets as they stand, less their places on the map. Each replaces any of its name and side.
   * @param {string} system
   * @param {Api.Sheet[]} sheets
   */
  async keep(system, sheets) {
    const shelf = await this.shelf(system);
    const fresh = sheets.map((sheet) => /** @type {Api.Sheet} */ (without(sheet, ['position'])));
    // Several of one name in a batch are different combatants, and all are kept.
    const others = shelf.sheets.filter((old) => !fresh.some((sheet) => isSame(old, sheet)));
    if (others.length + fresh.length > MOST_SHEETS)
      throw new Failure(`The library holds at most ${MOST_SHEETS} sheets of a game. Forget some first.`);
    await this.#put(system, { ...shelf, sheets: [...others, ...fresh] });
  }

  /**
   * @param {string} system
   * @param {Api.Sheet} sheet
   */
  async forget(system, sheet) {
    const shelf = await this.shelf(system);
    const at = shelf.sheets.findIndex((old) => isSame(old, sheet) && old.id === sheet.id);
    await this.#put(system, { ...shelf, sheets: shelf.sheets.filter((_, i) => i !== at) });
  }

  /**
   * @param {string} system
   * @param {JsonObject} rulings
   */
  async keepRulings(system, rulings) {
    await this.#put(system, { ...(await this.shelf(system)), rulings });
  }

  /** @param {string} system */
  async file(system) {
    const json = { referee_library: FORMAT, system, ...(await this.shelf(system)) };
    return { name: `${system}-library.json`, text: `${JSON.stringify(json, null, 2)}\n` };
  }

  /**
   * Adds a file's sheets and takes its rulings, once the service has checked them.
   * @param {JsonObject} json
   */
  async open(json) {
    if (json.referee_library !== FORMAT) throw new Failure('A later release of Referee saved it.');
    const game = gameOf(json.system);
    const sheets = /** @type {Api.Sheet[]} */ (asList(json.sheets));
    if (sheets.length > MOST_SHEETS) throw new Failure(`It has more than ${MOST_SHEETS} sheets.`);
    if (!sheets.every(isObject)) throw new Failure('One of its sheets is damaged.');
    const rulings = isObject(json.rulings) ? json.rulings : undefined;
    for (let at = 0; at === 0 || at < sheets.length; at += BATCH) {
      const batch = sheets.slice(at, at + BATCH).map((sheet, i) => ({ ...sheet, id: String(i) }));
      await mustered(game.id, batch, rulings, undefined);
    }
    await this.keep(
      game.id,
      sheets.map((sheet) => ({ ...sheet, side: sheet.side ?? sheet.name })),
    );
    if (rulings) await this.keepRulings(game.id, rulings);
    return { game, count: sheets.length };
  }

  /**
   * @param {string} system
   * @param {Shelf} shelf
   */
  async #put(system, shelf) {
    try {
      await this.#store.write(new Map([[system, shelf]]));
      this.#unkept.delete(system);
    } catch {
      this.#unkept.set(system, shelf);
    }
  }
}

/**
 * @param {Api.Sheet} a
 * @param {Api.Sheet} b
 */
const isSame = (a, b) => folded(a.name) === folded(b.name) && folded(a.side) === folded(b.side);
