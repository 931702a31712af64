// Adds, edits, duplicates and removes combatants.

import { button, fill, focusFirst, h } from '../lib/dom.js';
import { same, without } from '../lib/json.js';
import { isNamesake } from '../fight/library.js';
import { mustered } from '../fight/moments.js';
import { MOST_COMBATANTS, newcomers, rested } from '../fight/sheets.js';
import { countField } from '../forms/count.js';
import { hintSwitch } from '../forms/controls.js';
import { sheetFaults, sheetForm } from '../forms/sheet.js';
import { Failure } from '../service/client.js';
import { formDialog } from '../views/dialog.js';
import { warningViews } from '../views/remarks.js';
import { keepSheets } from './keeping.js';
import { agreed } from './replacing.js';
import { fight, library } from './session.js';
import { warningsOf } from './warnings.js';

/**
 * What was changed in a form that was closed without saving, by the game and the sheet that it was for.
 * @type {Map<string, {changes: JsonObject, count: Json}>}
 */
const drafts = new Map();

/**
 * @typedef {object} Typed What a sheet's dialog holds.
 * @property {JsonObject} sheet
 * @property {JsonObject} changes the members that were changed in it
 * @property {() => number} count
 */

/** @param {Typed} typed */
const isEdited = ({ changes }) => Object.keys(changes).length > 0;

/**
 * @param {string} title
 * @param {string} key which draft it takes up
 * @param {Api.Sheet | undefined} saved with none, it also asks how many
 * @param {{text: string, work: (typed: Typed) => Promise<unknown>}[]} choices
 * @param {string} [member] to open the form at
 */
function sheetDialog(title, key, saved, choices, member) {
  const { game, sides, sheets } = fight;
  const draftKey = `${game.id} ${key}`;
  const models = async () => [...(await library.shelf(game.id)).sheets, ...sheets.map((one) => fight.uncued(one))];
  const build = (/** @type {JsonObject | undefined} */ sheet) =>
    sheetForm(game, sheet, { sides, sheets, saved, models });
  const untouched = build(saved);
  const draft = drafts.get(draftKey);
  let fields = draft ? build({ ...saved, ...draft.changes }) : untouched;
  let count = countField('How many', draft ? draft.count : 1);
  const before = untouched.read();
  function discard() {
    fields = untouched;
    fill(holder, fields.element);
    const one = countField('How many', 1);
    count.element.replaceWith(one.element);
    count = one;
  }
  const holder = h(
    'div',
    { class: 'members' },
    draft &&
      h(
        'p',
        { class: 'restored' },
        'What you typed last time is back. ',
        button('Discard it', discard, { class: 'quiet' }),
      ),
    fields.element,
  );

  const cautions = h('div', { class: 'cautions' });
  /** @type {Api.Sheet | undefined} */
  let weighed;
  /** Its other warnings turn on who else is in the fight. */
  async function warn() {
    const sheet = /** @type {Api.Sheet} */ (without(fields.read(), ['id']));
    if (same(sheet, weighed)) return;
    weighed = sheet;
    const warnings = await warningsOf(sheet.name && sheet.techniques ? [sheet] : []);
    const own = warnings.filter(({ code }) => code === 'unusable_technique');
    if (weighed === sheet) fill(cautions, warningViews(own, []));
  }
  warn();
  holder.addEventListener('change', warn);

  let done = false;
  function changes() {
    const after = fields.read();
    const changed = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
    return Object.fromEntries(changed.map((key) => [key, after[key]]));
  }
  /** @returns {Typed} */
  const typed = () => ({
    sheet: fields.read(),
    changes: changes(),
    count: () => count.count('/count', 1),
  });
  const dialog = formDialog(
    title,
    [holder, cautions],
    () => ({ ...sheetFaults(fields), '/count': count }),
    choices.map(({ text, work }) => ({ text, work: () => work(typed()).then(() => (done = true)) })),
    [!saved && count.element, hintSwitch()],
  );
  dialog.addEventListener('close', () => {
    if (done || (!isEdited(typed()) && count.read() === 1)) drafts.delete(draftKey);
    else drafts.set(draftKey, { changes: changes(), count: count.read() });
  });
  const part = member && fields.part?.(member)?.element;
  if (part) {
    part.closest('details')?.setAttribute('open', '');
    focusFirst(part);
    part.scrollIntoView({ block: 'center' });
  }
  return dialog;
}

/**
 * Has the service check a sheet that is in no fight.
 * @param {JsonObject} sheet
 */
async function checked(sheet) {
  const { muster = [] } = await mustered(fight.game.id, [/** @type {Api.Sheet} */ (sheet)], undefined, undefined);
  return muster;
}

/**
 * Adds so many of each sheet to the fight, under names that nobody else has.
 * @param {{sheet: JsonObject, count: number}[]} wanted
 * @param {Api.Sheet[]} [edited] sheets of the fight that change in the same step
 */
export async function join(wanted, edited = []) {
  const total = wanted.reduce((sum, { count }) => sum + count, fight.sheets.length);
  if (total > MOST_COMBATANTS)
    throw Failure.of([
      { pointer: '/count', detail: `A fight holds at most ${MOST_COMBATANTS}, and this would make ${total}.` },
    ]);
  await fight.add(newcomers(fight.game, wanted, [...fight.sheets, ...edited]), edited);
}

/**
 * Keeps a sheet that has been typed, and asks before it replaces another.
 * @param {JsonObject} sheet
 * @param {Api.Sheet} [old] the kept sheet that it is an edit of
 */
async function keepTyped(sheet, old) {
  const { sheets } = await agreed(fight.game.id, { sheets: await checked(sheet) }, old);
  await keepSheets(sheets, sheets[0].name, old);
  return sheets[0];
}

export function newSheet() {
  sheetDialog('New sheet', 'new', undefined, [
    { text: 'Add to the fight', work: async ({ sheet, count }) => join([{ sheet, count: count() }]) },
    { text: 'Keep in the library', work: ({ sheet }) => keepTyped(sheet) },
  ]);
}

/**
 * @param {string} id
 * @param {string} [member] to open the form at
 */
export function editSheet(id, member) {
  const saved = fight.sheets.find((sheet) => sheet.id === id);
  if (!saved) return;
  // The fight may have moved on in another tab while the dialog was open.
  const edited = (/** @type {Typed} */ { changes }) =>
    /** @type {Api.Sheet} */ ({ ...(fight.sheets.find((sheet) => sheet.id === id) ?? saved), ...changes });
  const save = (/** @type {Typed} */ typed) => fight.edit([edited(typed)]);
  /** @param {Typed} typed */
  async function duplicate(typed) {
    const model = { ...fight.uncued(/** @type {Api.Sheet} */ (typed.sheet)), ...typed.changes };
    const [fresh] = await rested(fight.game, await checked(without(model, ['position'])));
    await join([{ sheet: fresh, count: 1 }], isEdited(typed) ? [edited(typed)] : []);
  }
  /** @param {Typed} typed */
  const keep = async (typed) => {
    // Under its own name it brings the kept sheet up to date. Under a new one it may meet someone else's.
    const sheets = await checked(typed.sheet);
    const wanted = isNamesake(sheets[0], saved) ? { sheets } : await agreed(fight.game.id, { sheets });
    if (isEdited(typed)) await save(typed);
    await keepSheets(wanted.sheets, wanted.sheets[0].name);
  };
  /** @type {Parameters<typeof sheetDialog>[3]} */
  const choices = [
    { text: 'Save', work: save },
    { text: 'Duplicate', work: duplicate },
    { text: 'Keep in the library', work: keep },
    { text: 'Remove', work: () => fight.remove([id]) },
  ];
  sheetDialog(`Edit ${saved.name}`, `fight ${id}`, saved, choices, member);
}

/**
 * @param {Api.Sheet} saved one of the library's
 * @param {(sheet: Api.Sheet) => unknown} became told of what is kept in its place
 */
export const editKept = (saved, became) =>
  sheetDialog(`Edit ${saved.name}`, `library ${saved.side} ${saved.name}`, saved, [
    { text: 'Save', work: ({ sheet }) => keepTyped(sheet, saved).then(became) },
  ]);
