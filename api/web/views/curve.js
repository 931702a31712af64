// A curve of chances, whose points can be picked.

import { freshId, h, sized } from '../lib/dom.js';
import { label, percent } from '../lib/words.js';

/** @typedef {Api.Balance['points'][number]} Point */

const MOST_TICKS = 8;

/**
 * Points are evenly spaced, whatever their values.
 * @template {Point} Own
 * @param {Own[]} points
 * @param {object} options
 * @param {string} options.title
 * @param {number} options.aim
 * @param {Own} [options.chosen]
 * @param {(point: Own) => void} options.choose
 * @param {{points: Point[], names: string[]}} [options.beside] a second curve at the same values, and the names of both
 */
export function curveView(points, { title, aim, chosen, choose, beside }) {
  const name = freshId();
  const across = (/** @type {number} */ i) => (i + 0.5) / points.length;
  const path = (/** @type {number} */ margins, /** @type {Point[]} */ own = points) =>
    own.map(({ win, margin }, i) => `${across(i)},${1 - Math.min(Math.max(win + margins * margin, 0), 1)}`);
  const lines = svg('svg', { viewBox: '0 0 1 1', preserveAspectRatio: 'none', 'aria-hidden': 'true' });
  // Values that are words have no order, and nothing between them.
  if (typeof points[0].value === 'number')
    lines.append(
      svg('polygon', { points: [...path(1), ...path(-1).reverse()].join(' ') }),
      svg('polyline', { points: path(0).join(' ') }),
      beside ? svg('polyline', { class: 'beside', points: path(0, beside.points).join(' ') }) : '',
    );
  const tickEvery = Math.ceil(points.length / MOST_TICKS);
  const rule = (/** @type {number} */ p, /** @type {string} */ kind, /** @type {string} */ text) =>
    sized(h('div', { class: kind }, h('small', {}, text)), p);
  const chances = (/** @type {number} */ i) =>
    beside
      ? [points, beside.points].map((own, at) => `${percent(own[i].win)} ${beside.names[at].toLowerCase()}`).join(', ')
      : percent(points[i].win);
  const columns = points.map((point, i) =>
    sized(
      h(
        'label',
        { title: `${point.value}: ${chances(i)}` },
        h('input', {
          type: 'radio',
          name,
          checked: point === chosen,
          'aria-label': `${label(String(point.value))}: ${chances(i)}`,
          'data-key': `point ${i}`,
          change: () => choose(point),
        }),
        h('i'),
        beside && sized(h('b'), beside.points[i].win),
        i % tickEvery === 0 && h('small', {}, label(String(point.value))),
      ),
      point.win,
    ),
  );
  return h(
    'fieldset',
    { class: 'curve' },
    h(
      'div',
      { class: 'plot' },
      [0, 0.5, 1].map((p) => rule(p, 'level', percent(p))),
      rule(aim, 'level aim', `Aim ${percent(aim)}`),
      lines,
      columns,
    ),
    h('legend', { class: 'unseen' }, title),
    h('p', { class: 'note', 'aria-hidden': 'true' }, title),
    beside &&
      h(
        'p',
        { class: 'note key', 'aria-hidden': 'true' },
        beside.names.map((name) => h('span', {}, name)),
      ),
  );
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
