// Whose turn it is, and what can be done now.

import { button, chip, chipGroup, fill, focusKey, h, ignoreDoubleClick, refill } from '../lib/dom.js';
import { without } from '../lib/json.js';
import { unfired } from '../fight/inventions.js';
import { headline } from '../fight/lines.js';
import { hasOrders } from '../fight/orders.js';
import { nameOf, sideClass } from '../fight/sheets.js';
import { attempt } from '../forms/faults.js';
import { Failure } from '../service/client.js';
import { isOverBudget, withinBudget } from '../service/simulation.js';
import { adviceView } from '../views/advice.js';
import { upView } from '../views/banner.js';
import { commandLine } from '../views/command.js';
import { curlButton, textButton } from '../views/copy.js';
import { Drafts, sameStep, sameTime, stepOf } from '../views/drafts.js';
import { menuView } from '../views/menu.js';
import { notice, reporting } from '../views/notice.js';
import { spreadView } from '../views/odds.js';
import { answerInSight } from '../views/question.js';
import { company, monsterSides } from './company.js';
import { keepButton, party } from './roster.js';
import { fight } from './session.js';
import { techniqueButton } from './technique.js';

/** @import { Advised } from '../views/advice.js' */

const ADVICE_RUNS = 200;

const banner = h('div');
const helpers = h('div', { class: 'helpers' });
const advice = h('div', { class: 'counsel' });
const actions = h('div', { class: 'actions' });
const command = commandLine(fight, {
  read: (text, signal) => fight.read(text, signal),
  say: (text) => fight.say(text),
  chosen: () => (fight.moment.turn.actors.length > 1 ? shown?.actor : undefined),
  blank: () => answerInSight(actions),
});

/** @type {ReturnType<typeof menuView> | undefined} */
let menu;

/** @type {import('../views/drafts.js').Step | undefined} */
let shown;

const drafts = new Drafts();

let asking = new AbortController();

/** Settles once the menu of the present moment is on show. */
let arriving = Promise.resolve();

/** The menu on show, for the map to aim. */
export const shownMenu = () => menu;

/**
 * @param {HTMLElement} root
 * @param {() => void} showReport
 * @param {string} [actorId] which of several who act together
 */
export function renderTurn(root, showReport, actorId) {
  const { turn, board, log, encounter } = fight.moment;
  const stepFor = (/** @type {string | undefined} */ id) => stepOf(turn, id, log[0]?.steps);
  const earlier = [shown, drafts.step].filter((step) => sameTime(step, stepFor(undefined)));
  const wanted = [actorId, ...earlier.map((step) => step?.actor)];
  const actor = wanted.flatMap((id) => turn.actors.filter((one) => one.id === id)).at(0) ?? turn.actors.at(0);
  const step = stepFor(actor?.id);
  const fresh = !sameStep(shown, step);
  shown = step;
  drafts.follow(step, actorId !== undefined);

  const side = board.find(({ id }) => id === actor?.id)?.side;
  banner.className = `banner ${sideClass(fight.sides, side)}`;
  fill(
    banner,
    h('p', { class: 'clock' }, step.time),
    upView(board, actor ? [actor] : [], encounter.pending?.action.actor, 'Nobody can act'),
    h('p', { class: 'last' }, latest()),
  );

  const wishes = actor && actor !== turn.actors[0] ? { actor: actor.id } : undefined;
  const monsters = monsterSides();
  const playable = fight.winner === undefined && turn.winner === undefined && actor !== undefined;
  const play = (/** @type {Event} */ event) =>
    ignoreDoubleClick(event) || fight.busy || reporting(() => fight.auto(monsters));
  const wasHelping = helpers.contains(document.activeElement);
  refill(
    helpers,
    fight.winner !== undefined && winnerView(fight.winner, showReport),
    turn.actors.length > 1 &&
      chipGroup(
        actor?.question ? 'Asked' : 'Acting together',
        turn.actors.map(({ id }) =>
          chip(nameOf(board, id), {
            name: 'actor',
            checked: id === actor?.id,
            'data-key': `actor ${id}`,
            change: () => renderTurn(root, showReport, id),
          }),
        ),
      ),
    playable &&
      h(
        'div',
        { class: 'buttons' },
        monsters.some((monster) => monster === side) &&
          !actor.question &&
          !fight.company().seated.includes(actor.id) &&
          button('Play the monsters', play, { class: 'small strong', 'data-key': 'play' }),
        button('Advise', () => advise(wishes, side), { class: 'small', 'data-key': 'advise' }),
      ),
  );
  fill(advice);
  command.refresh();
  if (!root.hasChildNodes()) root.append(banner, company, command.element, helpers, advice, actions);

  asking.abort();
  asking = new AbortController();
  menu?.stop();
  arriving = load(actions, () => fight.menu(wishes), asking.signal).then(() => {
    if (document.activeElement === document.body && (wasHelping || fresh)) focusKey(actions, 'main');
    if (fresh) showTop(root);
  });
}

const latest = () => fight.log.slice(-1).map(headline).join();

/**
 * The last menu stays in place, and takes nothing, until the next has come.
 * @param {HTMLElement} place shows that it is waiting, and what went wrong
 * @param {() => Promise<Api.Menu>} ask
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function load(place, ask, signal) {
  place.ariaBusy = 'true';
  const faults = h('div');
  const came = await attempt(faults, {}, faults, async () => {
    const answer = await ask().catch((error) => {
      if (signal.aborted) return undefined;
      const unanswered = error instanceof Failure && !error.problem;
      throw unanswered ? new Failure('All that the log shows has happened. What comes next needs Referee.') : error;
    });
    if (answer && !signal.aborted) showMenu(answer);
  });
  if (signal.aborted) return;
  place.ariaBusy = 'false';
  if (!came)
    refill(
      place,
      faults,
      button('Ask again', () => load(place, ask, signal), { 'data-key': 'main' }),
    );
}

/**
 * The players are taken to play on shrewdly, if the budget allows, and the monsters by their sheets.
 * @param {{actor: string} | undefined} wishes
 * @param {string | undefined} side the actor's
 */
function advise(wishes, side) {
  if (advice.ariaBusy === 'true') return;
  const { signal } = asking;
  signal.addEventListener('abort', () => (advice.ariaBusy = 'false'));
  fill(advice, h('p', { class: 'note' }, 'Playing each option out…'));
  const ask = (/** @type {string[] | undefined} */ shrewd) =>
    withinBudget(ADVICE_RUNS, (runs) => fight.menu({ ...wishes, advise: true, runs, shrewd }, signal));
  /** @returns {Promise<Advised>} */
  async function advised() {
    if (side === undefined || !hasOrders(fight.game) || monsterSides().includes(side)) return ask(undefined);
    try {
      return { ...(await ask([side])), shrewd: side };
    } catch (error) {
      if (!isOverBudget(error)) throw error;
      return { ...(await ask(undefined)), overBudget: true };
    }
  }
  load(advice, advised, signal);
}

/** @param {Advised} answer */
function showMenu(answer) {
  const { moment, game, sides, sheets } = fight;

  /** @param {() => Promise<void>} work is for this moment only */
  async function change(work) {
    try {
      if (fight.now !== moment) throw new Failure('The fight has moved on, so this was not sent.');
      await work();
    } catch (error) {
      if (fight.now !== moment && error instanceof Failure) notice(error.message); // its form is about to be replaced
      throw error;
    }
    await arriving;
  }

  command.suggest(answer.options[answer.suggested ?? 0]?.label);
  menu?.stop();
  menu = menuView({
    game,
    menu: answer,
    board: moment.board,
    turn: moment.turn,
    sides,
    sheets,
    draft: drafts.draft,
    weigh: (action, signal) => fight.weigh(action, signal),
    said: latest(),
    send: (action, rolls) => change(() => fight.act(action, rolls)),
    stopAsking: (kind, id) => change(() => fight.stopAsking(kind, id)),
    spread: async (action) => [
      ...spreadView(await fight.odds(action)),
      h(
        'div',
        { class: 'copies' },
        textButton('Copy odds', () => fight.oddsCall(action)),
        curlButton(() => fight.oddsCall(action), 'Copy odds as curl'),
      ),
    ],
    tools: (read, move) => [move.kind === 'plain' && techniqueButton(move.fixed.type, read)],
  });
  refill(actions, menu.element);
  if (answer.margin !== undefined)
    fill(
      advice,
      adviceView(answer, moment.board, (action) => menu?.offer(action)),
    );
}

/**
 * Scrolls back to the start of the turn, if that has gone under the masthead.
 * @param {HTMLElement} root
 */
function showTop(root) {
  const masthead = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  if (root.getBoundingClientRect().top < masthead) root.scrollIntoView();
}

/**
 * @param {string} winner
 * @param {() => void} showReport
 */
function winnerView(winner, showReport) {
  const sheets = party().map((sheet) => unfired(/** @type {Api.Sheet} */ (without(fight.uncued(sheet), ['position']))));
  const next = () => fight.prepare(fight.game.id, sheets, fight.moment.encounter.rulings, fight.audience);
  return h(
    'div',
    { class: `winner ${sideClass(fight.sides, winner)}` },
    h('strong', {}, `The fight goes to ${winner}.`),
    h(
      'div',
      { class: 'buttons' },
      button('Report', showReport, { class: 'small' }),
      keepButton('small'),
      button('Prepare the next fight', () => reporting(next), { class: 'small' }),
    ),
  );
}
