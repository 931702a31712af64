// The working of a result: dice faces, labelled terms, and the rule behind each step.

import { button, h, prose } from '../lib/dom.js';
import { signed } from '../lib/words.js';

/** @import { Game } from '../service/catalogue.js' */

const MOST_FACES = 60;

/**
 * @param {Game | undefined} game with one, each step opens into its rule
 * @param {Api.Step[]} steps
 */
export function stepsView(game, steps) {
  return h(
    'ol',
    { class: 'steps' },
    steps.map((step) => {
      const rule = game?.rules.find(({ id }) => id === step.rule);
      return h(
        'li',
        {},
        h('p', {}, step.text),
        (step.roll !== undefined || (step.terms?.length ?? 0) > 1) && sumView(step),
        rule && h('details', { class: 'rule' }, h('summary', {}, `Rule: ${rule.title}`), h('p', {}, prose(rule.text))),
      );
    }),
  );
}

/** @param {Api.Step} step */
function sumView({ roll, terms = [], total, against, success }) {
  return h(
    'div',
    { class: 'sum' },
    roll && facesView(roll),
    terms.map(({ label, value }, i) =>
      h('span', { class: 'term' }, h('b', {}, roll || i > 0 || value < 0 ? signed(value) : String(value)), ` ${label}`),
    ),
    total !== undefined && h('b', { class: 'total' }, `= ${total}`),
    against !== undefined && h('span', { class: `outcome ${success ? 'success' : 'setback'}` }, `against ${against}`),
  );
}

/** @param {Api.Roll} roll */
function facesView({ faces, count, sides, sum, source }) {
  const kind = source === 'supplied' ? 'thrown' : '';
  if (!faces) return [h('span', { class: `die ${kind}` }, `${sum} on ${count}d${sides}`)];
  const die = (/** @type {number} */ face) =>
    sides === 6
      ? h('span', { class: `die pips ${kind}`, 'data-face': face, role: 'img', 'aria-label': `${face} on a d6` })
      : h('span', { class: `die ${kind}`, title: `d${sides}` }, String(face));
  const rest = faces.slice(MOST_FACES);
  const more = button(`${rest.length} more`, () => more.replaceWith(...rest.map(die)), { class: 'quiet' });
  return [...faces.slice(0, MOST_FACES).map(die), rest.length > 0 && more];
}
