// Balance: how the chance of winning changes with one number or ruling, and applying the value that suits.

import { button, chip, chipGroup, fill, form, h, prose, refill } from '../lib/dom.js';
import { label, percent } from '../lib/words.js';
import { selectField, shareField } from '../forms/controls.js';
import { attempt } from '../forms/faults.js';
import { fightingSides } from '../fight/sheets.js';
import { Failure, askJson } from '../service/client.js';
import { figures } from '../views/charts.js';
import { curlButton } from '../views/copy.js';
import { curveView } from '../views/curve.js';
import { openDialog } from '../views/dialog.js';
import { plansView, warningViews } from '../views/remarks.js';
import { fight } from './session.js';
import { SEARCH_LUCK, monstersNote, overView, simulationForm, whyNotShrewd } from './simulation.js';
import { variationField } from './variation.js';

/** @import { Call } from '../service/client.js' */
/** @import { Variation } from './variation.js' */

/** @typedef {Api.Balance['points'][number] & {call: Call, answer: Api.Balance, best: boolean}} Point an answer's plans are for its `best` */
/**
 * @typedef {object} Curves
 * @property {string} side that is to win
 * @property {number} aim
 * @property {Point[]} plain
 * @property {string} [party] the side that also plays shrewdly
 * @property {Point[]} [shrewd] at the same values
 * @property {string} [lack] why there will be no `shrewd`
 * @property {boolean} [plainly] whether the aim is for plain play, though there is a `party`
 * @property {number} [picked] the index of the point that the GM picked
 */

const USUAL_AIM = 0.75;

/** A chance that is this near the aim has reached it. */
const NEAR = 0.05;

export function showBalance() {
  const { moment } = fight;
  const path = `v1/${fight.game.id}/balance`;
  const sides = fightingSides(moment.board).map((side) => ({ value: side, text: side }));
  const side = selectField({ title: 'Side that is to win' }, sides, fight.audience);
  const aim = shareField({ title: 'How often' }, USUAL_AIM, false);
  const variation = variationField();
  const settings = simulationForm();
  const refusals = h('div');
  const results = h('div');
  const status = h('p', { class: 'note', role: 'status' });
  const closed = new AbortController();

  function share() {
    const typed = aim.read() ?? USUAL_AIM;
    if (typeof typed === 'number' && typed >= 0 && typed <= 1) return typed;
    throw Failure.of([{ pointer: '/aim', detail: 'Give a number from 0 to 100.' }]);
  }

  /**
   * @param {JsonObject} body
   * @param {number} [offset] to add to each value
   * @returns {Promise<Point[]>}
   */
  async function pointsOf(body, offset) {
    const answer = /** @type {Api.Balance} */ (await askJson({ path, body }, closed.signal));
    const call = { path, body: { ...body, seed: answer.seed } };
    return answer.points.map(({ value, ...point }) => ({
      ...point,
      value: offset ? Number(value) + offset : value,
      call,
      answer,
      best: value === answer.best,
    }));
  }

  async function run() {
    /** @type {Curves} */
    const curves = { side: String(side.read()), aim: share(), plain: [], party: settings.shrewd() };
    const varied = await variation.variation();
    const show = () => refill(results, resultsView(curves, varied, apply, show));
    fill(results);
    fill(status, 'Playing…');
    try {
      /** @type {string | undefined} */
      let seed;
      const asked = [];
      for (const next of varied.trials) {
        const { vary, changed, offset } = await next();
        const include = ['deaths', 'warnings'];
        const body = { seed, ...settings.read(changed), side: curves.side, aim: curves.aim, vary, include };
        const points = await pointsOf(body, offset);
        ({ seed } = points[0].answer);
        curves.plain.push(...points);
        asked.push({ body: { ...body, seed, shrewd: [curves.party] }, offset });
      }
      show();
      results.scrollIntoView({ block: 'nearest' });
      if (curves.party === undefined) return;
      fill(status, 'Finding how to play shrewdly…');
      try {
        const points = [];
        for (const { body, offset } of asked) points.push(...(await pointsOf(body, offset)));
        curves.shrewd = points;
      } catch (error) {
        curves.lack = 'This is plain play only.'; // all that is said here of a failure that the form shows
        curves.lack = whyNotShrewd(error);
      } finally {
        show();
      }
    } catch (error) {
      if (!closed.signal.aborted) throw error;
    } finally {
      fill(status);
    }
  }

  /** @param {() => Promise<void>} work */
  async function apply(work) {
    const current = async () => {
      if (fight.now !== moment) throw new Failure('The fight has moved on in the meantime, so this was not applied.');
      await work();
    };
    if (await attempt(dialog, {}, results, current)) dialog.close();
  }

  const element = form(
    () => attempt(dialog, { '/aim': aim, '/side': side, '/vary': variation, ...settings.fields }, refusals, run),
    {},
    variation.element,
    h('div', { class: 'fields roomy' }, side.element, aim.element),
    settings.element,
    refusals,
    h('div', { class: 'buttons' }, h('button', { class: 'primary' }, 'Draw the curve'), status),
  );
  const dialog = openDialog('Balance', overView(), element, results);
  dialog.addEventListener('close', () => closed.abort());
}

/**
 * @param {Point[]} points
 * @param {number} aim
 */
const nearestOf = (points, aim) => points.reduce((a, b) => (Math.abs(b.win - aim) < Math.abs(a.win - aim) ? b : a));

/**
 * Until the curve that the aim is for has come, no point is offered, so that Apply never changes under the GM's hand.
 * @param {Curves} curves is told of what the GM picks
 * @param {Variation} varied
 * @param {(work: () => Promise<void>) => void} apply
 * @param {() => void} redraw
 */
function resultsView(curves, varied, apply, redraw) {
  const { side, aim, plain, party, shrewd, lack } = curves;
  const { board } = fight.moment;
  const isRange = party !== undefined && !lack;
  const aimed = isRange && !curves.plainly ? shrewd : plain;
  const points = aimed ?? plain;
  const nearest = aimed && nearestOf(aimed, aim);
  const how = !isRange ? '' : ` with ${party} playing ${points === plain ? 'plainly' : 'shrewdly'}`;
  const valueOf = (/** @type {Point} */ { value }) => label(String(value));
  const details = h('div', { class: 'chosen', 'aria-live': 'polite', hidden: true });
  const plans = h('div', { hidden: true });
  let chosen = curves.picked === undefined ? nearest : points[curves.picked];

  /** @param {Point} point */
  function tell(point) {
    const at = points.indexOf((chosen = point));
    const ways = [plain[at], ...(shrewd ? [shrewd[at]] : [])];
    const range = (/** @type {(point: Point) => string} */ figure) => ways.map(figure).join(' → ');
    details.hidden = false;
    plans.hidden = points === plain || !point.best;
    const title = `To play shrewdly (${varied.title}: ${valueOf(point)})`;
    fill(plans, !plans.hidden && plansView(title, point.answer.plan_words, board));
    fill(
      details,
      figures([
        [varied.title, valueOf(point)],
        ['Wins', range(({ win, margin }) => `${percent(win)} ±${Math.max(1, Math.round(margin * 100))}`)],
        ['Rounds', range(({ rounds }) => rounds.toFixed(1))],
        [`Fallen of ${side}`, range(({ down }) => down.toFixed(1))],
        [`Someone of ${side} dies`, range(({ death = 0 }) => percent(death))],
      ]),
      button('Apply', () => apply(() => varied.apply(point.value)), { class: 'primary', 'data-key': 'apply' }),
      shrewd &&
        h(
          'p',
          { class: 'note' },
          `Played plainly → shrewdly. ${SEARCH_LUCK} Apply sets this value, and gives nobody orders.`,
        ),
    );
  }
  /** @param {Point} point */
  function choose(point) {
    curves.picked = points.indexOf(point);
    tell(point);
  }
  if (chosen) tell(chosen);

  /**
   * @param {string} text
   * @param {boolean} plainly
   */
  function way(text, plainly) {
    function change() {
      Object.assign(curves, { plainly, picked: undefined });
      redraw();
    }
    return chip(text, { name: 'aimed', checked: plainly === Boolean(curves.plainly), change, 'data-key': text });
  }
  const { warnings = [] } = nearestOf(points, aim).answer;
  const monsters = monstersNote();
  const other = shrewd && (points === plain ? shrewd : plain);
  const names = points === plain ? ['Plainly', 'Shrewdly'] : ['Shrewdly', 'Plainly'];
  return h(
    'div',
    { class: 'forecast' },
    h('h3', {}, `The chance of a win for ${side}`),
    monsters && h('p', { class: 'note' }, monsters),
    isRange && chipGroup(`The aim is for ${party} playing`, [way('Plainly', true), way('Shrewdly', false)]),
    lack && h('p', { class: 'restored' }, prose(lack)),
    nearest &&
      (Math.abs(nearest.win - aim) > Math.max(nearest.margin, NEAR)
        ? h(
            'p',
            { class: 'restored' },
            `Nothing that was tried gives ${percent(aim)}${how}. The nearest is ${percent(nearest.win)}.`,
          )
        : h('p', {}, `Nearest the aim${how}: ${valueOf(nearest)}.`)),
    h(
      'div',
      { role: 'group', 'aria-label': 'Curve' },
      curveView(points, { title: varied.title, aim, chosen, choose, beside: other && { points: other, names } }),
    ),
    details,
    plans,
    h('div', { class: 'cautions' }, warningViews(warnings, board)),
    h(
      'div',
      { class: 'buttons' },
      h('p', { class: 'note' }, 'Pick any point to apply it. The band is its margin of error.'),
      h(
        'span',
        { class: 'aside' },
        curlButton(() => (chosen ?? points[0]).call),
      ),
    ),
  );
}
