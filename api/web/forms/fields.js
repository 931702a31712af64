// Builds a form from a schema of the spec: the common fields first, and the rest folded away.

import { fill, h } from '../lib/dom.js';
import { asList, asObject } from '../lib/json.js';
import { label } from '../lib/words.js';
import { resolve, variantOf } from '../service/catalogue.js';
import { applies, narrowed } from './context.js';
import { checkboxField, isShare, numberField, selectField, shareField, textField } from './controls.js';
import { addsField, effectSchema } from './effect.js';
import { peopleField, rowsField } from './lists.js';

/** @import { Context } from './context.js' */
/** @import { Field } from './faults.js' */

/** @typedef {{read: () => JsonObject} & Field} ObjectField */

const BLANK = { value: undefined, text: '—' };

/**
 * @param {Api.Schema} reference
 * @param {Json} value
 * @param {Context} context
 * @param {boolean} required
 * @returns {Field}
 */
export function fieldFor(reference, value, context, required) {
  const schema = narrowed(resolve(reference), value, context);
  if (schema.discriminator) return unionField({ title: 'Action', ...schema }, value, context);
  if (schema['x-keys']) return addsField(schema, value, context);
  if (schema.type === 'object')
    return schema.properties ? groupField(schema, value, context, required) : mapField(schema, value, context);
  if (schema.type === 'array')
    return namesPeople(schema) ? peopleField(schema, asList(value), context.people) : listField(schema, value, context);
  const field = scalarField(schema, value, context, required);
  if (required || value !== undefined || !(schema.enum || schema.type === 'boolean')) return field;
  // A list or a box shows its default, which is not the same as its having been chosen.
  return { ...field, read: () => (field.read() === schema.default ? undefined : field.read()) };
}

/** @param {Api.Schema} schema */
const namesPeople = ({ items = {} }) => resolve(items)['x-combatant'] === true;

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Context} context
 * @param {boolean} required
 */
function scalarField(schema, value, context, required) {
  const blank = required || schema.default !== undefined ? [] : [BLANK];
  const shown = value ?? schema.default;
  if (schema['x-combatant']) {
    const people = context.people.map(({ id, name }) => ({ value: id, text: name }));
    const absent =
      typeof value === 'string' && !people.some((one) => one.value === value) ? [{ value, text: value }] : [];
    return selectField(schema, [BLANK, ...people, ...absent], shown, required);
  }
  if (schema.enum)
    return selectField(schema, [...blank, ...schema.enum.map((name) => ({ value: name, text: label(name) }))], shown);
  if (schema.type === 'boolean') {
    if (blank.length === 0) return checkboxField(schema, shown === true);
    return selectField(schema, [BLANK, { value: true, text: 'Yes' }, { value: false, text: 'No' }], shown);
  }
  if (isShare(schema)) return shareField(schema, value, required);
  if (schema.type !== 'string') return numberField(schema, value, required);
  return textField(schema, value, required, context.suggestions.get(schema.name ?? ''));
}

/**
 * The members of an object, with no frame of their own.
 * @param {Api.Schema} given
 * @param {Json} value
 * @param {Context} context
 * @param {Record<string, Field>} [made] fields of the caller's own, by their members
 * @returns {ObjectField}
 */
export function objectField(given, value, context, made = {}) {
  const schema = given.properties?.lasting ? effectSchema(given, value) : given;
  const members = Object.entries(schema.properties ?? {})
    .filter(([key]) => key !== 'type' && !context.omit?.includes(key))
    .map(([key, reference]) => {
      const member = { title: label(key), ...resolve(reference) };
      const own = made[key] ?? memberField(key, member, asObject(value)[key], context, schema.required);
      const field = { ...own, read: () => (applies(member, schema, valueOf) ? own.read() : undefined) };
      const simple = member.type !== 'array' && member.type !== 'object' && !member.discriminator;
      const advanced = (context.terse || member['x-advanced']) && !context.needs?.includes(key);
      return { key, member, field, advanced, early: key === 'technique' ? 2 : Number(simple || namesPeople(member)) };
    });
  /** @type {(key: string) => Json} */
  const valueOf = (key) => {
    const field = members.find((member) => member.key === key)?.field;
    return field ? field.read() : asObject(value)[key];
  };
  function follow() {
    for (const { member, field } of members) field.element.hidden = !applies(member, schema, valueOf);
  }
  follow();
  const folded = members.filter(({ advanced }) => advanced);
  const grid = (/** @type {typeof members} */ some) =>
    some.length > 0 &&
    h(
      'div',
      { class: 'fields' },
      some.toSorted((a, b) => b.early - a.early).map(({ field }) => field.element),
    );
  const more = schema.title && !schema.required ? `More ${schema.title.toLowerCase()}` : 'More';
  const title = schema.folded ?? (folded.length === 1 ? String(folded[0].member.title) : more);
  return {
    element: h(
      'div',
      { class: 'members', input: follow },
      grid(members.filter((member) => !folded.includes(member))),
      folded.length > 0 && fold(title, folded, grid(folded)),
    ),
    read: () =>
      Object.fromEntries(members.map(({ key, field }) => [key, field.read()]).filter(([, read]) => read !== undefined)),
    part: (key) => members.find((member) => member.key === key)?.field,
  };
}

/**
 * @param {string} key
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Context} context
 * @param {string[]} [required]
 */
function memberField(key, schema, value, context, required = []) {
  if (key === 'technique' && context.techniques)
    return selectField(
      schema,
      context.techniques.map((name) => ({ value: name, text: name })),
      value,
    );
  const omit = schema.discriminator ? context.omitWithin : [];
  return fieldFor(schema, value, { ...context, omit, needs: [], terse: false }, required.includes(key));
}

/**
 * A fold that names whatever is set inside it, so that nothing is sent from out of sight.
 * @param {string} title
 * @param {{member: Api.Schema, field: Field}[]} members
 * @param {HTMLElement | false} content
 */
function fold(title, members, content) {
  const inside = h('span', { class: 'inside' });
  function tell() {
    const set = members.flatMap(({ member, field }) => {
      const value = field.read();
      if (value === undefined || value === member.default) return [];
      if (members.length === 1)
        return Array.isArray(value) ? String(value.length) : typeof value === 'object' ? 'set' : String(value);
      if (typeof value === 'object' || value === true) return String(member.title);
      return `${member.title}: ${value === false ? 'no' : String(value).replaceAll('_', ' ')}`;
    });
    fill(inside, set.join(' · '));
  }
  tell();
  return h('details', { class: 'fold', input: tell }, h('summary', {}, h('span', {}, title), ' ', inside), content);
}

/**
 * An object inside another. One that may be left out, but not left empty, has a switch.
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Context} context
 * @param {boolean} required
 * @returns {Field}
 */
function groupField(schema, value, context, required) {
  const members = objectField(schema, value, context);
  const toggle =
    !required && schema.required
      ? h('input', { type: 'checkbox', checked: value !== undefined, input: follow })
      : undefined;
  const element = h(
    'fieldset',
    { class: 'group' },
    h('legend', {}, toggle ? h('label', {}, toggle, schema.title) : schema.title),
    members.element,
  );
  function follow() {
    element.disabled = members.element.hidden = toggle?.checked === false; // which spares the legend
  }
  follow();
  const present = () => required || (toggle?.checked ?? Object.keys(members.read()).length > 0);
  return { element, part: members.part, read: () => (present() ? members.read() : undefined) };
}

/**
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Context} context
 * @returns {Field}
 */
function listField(schema, value, context) {
  const item = resolve(schema.items ?? {});
  const rows = rowsField(
    schema,
    item.title ?? 'entry',
    asList(value),
    (entry) =>
      context.entry?.(item, entry) ??
      (item.type === 'object' ? objectField(item, entry, context) : fieldFor(item, entry, context, true)),
  );
  return {
    element: rows.element,
    read: () => (rows.fields.length > 0 ? rows.fields.map((field) => field.read() ?? '') : undefined),
    part: (index) => rows.fields[Number(index)],
  };
}

/**
 * An object whose members the user names.
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Context} context
 * @returns {Field}
 */
function mapField(schema, value, context) {
  const values = { title: 'Value', ...resolve(asObject(schema.additionalProperties)) };
  const pair = { properties: { key: { type: 'string', title: 'Name' }, value: values }, required: ['key', 'value'] };
  const entries = Object.entries(asObject(value)).map(([key, value]) => ({ key, value }));
  const rows = rowsField({ ...schema, maxItems: schema.maxProperties }, 'entry', entries, (entry) =>
    objectField(pair, entry, context),
  );
  const pairs = () => rows.fields.map((field) => asObject(field.read()));
  return {
    element: rows.element,
    read: () =>
      rows.fields.length > 0 ? Object.fromEntries(pairs().map(({ key = '', value = '' }) => [key, value])) : undefined,
    part: (name) => rows.fields[pairs().findIndex(({ key }) => key === name)]?.part?.('value'),
  };
}

/**
 * A choice of action, and the parameters of the one chosen.
 * @param {Api.Schema} schema
 * @param {Json} value
 * @param {Context} context
 * @param {(variant: Api.Schema, value: Json, context: Context) => ObjectField} [parameters]
 * @returns {Field}
 */
export function unionField(schema, value, context, parameters = objectField) {
  const { actions } = context.game;
  const options = Object.keys(schema.discriminator?.mapping ?? {})
    .filter((type) => context.techniques || !variantOf(schema, type).properties?.technique)
    .map((type) => ({
      value: type,
      text: actions.find(({ name }) => name === type)?.title ?? variantOf(schema, type).title ?? label(type),
      rank: actions.findIndex(({ name }) => name === type),
    }))
    .sort((a, b) => a.rank - b.rank);
  const usual = options.find((option) => variantOf(schema, option.value).properties?.technique)?.value;
  const type = selectField({ title: schema.title }, options, asObject(value).type ?? usual);
  const build = () =>
    parameters(variantOf(schema, String(type.read())), type.read() === asObject(value).type ? value : undefined, {
      ...context,
      rolls: actions.find(({ name }) => name === type.read())?.rolls,
    });
  let members = build();
  const element = h('div', { class: 'union' }, type.element, members.element);
  type.element.addEventListener('input', () => {
    const next = build();
    members.element.replaceWith(next.element);
    members = next;
  });
  return {
    element,
    read: () => ({ type: type.read(), ...members.read() }),
    part: (key) => (key === 'type' ? type : members.part?.(key)),
  };
}
