// Who wins: plays the fight out many times from where it stands.

import { button, fill, form, h, prose, refill, sized } from '../lib/dom.js';
import { percent, plural } from '../lib/words.js';
import { nameOf, sideClass } from '../fight/sheets.js';
import { attempt } from '../forms/faults.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';
import { askJson } from '../service/client.js';
import { simulate } from '../service/simulation.js';
import { figures, histogram, shareBar } from '../views/charts.js';
import { copy, curlButton } from '../views/copy.js';
import { openDialog } from '../views/dialog.js';
import { plansView, remarksOf, warningViews } from '../views/remarks.js';
import { fight } from './session.js';
import { SEARCH_LUCK, monstersNote, overView, simulationForm, whyNotShrewd } from './simulation.js';

/** @import { Call } from '../service/client.js' */

/** @typedef {Api.Simulation & {call: Call}} Played */
/**
 * @typedef {object} Forecast
 * @property {string} party the side that it is a range for
 * @property {Played} plain
 * @property {Played} [shrewd]
 * @property {string} [lack] why there is no `shrewd`
 */

export function showForecast() {
  const { game, sides } = fight;
  const { board, muster } = fight.moment;
  const path = `v1/${game.id}/simulate`;
  const schema = schemaOf(game, 'SimulateRequest');
  const settings = simulationForm();
  const monsters = monstersNote();

  let running = new AbortController();
  const progress = h('progress', { 'aria-label': 'Fights played' });
  const status = h('p', { class: 'note', role: 'status' });
  const cancel = button('Cancel', () => running.abort());
  const play = h('button', { class: 'primary' }, 'Play it out');
  const results = h('div');
  const refusals = h('div');

  async function run() {
    running = new AbortController();
    const { signal } = running;
    /** @type {JsonObject} */
    const body = { ...settings.read(), include: ['facts', 'deaths', 'warnings'] };
    const side = settings.shrewd();
    const limits = propertyOf(schema, 'runs');
    const runs = Number(body.runs ?? limits.default);
    let played = 0;
    fill(results);
    fill(status);
    // Batches would hide a number of runs that the service refuses.
    if (!Number.isInteger(runs) || runs > (limits.maximum ?? Infinity)) await askJson({ path, body });
    fill(status, 'Playing…');
    progress.removeAttribute('value');
    progress.max = runs;
    cancel.hidden = progress.hidden = false;
    try {
      /** @type {Forecast | undefined} */
      let forecast;
      /** @type {AsyncGenerator<Api.Simulation> | undefined} */
      let shrewdly;
      const show = (/** @type {Forecast} */ next) => refill(results, resultsView({ board, sides, monsters }, next));
      // The two take turns, a batch each, so that whatever has been played is a range.
      for await (const plain of simulate(path, body, runs, signal)) {
        const call = { path, body: { ...body, seed: plain.seed } };
        const sharp = { path, body: { ...call.body, shrewd: [side] } };
        if (!forecast && side !== undefined) shrewdly = simulate(path, sharp.body, runs, signal);
        show((forecast = { ...forecast, party: side ?? settings.players, plain: { ...plain, call } }));
        played = plain.runs;
        try {
          while (shrewdly && (forecast.shrewd?.runs ?? 0) < played) {
            fill(status, forecast.shrewd ? 'Playing…' : 'Finding how to play shrewdly…');
            const { value } = await shrewdly.next();
            show((forecast = { ...forecast, shrewd: { ...value, call: sharp } }));
          }
        } catch (error) {
          shrewdly = undefined;
          show((forecast = { ...forecast, shrewd: undefined, lack: whyNotShrewd(error) }));
        }
        progress.value = played;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (document.activeElement === cancel) play.focus();
      cancel.hidden = progress.hidden = true;
      fill(status, `${played === runs ? 'Played' : 'Stopped after'} ${plural(played, 'fight')}.`);
    }
  }

  const element = form(
    () => attempt(dialog, settings.fields, refusals, run),
    {},
    h('p', { class: 'note' }, `Referee plays everyone, ${muster ? 'from the start' : 'on from this very turn'}.`),
    settings.element,
    refusals,
    h('div', { class: 'buttons' }, play, cancel, progress, status),
  );
  const dialog = openDialog('Who wins?', overView(), element, results);
  dialog.addEventListener('close', () => running.abort());
  element.requestSubmit();
}

/**
 * It is about one way of playing, and stands by that one's bar.
 * @param {Api.Warning} warning
 */
const isOfPlay = ({ code }) => code === 'mostly_drawn';

/** @param {Api.Simulation} simulation */
const marginOf = ({ margin }) => `±${(margin * 100).toFixed(1)} points`;

/**
 * @param {{board: Api.BoardEntry[], sides: string[], monsters: string | false}} props
 * @param {Forecast} forecast
 */
function resultsView({ board, sides, monsters }, { party, plain, shrewd, lack }) {
  const { rounds, combatants } = plain;
  const ways = shrewd
    ? [
        { title: `With ${party} playing plainly`, played: plain },
        { title: `With ${party} playing shrewdly`, played: shrewd },
      ]
    : [{ title: undefined, played: plain }];
  /** @param {(played: Played) => string} figure */
  const range = (figure) => [...new Set(ways.map(({ played }) => figure(played)))].join(' → ');
  const sharesOf = (/** @type {Played} */ { wins, draws }) => [
    ...sides
      .filter((side) => Object.hasOwn(wins, side))
      .map((side) => ({ text: side, p: wins[side], class: sideClass(sides, side) })),
    ...(draws > 0 ? [{ text: 'Draw', p: draws, class: 'setback' }] : []),
  ];
  /** @param {Played} played */
  function tollOf({ deaths = {}, combatants }) {
    const own = combatants.filter(({ id }) => board.some((entry) => entry.id === id && entry.side === party));
    const down = own.reduce((sum, { down }) => sum + down, 0);
    const death = percent(Object.hasOwn(deaths, party) ? deaths[party] : 0);
    return `Someone of ${party} dies in ${death} of fights, and on average ${down.toFixed(1)} of ${own.length} end down.`;
  }
  const chat = [
    ...ways.map(({ title, played }) => {
      const shares = sharesOf(played).map(({ text, p }) => `${text} ${percent(p)}`);
      const how = title ? ` ${title.replace('With', 'with')}` : '';
      return `Who wins${how}, over ${plural(played.runs, 'fight')}: ${shares.join(', ')} (${marginOf(played)}), in ${played.rounds.mean.toFixed(1)} rounds on average. ${tollOf(played)}`;
    }),
    ...remarksOf(shrewd?.plan_words, board),
    ...(monsters ? [monsters] : []),
  ].join('\n');
  return h(
    'div',
    { class: 'forecast', role: 'group', 'aria-label': 'Forecast' },
    monsters && h('p', { class: 'note' }, monsters),
    ways.map(({ title, played }) =>
      h(
        'div',
        { class: 'way', role: title && 'group', 'aria-label': title },
        title && h('h3', {}, title),
        shareBar(sharesOf(played)),
        h('p', { class: 'note' }, tollOf(played)),
        warningViews(played.warnings?.filter(isOfPlay) ?? [], board),
      ),
    ),
    shrewd && h('p', { class: 'note' }, SEARCH_LUCK),
    shrewd && plansView('To play shrewdly', shrewd.plan_words, board),
    lack && h('p', { class: 'restored' }, prose(lack)),
    h(
      'div',
      { class: 'cautions' },
      warningViews((shrewd ?? plain).warnings?.filter((one) => !isOfPlay(one)) ?? [], board),
    ),
    combatants.map(
      ({ id, refused = 0 }) =>
        refused > 0 &&
        h(
          'p',
          { class: 'note' },
          `The rules refused the tactic of ${nameOf(board, id)} in ${percent(refused)} of their actions, so they did something else.`,
        ),
    ),
    h(
      'div',
      { class: 'columns' },
      h(
        'div',
        {},
        h('h3', {}, shrewd ? 'Rounds, played plainly' : 'Rounds that it lasts'),
        histogram(rounds.distribution, 'rounds'),
        figures([
          ['Average', rounds.mean.toFixed(1)],
          ['Longest', String(rounds.max)],
          ['Margin on wins', marginOf(plain)],
        ]),
      ),
      h(
        'table',
        {},
        shrewd && h('caption', { class: 'note' }, 'Played plainly → shrewdly'),
        h(
          'thead',
          {},
          h(
            'tr',
            {},
            ['Who, and with what', 'Ends down', 'Dead'].map((text) => h('th', { scope: 'col' }, text)),
          ),
        ),
        h(
          'tbody',
          {},
          combatants.map(({ id, down, fought_with }, i) =>
            h(
              'tr',
              { class: sideClass(sides, board.find((entry) => entry.id === id)?.side) },
              h('th', { scope: 'row' }, nameOf(board, id), ' ', h('small', {}, fought_with)),
              sized(
                h(
                  'td',
                  { class: 'share' },
                  range(({ combatants }) => percent(combatants[i].down)),
                ),
                down,
              ),
              h(
                'td',
                {},
                range(({ combatants }) => percent(combatants[i].dead)),
              ),
            ),
          ),
        ),
      ),
    ),
    h(
      'div',
      { class: 'copies' },
      button('Copy forecast', () => copy(chat), { class: 'quiet', 'data-key': 'main' }),
      curlButton(() => plain.call),
      shrewd && curlButton(() => shrewd.call, 'Copy shrewd play as curl'),
    ),
  );
}
