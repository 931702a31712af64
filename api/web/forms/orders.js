// The part of a sheet's form that holds its orders.

import { fill, h } from '../lib/dom.js';
import { asObject, same } from '../lib/json.js';
import { isSameName, ordersNaming, ordersSchema } from '../fight/orders.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';
import { labelled } from './controls.js';
import { objectField } from './fields.js';

/** @import { Context } from './context.js' */
/** @import { Field } from './faults.js' */

/**
 * @param {Json} value
 * @param {Context} context the sheet's
 * @param {Field} side the sheet's
 * @returns {Field & {follow: (techniques: Field) => void}} `follow` is to be given the form's list of techniques
 */
export function ordersField(value, context, side) {
  const { game } = context;
  const [schema, given] = [ordersSchema(game), asObject(value)];
  const picks = ordersNaming(game, 'x-technique').map((key) => ({
    key,
    field: techniquePick(propertyOf(schema, key), given[key]),
  }));
  const named = ordersNaming(game, 'x-combatant').flatMap((key) => (given[key] ? String(given[key]) : []));
  const present = context.people.filter(({ id }) => id !== context.own || named.includes(id));
  const absent = [...new Set(named)].filter((id) => !present.some((one) => one.id === id));
  const people = [...present, ...absent.map((id) => ({ id, name: `${id} (not in the fight)` }))];
  const idle = schemaOf(game, 'Sheet').properties?.position ? ['opened'] : ['opened', 'keep_away'];
  const members = objectField(
    schema,
    given,
    {
      ...context,
      people,
      omit: idle.filter((key) => given[key] === undefined || given[key] === false),
      needs: ['opened'],
    },
    Object.fromEntries(picks.map(({ key, field }) => [key, field])),
  );
  /** A target is a foe, and anyone else whom an order names is an ally. Whoever is picked stays on offer. */
  function narrow() {
    for (const key of ordersNaming(game, 'x-combatant')) {
      const [, ...options] = members.part?.(key)?.element.querySelectorAll('option') ?? [];
      for (const [i, { side: theirs }] of present.entries()) {
        const unfit = side.read() !== undefined && (theirs === side.read()) === (key === 'target');
        options[i].hidden = options[i].disabled = unfit && !options[i].selected;
      }
    }
  }
  narrow();
  side.element.addEventListener('input', narrow);
  /** @param {Field} techniques */
  function follow(techniques) {
    function offer() {
      const rows = [];
      for (let row; (row = techniques.part?.(String(rows.length)));) rows.push(row);
      for (const { field } of picks) field.offer(rows);
    }
    offer();
    techniques.element.addEventListener('input', offer);
  }
  return {
    element: h('fieldset', { class: 'group orders' }, h('legend', {}, schema.title), members.element),
    part: members.part,
    read: () => (same(members.read(), {}) && !same(value, {}) ? undefined : members.read()),
    follow,
  };
}

/**
 * Picks a row of the form's techniques, and so keeps to it when that is renamed.
 * @param {Api.Schema} schema
 * @param {Json} value
 */
function techniquePick(schema, value) {
  const nameIn = (/** @type {Field} */ row) => row.part?.('name')?.read();
  /** @type {Field[] | undefined} */
  let offered;
  /** @type {Field | undefined} */
  let picked;
  const note = h('p', { class: 'restored', role: 'status', hidden: true });
  const select = h('select', {
    input() {
      picked = offered?.[select.selectedIndex - 1];
      note.hidden = true;
    },
  });
  /** @param {Field[]} rows */
  function offer(rows) {
    const wanted = picked ? nameIn(picked) : offered ? undefined : value;
    picked = rows.find((row) => (offered ? row === picked : isSameName(nameIn(row), value)));
    if (wanted !== undefined && !picked) {
      fill(note, `${wanted} is gone, and this order with it.`);
      note.hidden = false;
    }
    offered = rows;
    fill(
      select,
      h('option', { value: '' }, '—'),
      rows.map((row, i) => h('option', { selected: row === picked }, String(nameIn(row) ?? `Technique ${i + 1}`))),
    );
  }
  const element = labelled(schema, select);
  element.append(note);
  function read() {
    const name = offered ? picked && nameIn(picked) : value;
    return isSameName(name, value) ? value : name;
  }
  return { element, offer, read };
}
