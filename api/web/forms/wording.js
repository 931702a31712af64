// Says what the service refuses in the words of the page's forms, with no pointer and no field's name.

import { asObject } from '../lib/json.js';
import { capital, label } from '../lib/words.js';
import { titleOf } from '../service/catalogue.js';

/** @import { Failure } from '../service/client.js' */

/** How a fault begins when its subject is the field that it points at. */
const PREDICATE = /^(is|are|must|cannot|can|may|needs|has|holds|names|takes|does|repeats|lists|belongs|should) /;

/** Parts of a request that only carry the rest. */
const WRAPPERS = ['encounter', 'combatants', 'combatant', 'sheet', 'action', 'script', 'vary'];

const FEW = 2;

/** What forms call those whom a follow-up is about. */
export const ROLES = new Map([
  ['$actor', 'The user'],
  ['$target', 'Its target'],
]);

/** @param {string} name */
const fieldTitle = (name) => titleOf(name) ?? label(name);

/**
 * Puts the label of a field in place of its `name`.
 * @param {string} text
 */
export const inWords = (text) =>
  text.replace(
    /(order )?`(\$?[a-z_]+)`/g,
    (_, order = '', name) =>
      `${order}\`${ROLES.get(name) ?? ((order && titleOf(name, 'Orders')) || titleOf(name)) ?? name}\``,
  );

/**
 * Where a pointer leads, such as "Aoi, Techniques, Sword, Action".
 * @param {string} pointer
 * @param {unknown} sent
 */
export function placeOf(pointer, sent) {
  const names = [];
  let value = sent;
  let parent = '';
  for (const key of pointer.split('/').slice(1)) {
    const inList = Array.isArray(value);
    value = Array.isArray(value) ? value[Number(key)] : asObject(value)[key];
    const { name } = asObject(value);
    if (typeof name === 'string' && (inList || WRAPPERS.includes(key))) names.push(name);
    else if (inList && parent !== 'script') names.push(`number ${Number(key) + 1}`);
    else if (!inList && !WRAPPERS.includes(key)) names.push(fieldTitle(key));
    parent = key;
  }
  return names.join(', ');
}

/**
 * @param {string} subject what the fault is about
 * @param {string} detail
 * @param {unknown} sent
 * @param {boolean} beside whether it is shown next to its subject
 */
export function sentence(subject, detail, sent, beside) {
  const text = inWords(detail).replace(/(?<=^|[\s(`])\/([a-z_]+)(\/[\w~]+)*/g, (pointer, first) =>
    Object.hasOwn(asObject(sent), first) ? placeOf(pointer, sent) : pointer,
  );
  if (PREDICATE.test(detail)) return capital(`${subject || 'This'} ${text}`);
  return capital(beside || !subject ? text : `${subject}: ${text}`);
}

/**
 * The first few sentences that differ, and a count of the others.
 * @param {string[]} sentences
 */
export function briefly(sentences) {
  const all = [...new Set(sentences)];
  return all.length > FEW + 1 ? [...all.slice(0, FEW), `There are ${all.length - FEW} more faults.`] : all;
}

/** @param {Failure} failure */
export function explain({ problem, message, sent }) {
  if (!problem) return message;
  const faults = problem.errors ?? [{ pointer: '', detail: message }];
  return briefly(faults.map(({ pointer, detail }) => sentence(placeOf(pointer, sent), detail, sent, false))).join(' ');
}
