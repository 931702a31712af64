// Parties, monsters and rulings that last from fight to fight, in a store and in a file.

import { asList, isObject, same, without } from '../lib/json.js';
import { folded } from '../lib/words.js';
import { gameOf } from '../service/catalogue.js';
import { Failure } from '../service/client.js';
import { mustered } from './moments.js';
import { unplanned } from './orders.js';
import { MOST_COMBATANTS } from './sheets.js';

/** @import { Store } from '../lib/store.js' */

/** @typedef {{sheets: Api.Sheet[], rulings?: JsonObject}} Shelf What is kept of one game. */

const FORMAT = 1;
const MOST_SHEETS = 1000;

/** @param {JsonObject} json */
export const isLibraryFile = (json) => json.referee_library !== undefined;

/**
 * A place on the map and a plan are for one fight.
 * @param {Api.Sheet} sheet
 */
const keepable = (sheet) => /** @type {Api.Sheet} */ (without(unplanned(sheet), ['position']));

export class Library {
  #store;

  /**
   * Shelves that the store would not take. They serve until the page closes.
   * @type {Map<string, Shelf>}
   */
  #unkept = new Map();

  /**
   * What can be undone, until the page closes. `after` has rulings only if the change brought some.
   * @type {{system: string, told: string, before: Shelf, after: Shelf}[]}
   */
  #changes = [];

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
   * The kept sheets that these would replace, and that differ from them.
   * @param {string} system
   * @param {Api.Sheet[]} sheets
   * @param {Api.Sheet} [old] one that is meant to be replaced
   */
  async clashes(system, sheets, old) {
    const differs = (/** @type {Api.Sheet} */ kept) =>
      !sheets.some((sheet) => same(without(kept, ['id']), without(keepable(sheet), ['id'])));
    const others = less((await this.shelf(system)).sheets, old);
    return others.filter((kept) => sheets.some((sheet) => isNamesake(kept, sheet)) && differs(kept));
  }

  /**
   * Keeps sheets as they stand. Each replaces any of its name and side.
   * @param {string} system
   * @param {Api.Sheet[]} sheets
   * @param {string} told what is done, for whoever would undo it
   * @param {{old?: Api.Sheet, rulings?: JsonObject}} [also] a sheet to take out, and rulings to take in
   */
  async keep(system, sheets, told, { old, rulings } = {}) {
    const before = await this.shelf(system);
    const fresh = sheets.map(keepable);
    // Several of one name in a batch are different combatants, and all are kept.
    const others = less(before.sheets, old).filter((kept) => !fresh.some((sheet) => isNamesake(kept, sheet)));
    if (others.length + fresh.length > MOST_SHEETS)
      throw new Failure(`The library holds at most ${MOST_SHEETS} sheets of a game. Forget some first.`);
    const after = { sheets: [...others, ...fresh], ...(rulings && { rulings }) };
    await this.#put(system, { ...before, ...after });
    this.#changes.push({ system, told, before, after });
  }

  /**
   * The last change that this page made, unless another page has changed the sheets since.
   * @param {string} system
   */
  async lastChange(system) {
    const change = this.#changes.findLast((change) => change.system === system);
    return change && same(change.after.sheets, (await this.shelf(system)).sheets) ? change : undefined;
  }

  /** @param {string} system */
  async undo(system) {
    const change = await this.lastChange(system);
    if (!change) throw new Failure('The library has been changed in another tab since, so nothing was undone.');
    const { rulings } = change.after.rulings ? change.before : await this.shelf(system);
    await this.#put(system, { sheets: change.before.sheets, rulings });
    this.#changes = this.#changes.filter((other) => other !== change);
  }

  /**
   * Follows a change of a fight's rulings. Those that it did not change stay as they were kept.
   * @param {string} system
   * @param {JsonObject} before
   * @param {JsonObject} after
   * @param {JsonObject} [values] what those that it changed are to be, if not as `after` has them
   */
  async changeRulings(system, before, after, values = after) {
    const shelf = await this.shelf(system);
    const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
    const taken = Object.fromEntries(Object.entries(values).filter(([name]) => changed.includes(name)));
    await this.#put(system, { ...shelf, rulings: { ...without(shelf.rulings ?? {}, changed), ...taken } });
  }

  /** @param {string} system */
  async file(system) {
    const json = { referee_library: FORMAT, system, ...(await this.shelf(system)) };
    return { name: `${system}-library.json`, text: `${JSON.stringify(json, null, 2)}\n` };
  }

  /**
   * @param {string} system
   * @param {Shelf} shelf
   */
  async #put(system, shelf) {
    navigator.storage?.persist(); // or a browser may clear the library before next week
    try {
      await this.#store.write(new Map([[system, shelf]]));
      this.#unkept.delete(system);
    } catch {
      this.#unkept.set(system, shelf);
    }
  }
}

/**
 * What a library's file holds, once the service has checked it.
 * @param {JsonObject} json
 */
export async function libraryIn(json) {
  if (json.referee_library !== FORMAT) throw new Failure('A later release of Referee saved it.');
  const game = gameOf(json.system);
  const sheets = /** @type {Api.Sheet[]} */ (asList(json.sheets));
  if (sheets.length > MOST_SHEETS) throw new Failure(`It has more than ${MOST_SHEETS} sheets.`);
  if (!sheets.every(isObject)) throw new Failure('One of its sheets is damaged.');
  const rulings = isObject(json.rulings) ? json.rulings : undefined;
  for (let at = 0; at === 0 || at < sheets.length; at += MOST_COMBATANTS) {
    const batch = sheets.slice(at, at + MOST_COMBATANTS).map((sheet, i) => ({ ...sheet, id: String(i) }));
    await mustered(game.id, batch, rulings, undefined);
  }
  return { game, rulings, sheets: sheets.map((sheet) => ({ ...sheet, side: sheet.side ?? sheet.name })) };
}

/**
 * @param {Api.Sheet} a
 * @param {Api.Sheet} b
 */
export const isNamesake = (a, b) => folded(a.name) === folded(b.name) && folded(a.side) === folded(b.side);

/**
 * @param {Api.Sheet[]} sheets
 * @param {Api.Sheet | undefined} sheet
 */
function less(sheets, sheet) {
  const at = sheets.findIndex((kept) => sheet && isNamesake(kept, sheet) && kept.id === sheet.id);
  return sheets.filter((_, i) => i !== at);
}
