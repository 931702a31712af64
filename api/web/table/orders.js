// Everyone's orders in words, and the switch that has the monsters play shrewdly.

import { button, fill, h } from '../lib/dom.js';
import { asObject, patched, same, without } from '../lib/json.js';
import { dotted, percent } from '../lib/words.js';
import { questionKinds } from '../fight/asking.js';
import { isMarked } from '../fight/inventions.js';
import { hasOrders, ordersNaming, ordersSchema, planOn, planned, unplanned } from '../fight/orders.js';
import { fightingSides, nameOf } from '../fight/sheets.js';
import { isShare } from '../forms/controls.js';
import { explain } from '../forms/wording.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';
import { Failure, askJson } from '../service/client.js';
import { isOverBudget } from '../service/simulation.js';
import { reporting } from '../views/notice.js';
import { MOST_NAMED, NONE_BETTER, fewOf, together } from '../views/remarks.js';
import { told } from '../views/technique.js';
import { monsterSides } from './company.js';
import { fight } from './session.js';
import { editSheet } from './sheet.js';
import { AUTO, playedFrom } from './simulation.js';

/** The amount by which a plan means all that there is. */
const ALL = 1_000_000;

/** Those whom "Play the monsters" plays, and who may yet fight. */
function monsters() {
  const [sides, { seated }] = [monsterSides(), fight.company()];
  return fight.moment.board.filter(
    (one) => sides.includes(one.side) && !seated.includes(one.id) && !one.object && !isMarked(one, 'neutral'),
  );
}

/** The sheets that change when every plan is found afresh, for the fight as it stands. */
async function withFreshPlans() {
  const { encounter } = fight.moment;
  const wanted = monsters();
  const body = {
    ...playedFrom({ ...encounter, combatants: encounter.combatants.map(unplanned) }),
    tactics: Object.fromEntries(fight.moment.board.flatMap(({ id, object }) => (object ? [] : [[id, AUTO]]))),
    shrewd: [...new Set(wanted.map(({ side }) => side))],
    runs: 1, // the search has runs of its own
  };
  const answer = await askJson({ path: `v1/${encounter.system}/simulate`, body }).catch((error) => {
    throw isOverBudget(error) ? new Failure(`The monsters’ orders are as they were. ${explain(error)}`) : error;
  });
  const { plans = {}, plan_words: words = {} } = /** @type {Api.Simulation} */ (answer);
  return fight.sheets.flatMap((sheet) => {
    const { id } = sheet;
    if (!wanted.some((one) => one.id === id)) return planOn(sheet) ? unplanned(sheet) : [];
    const found = Object.hasOwn(plans, id) && { plan: asObject(plans[id]), words: words[id].slice(id.length + 1) };
    return planned(unplanned(sheet), found || { plan: {}, words: '' });
  });
}

const sharpen = () => fight.rework(withFreshPlans, 'The monsters play shrewdly.');

const blunt = () => fight.edit(fight.sheets.filter(planOn).map(unplanned), 'The monsters stop playing shrewdly.');

/** The members of a sheet that answer the question of the same name when nobody is asked. */
const standingOrders = () =>
  questionKinds(fight.game).filter((kind) => schemaOf(fight.game, 'Sheet').properties?.[kind]);

/** @param {Json} id */
const isHere = (id) => fight.sheets.some((sheet) => sheet.id === id);

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 */
function valueInWords(schema, value) {
  if (schema['x-combatant']) return `${value}${isHere(value) ? '' : ' (not in the fight)'}`;
  if (isShare(schema)) return percent(Number(value));
  return value === true ? 'yes' : value === ALL ? 'all' : told(schema, value);
}

/**
 * Some members of a sheet or of its orders, under the labels that its form gives them.
 * @param {Api.Schema} schema
 * @param {JsonObject} values
 */
const labelsOf = (schema, values) =>
  Object.entries(values).flatMap(([key, value]) => {
    const member = propertyOf(schema, key);
    return value === undefined ? [] : `${member.title ?? key}: ${valueInWords(member, value)}`;
  });

/**
 * A plan is told in the service's words, for as long as the sheet keeps to all of it and those whom it names are here.
 * @param {Api.Sheet} sheet
 */
function ordersInWords(sheet) {
  const { plan = {}, words = '' } = planOn(sheet) ?? {};
  const named = ordersNaming(fight.game, 'x-combatant').flatMap((key) => asObject(plan.orders)[key] ?? []);
  const whole = same(patched(sheet, plan), sheet) && named.every(isHere);
  const untold = whole ? unplanned(sheet) : sheet;
  const standing = standingOrders().map((key) => [key, untold[key]]);
  const rest = [
    ...labelsOf(schemaOf(fight.game, 'Sheet'), Object.fromEntries(standing)),
    ...labelsOf(ordersSchema(fight.game), without(untold.orders ?? {}, ['opened'])),
  ];
  const found = whole && words && `${sheet.id} ${words}`;
  const own = rest.length > 0 && `${dotted(found ? 'Your orders' : sheet.id, ...rest)}.`;
  return [found, own].filter(Boolean).join(' ');
}

/**
 * Opens a sheet at its orders, or at a standing order if that is all that it has.
 * @param {string} id
 */
function change(id) {
  const sheet = asObject(fight.sheets.find((sheet) => sheet.id === id));
  const standing = standingOrders().find((key) => sheet[key] !== undefined);
  editSheet(id, (same(without(asObject(sheet.orders), ['opened']), {}) && standing) || 'orders');
}

/** @param {string[]} ids */
function changeLinks(ids) {
  const links = ids.flatMap((id) => {
    const name = nameOf(fight.sheets, id);
    const attributes = { class: 'quiet', 'aria-label': `Change the orders of ${name}`, 'data-key': `orders ${id}` };
    return [button(ids.length > 1 ? `Change ${name}` : 'Change', () => change(id), attributes), ' '];
  });
  return ids.length > MOST_NAMED ? h('details', {}, h('summary', {}, 'Change one of them'), links) : links;
}

export function ordersView() {
  const { game, sheets } = fight;
  if (!hasOrders(game)) return undefined;
  const shrewd = sheets.some(planOn);
  const able = monsters().length > 0 && fightingSides(fight.moment.board).length > 1;
  const remarks = sheets.map((sheet) => ({ id: sheet.id, text: ordersInWords(sheet) })).filter(({ text }) => text);
  if (!shrewd && !able && remarks.length === 0) return undefined;
  const late = monsters().filter(({ id, down }) => !down && !sheets.some((sheet) => sheet.id === id && planOn(sheet)));

  const status = h('p', { class: 'note', 'aria-live': 'polite' });
  /** @param {boolean} on */
  async function turn(on) {
    fill(status, on && 'Finding their orders…');
    await reporting(on ? sharpen : blunt);
    // If it worked, all this has been drawn afresh.
    fill(status);
    toggle.checked = shrewd;
  }
  /** @type {HTMLInputElement} */
  const toggle = h('input', {
    type: 'checkbox',
    role: 'switch',
    checked: shrewd,
    disabled: !shrewd && !able,
    'data-key': 'shrewd',
    change: () => turn(!shrewd),
  });
  return h(
    'div',
    { class: 'orders-told', role: 'group', 'aria-label': 'Their orders' },
    h('label', { class: 'switch' }, toggle, 'Monsters play shrewdly'),
    together(remarks, sheets).map(({ ids, text }) => h('div', {}, text, ' ', changeLinks(ids))),
    shrewd && sheets.every((sheet) => !planOn(sheet)?.words) && h('p', { class: 'note' }, NONE_BETTER),
    shrewd &&
      late.length > 0 &&
      h('p', { class: 'restored' }, `No orders have been found yet for ${fewOf(late.map(({ name }) => name))}.`),
    shrewd && able && button('Find orders again', () => turn(true), { class: 'quiet', 'data-key': 'find orders' }),
    status,
  );
}
