// The service's sentences about combatants, as a GM reads them: by name, and once for all whom they fit.

import { h, prose } from '../lib/dom.js';
import { listed, literally } from '../lib/words.js';
import { nameOf } from '../fight/sheets.js';
import { inWords } from '../forms/wording.js';

/** @typedef {{id: string, text: string}} Remark */
/** @typedef {{id: string, name: string}[]} People */

export const MOST_NAMED = 4;

/**
 * Puts other words in place of ids, where those stand whole.
 * @param {string} text
 * @param {string[]} ids
 * @param {(id: string) => string} put
 */
function withIds(text, ids, put) {
  const any = ids.toSorted((a, b) => b.length - a.length).map(literally);
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])(?:${any.join('|')})(?![\\p{L}\\p{N}])`, 'gu'), put);
}

/** @param {string[]} names */
export const fewOf = (names) =>
  listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );

/**
 * @param {Remark[]} remarks
 * @param {People} people
 * @returns {{ids: string[], text: string}[]} each with those whom it fits
 */
export function together(remarks, people) {
  const ids = people.map(({ id }) => id);
  const inOrder = remarks.toSorted((a, b) =>
    nameOf(people, a.id).localeCompare(nameOf(people, b.id), 'en', { numeric: true }),
  );
  const alike = Map.groupBy(inOrder, ({ id, text }) => withIds(text, [id], () => '\n'));
  return [...alike.values()].map(([{ id, text }, ...others]) => {
    const named = withIds(text, [id, ...ids], (id) => nameOf(people, id));
    const rest = fewOf(others.map(({ id }) => nameOf(people, id)));
    return { ids: [id, ...others.map(({ id }) => id)], text: rest ? `${named} The same goes for ${rest}.` : named };
  });
}

/**
 * @param {Remark[]} warnings
 * @param {People} people
 */
export const warningViews = (warnings, people) =>
  together(warnings, people).map(({ text }) => h('p', { class: 'restored' }, prose(inWords(text))));

/**
 * @param {Record<string, string> | undefined} words by id
 * @param {People} people
 */
export function remarksOf(words, people) {
  const remarks = Object.entries(words ?? {}).map(([id, text]) => ({ id, text }));
  return together(remarks, people).map(({ text }) => text);
}

export const NONE_BETTER = 'Referee found no orders that do better than those they have.';

/**
 * What a side does when it plays shrewdly.
 * @param {string} title
 * @param {Record<string, string> | undefined} words by id
 * @param {People} people
 */
export function plansView(title, words, people) {
  const told = remarksOf(words, people);
  return h(
    'div',
    { class: 'plans', role: 'group', 'aria-label': 'Shrewd play' },
    h('h3', {}, title),
    (told.length > 0 ? told : [NONE_BETTER]).map((text) => h('p', {}, text)),
  );
}
