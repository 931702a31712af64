// Has the service work out the next moment of a fight. Nothing here keeps anything.

import { gameOf } from '../service/catalogue.js';
import { Failure, askJson } from '../service/client.js';
import { isOverBudget } from '../service/simulation.js';
import { asPlayer, autoOf, keepingGm, withGm, withoutGm, withoutPlayer } from './asking.js';
import { contenders, leaversOf, withLeavers } from './cast.js';
import { dormant, isFoe, isMarked } from './inventions.js';
import { freshKey } from './journal.js';
import { continued, joined, lineOf, timeOf, toldTo, withoutWinner } from './lines.js';
import { measured, unmeasured } from './measuring.js';
import { barestSheet, likeliestSide, livingSides } from './sheets.js';

/** @import { Sender } from './asking.js' */
/** @import { Call, Moment, Playing } from './journal.js' */
/** @import { Line } from './lines.js' */

/** @typedef {Omit<Moment, 'key'>} Next */
/** @typedef {Api.Result | Api.Played} Answer */

/** How many foes a menu is narrowed to, when the whole of it would pass the service's limit. */
const FEW_TARGETS = 12;

/**
 * @param {string} system
 * @param {'start' | 'act' | 'play' | 'options' | 'odds'} route
 */
export const pathOf = (system, route) => `v1/${system}/encounter/${route}`;

/**
 * @param {'act' | 'play' | 'options'} route
 * @param {{encounter: Api.Encounter} & Record<string, unknown>} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>}
 */
export async function ask(route, body, signal) {
  const call = { path: pathOf(body.encounter.system, route), body: measured(body) };
  const answer = /** @type {{encounter?: Api.Encounter}} */ (await askJson(call, signal));
  return answer.encounter ? { ...answer, encounter: unmeasured(answer.encounter, body) } : answer;
}

/**
 * The request of a call, less what it asks to be told.
 * @param {Pick<Moment, 'encounter' | 'board'>} from
 * @param {Omit<Call, 'from'>} call
 */
export function requestOf(from, { route, script, quiet, seated, body: { seed, auto = [] } }) {
  const encounter = quiet ? withGm(gameOf(from.encounter.system), from, quiet, auto, seated) : from.encounter;
  const entries = script.map((entry) => keepingGm(entry, encounter));
  return { encounter, ...carrying(route, entries), seed };
}

/**
 * @param {Call['route']} route
 * @param {Api.ScriptEntry[]} entries
 */
const carrying = (route, entries) => (route === 'act' ? entries[0] : entries.length > 0 && { script: entries });

/**
 * The sides in the order that they came to the table, which the turn order does not disturb.
 * @param {Pick<Moment, 'encounter' | 'board'>} moment
 */
export function sidesOf({ encounter, board }) {
  const sides = new Map(board.map(({ id, side }) => [id, side]));
  return [...new Set(encounter.combatants.map(({ id, side }) => sides.get(id) ?? side))];
}

/**
 * Once a fight has begun, players whose side has left it are never shown another's view.
 * @param {Pick<Moment, 'encounter' | 'board' | 'audience' | 'muster'>} moment
 */
export function audienceOf(moment) {
  const sides = sidesOf(moment);
  if (sides.some((side) => side === moment.audience)) return moment.audience;
  if (!moment.muster && moment.audience !== undefined) return undefined;
  const side = likeliestSide(moment.encounter.system, moment.encounter.combatants);
  const id = moment.encounter.combatants.find((sheet) => (sheet.side ?? sheet.id) === side)?.id;
  return moment.board.find((entry) => entry.id === id)?.side ?? side; // as the board spells it
}

/**
 * @param {Moment} moment
 * @param {{actor?: string, targets?: string[]}} wishes
 * @param {AbortSignal} [signal]
 * @returns {Promise<Api.Menu>}
 */
export async function menuOf(moment, wishes, signal) {
  const { encounter, board, turn } = moment;
  try {
    return /** @type {Api.Menu} */ (await ask('options', { encounter, ...wishes }, signal));
  } catch (error) {
    if (!isOverBudget(error) || wishes.targets) throw error;
    if (['/runs', '/shrewd'].includes(error.problem?.errors?.[0].pointer ?? '')) throw error;
    const actor = board.find(({ id }) => id === (wishes.actor ?? turn.actors[0]?.id));
    const foes = board.filter((entry) => isFoe(entry, actor?.side));
    return menuOf(moment, { ...wishes, targets: foes.slice(0, FEW_TARGETS).map(({ id }) => id) }, signal);
  }
}

/**
 * Sheets that wait for a fight. Starting one that is then thrown away checks them, and draws them.
 * @param {string} system
 * @param {Api.Sheet[]} sheets
 * @param {JsonObject | undefined} rulings
 * @param {string | undefined} audience
 * @returns {Promise<Next>}
 */
export async function mustered(system, sheets, rulings, audience) {
  // A fight needs somebody, and the rulings are to be checked even before there is anybody.
  const combatants = sheets.length > 0 ? sheets.map(dormant) : [barestSheet(gameOf(system))];
  const body = { combatants, rulings, include: ['board'] };
  const result = /** @type {Api.Result} */ (await askJson({ path: pathOf(system, 'start'), body }));
  const checked = sheets.map(({ cues, effects }, i) => {
    const sheet = result.encounter.combatants[i];
    return { ...sheet, cues, effects: sheet.effects?.map((effect, at) => ({ ...effect, idle: effects?.[at].idle })) };
  });
  return {
    encounter: { ...result.encounter, combatants: checked },
    turn: { ...result.turn, actors: [] },
    board: checked.flatMap(({ id }) =>
      result.board.filter((one) => one.id === id).map((one) => ({ ...one, up: false })),
    ),
    muster: sheets.map((sheet, i) => ({ ...sheet, id: checked[i].id, side: checked[i].side })),
    log: [],
    audience,
  };
}

/**
 * @param {string} system
 * @param {Api.Sheet[]} combatants
 * @param {JsonObject | undefined} rulings
 * @param {string | undefined} audience
 * @param {Line[]} log
 * @returns {Promise<Next>}
 */
export async function started(system, combatants, rulings, audience, log) {
  const body = { combatants, rulings, audience, include: ['facts', 'board'] };
  const result = /** @type {Api.Result} */ (await askJson({ path: pathOf(system, 'start'), body }));
  const line = lineOf({ game: gameOf(system), sheets: [], when: timeOf(result.turn), audience }, undefined, result);
  return { ...standing(result), log: [...log, ...withoutLoneWinner(result.board, [line])], audience };
}

/**
 * @typedef {object} Company The players who take part from their own devices.
 * @property {string[]} seated the ids of those whom they play
 * @property {string[]} absent the ids of those whom Referee plays for them, whenever it plays
 * @property {string[]} sides those whose views they are shown
 */

/** @typedef {Playing & Partial<Company> & {quiet?: string[], note?: string, sender?: Sender}} How */

/**
 * Takes a script. If Referee was playing when the open question came up, it then plays on.
 * @param {Moment} from
 * @param {Api.ScriptEntry[]} script
 * @param {How} [how] a `note` makes one line of the script
 * @returns {Promise<Next>}
 */
export async function played(
  from,
  script,
  { quiet = [], note, seated, absent = [], sides = [], sender, ...wishes } = {},
) {
  const playing = { ...from.playing, ...wishes };
  const { auto } = playing;
  const audience = audienceOf(from);
  const route = auto || script.length > 1 ? 'play' : 'act';
  const request = requestOf(from, { route, script: sender ? [] : script, quiet, seated, body: playing });
  const body = {
    ...request,
    auto: auto && [...autoOf(request.encounter, from.board, auto, seated), ...absent],
    include: ['facts', 'board'],
  };
  const whose = sender ? { ...carrying(route, script), ...asPlayer(request.encounter, sender) } : { audience };
  const answer = /** @type {Answer} */ (
    await ask(route, { ...body, ...whose }).catch((error) =>
      Promise.reject(script.length === 1 ? ofOneEntry(error, script[0]) : error),
    )
  );
  const results = resultsOf(answer, script);
  if (results.length === 0) throw new Failure('There was nothing to play.');
  const entries = sender ? script.map((entry, i) => spelledEntry(entry, results[i])) : script;

  /**
   * An answer has one side's view, and the same request with its seed gives another's.
   * @param {string | undefined} side
   */
  async function toldFor(side) {
    const again = { ...body, ...(sender && carrying(route, entries)), seed: answer.seed, audience: side };
    const told = side === (sender?.side ?? audience) ? answer : await retold(route, again);
    if (told) return { told, results: resultsOf(told, entries) };
    return { told: { ...answer, public: undefined }, results: results.map((one) => barelyTold(one, from.board)) };
  }
  const others = sides.filter((side) => side !== audience);
  const [main, ...rest] = await Promise.all([audience, ...others].map(toldFor));
  const logs = rest.map(({ told, results }, i) => {
    const log = from.log.map((line) => ({ ...line, public: toldTo(line, others[i]) }));
    return logAfter({ ...from, log, audience: others[i] }, told, results, script.length, note);
  });
  const log = logAfter(from, answer, main.results, script.length, note).map((line, at) =>
    line === from.log[at] || logs.length === 0
      ? line
      : { ...line, others: logs.flatMap((log) => log[at]?.public ?? []) },
  );

  const answered = sender ? withoutPlayer(answer.encounter, request.encounter) : answer.encounter;
  const encounter = withoutGm(answered, from.encounter, quiet);
  return {
    ...standing({ ...answer, encounter, public: main.told.public }),
    log: withLeavers(from, answer, log, results.some(isRemoval)),
    audience: audience ?? from.audience,
    playing: auto && encounter.pending ? playing : undefined,
    call: {
      route,
      from: from.key,
      body: { auto, seed: answer.seed },
      quiet,
      seated,
      script: results.map(({ action }, i) => entries[i] ?? { action }),
    },
  };
}

/**
 * @param {Answer} answer
 * @param {Api.ScriptEntry[]} script
 */
const resultsOf = (answer, script) =>
  'results' in answer
    ? answer.results
    : [{ ...answer, action: /** @type {Api.Action} */ (answer.action ?? script[0].action) }];

/**
 * A player's command may mean something else from the GM, who knows of more.
 * @param {Api.ScriptEntry} entry
 * @param {Api.Played['results'][number]} result
 * @returns {Api.ScriptEntry}
 */
function spelledEntry(entry, { action, steps }) {
  if (entry.command === undefined) return entry;
  const thrown = steps.flatMap(({ roll }) =>
    roll?.source === 'supplied' ? [[roll.name, roll.faces ?? roll.sum]] : [],
  );
  return { action, rolls: thrown.length > 0 ? Object.fromEntries(thrown) : undefined };
}

/**
 * @param {'act' | 'play'} route
 * @param {Parameters<typeof ask>[1]} body
 * @returns {Promise<Answer | undefined>} none if it is refused, as for a limit that the first telling just kept to
 */
const retold = (route, body) =>
  /** @type {Promise<Answer>} */ (ask(route, body)).catch((error) =>
    error instanceof Failure && error.refused ? undefined : Promise.reject(error),
  );

/**
 * An action that cannot be retold has happened all the same. A side is told who took it, if anyone can see them.
 * @param {Api.Played['results'][number]} result
 * @param {Api.BoardEntry[]} board
 */
function barelyTold(result, board) {
  const actor = board.find(({ id, unseen }) => id === result.action.actor && !unseen);
  const name = actor && isMarked(actor, 'alias') ? 'Someone' : actor?.name;
  // That someone has answered would give away that they were asked.
  const summary = result.action.type === 'answer' ? 'The action goes on.' : `${name} acts.`;
  return { ...result, public: actor && { summary, steps: [] } };
}

/**
 * A form knows its faults by their places in `act`, whichever route took its action.
 * @param {unknown} error
 * @param {Api.ScriptEntry} entry
 */
function ofOneEntry(error, entry) {
  if (!(error instanceof Failure) || !error.problem?.errors) return error;
  const errors = error.problem.errors.map((fault) => ({
    ...fault,
    pointer: fault.pointer.replace(/^\/script\/0/, ''),
  }));
  return new Failure(error.message, { ...error.problem, errors }, { ...entry, ...error.sent });
}

/**
 * @param {Moment} from
 * @param {Api.Standing} answer
 * @param {Api.Played['results']} results
 * @param {number} scripted how many of them the script gave
 * @param {string} [note]
 */
function logAfter(from, answer, results, scripted, note) {
  const { system, combatants, pending } = from.encounter;
  const sheets = [...combatants, ...answer.encounter.combatants];
  const scene = { game: gameOf(system), sheets, audience: audienceOf(from) };
  const times = timesOf(results, timeOf(from.turn), timeOf(answer.turn));
  // An action of the GM's lets the waiting one go on, if it changes what there is to ask.
  const wentOn = !answer.encounter.pending || results.length > scripted || results.at(-1)?.outcome === 'pending';
  /** Before the last of a script, which then only changes sheets, it shows in the result. */
  const resumes = (/** @type {Api.Outcome} */ { outcome, steps }) =>
    outcome !== 'done' || steps.some(({ event }) => event === 'action_lapsed');

  const cast = [...answer.board, ...(results.some(isRemoval) ? [] : leaversOf(from, answer))];

  let { log } = from;
  let waiting = pending?.action;
  /** @type {Line[]} */
  const parts = [];
  for (const [i, result] of results.entries()) {
    const goesOn =
      result.action.type === 'answer' ||
      (waiting !== undefined && i < scripted && (i === scripted - 1 ? wentOn : resumes(result)));
    const action = goesOn ? waiting : result.action;
    const [line] = withoutLoneWinner(cast, [lineOf({ ...scene, when: times[i] }, action, result)]);
    if (result.outcome === 'pending') waiting = action;
    else if (goesOn) waiting = undefined;
    const isNoted = note !== undefined && i < scripted && !goesOn;
    if (isNoted) parts.push(line);
    if (note !== undefined && i === scripted - 1 && parts.length > 0) log = [...log, joined(parts, note)];
    if (!isNoted) log = goesOn ? continued(log, line, from) : [...log, line];
  }
  return log;
}

/**
 * When each result from the `play` route came about. The answer gives only the first and the last times, so any
 * between is left out.
 * @param {Api.Outcome[]} results
 * @param {string} first
 * @param {string} last
 */
function timesOf(results, first, last) {
  const isTick = (/** @type {Api.Step} */ { event }) => event?.endsWith('_began') && event !== 'turn_began';
  const ticks = results.map(({ steps }) => steps.some(isTick));
  return results.map((_, i) => {
    if (!ticks.slice(0, i).includes(true)) return first;
    return ticks.slice(i).includes(true) ? undefined : last;
  });
}

/**
 * Nobody wins a fight that has one side.
 * @param {Api.BoardEntry[]} board
 * @param {Line[]} lines
 */
const withoutLoneWinner = (board, lines) =>
  livingSides(contenders(board, lines)).length > 1 ? lines : lines.map(withoutWinner);

/** @param {{action: Api.Action}} result */
const isRemoval = ({ action }) => action.type === 'leave';

/** @param {Api.Standing} answer */
const standing = ({ encounter, turn, board, public: seen }) => ({ encounter, turn, board, public: seen });

/**
 * The moment with its encounter checked, and its turn and boards worked out from that.
 * @param {Omit<Next, 'turn'>} moment
 * @returns {Promise<Next>}
 */
export async function drawn(moment) {
  const audience = audienceOf(moment);
  const body = { encounter: moment.encounter, audience, include: ['board'] };
  const result = /** @type {Api.Result} */ (await ask('act', body));
  return { ...moment, ...standing(result), audience: audience ?? moment.audience, undrawn: false };
}

/**
 * As `drawn`, for an encounter from outside, which nothing may read until the service has checked it.
 * @param {Omit<Next, 'turn' | 'board'>} moment
 */
export async function drawnAfresh(moment) {
  const result = /** @type {Api.Result} */ (await ask('act', { encounter: moment.encounter, include: ['board'] }));
  return drawn({ ...moment, ...standing(result) });
}

/**
 * The moment with a line of the GM's.
 * @param {Next} moment
 * @param {string} summary
 * @returns {Next}
 */
export const noted = (moment, summary) => ({
  ...moment,
  log: [...moment.log, { summary, steps: [], when: timeOf(moment.turn) }],
  call: undefined,
});

/**
 * The moments, with the last of them ready to draw.
 * @param {Moment[]} moments
 */
export async function arrivedAt(moments) {
  const last = moments[moments.length - 1];
  return last.undrawn ? moments.with(-1, { ...(await drawnAfresh(last)), key: freshKey() }) : moments;
}
