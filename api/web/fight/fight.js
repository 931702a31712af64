// A fight, and everything that changes it. The service settles each change before the journal takes it.

import { same } from '../lib/json.js';
import { label, listed } from '../lib/words.js';
import { playersLog } from '../players/log.js';
import { withoutOthersAsked } from '../players/turn.js';
import { findGame, gameOf } from '../service/catalogue.js';
import { Failure, askJson } from '../service/client.js';
import { meetingKinds, neverAsked, ownSheet, withPlayersSide } from './asking.js';
import { contenders, fledIn } from './cast.js';
import { beforeItsCues, realIds } from './inventions.js';
import { Journal, freshKey } from './journal.js';
import { measured } from './measuring.js';
import {
  arrivedAt,
  ask,
  audienceOf,
  drawn,
  drawnAfresh,
  menuOf,
  mustered,
  noted,
  pathOf,
  played,
  requestOf,
  sidesOf,
  started,
} from './moments.js';
import { pruned } from './orders.js';
import { withOpenDecision } from './release2.js';
import { likeliestSide, livingSides, nameOf, poolsOf } from './sheets.js';

/** @import { Store } from '../lib/store.js' */
/** @import { Sender } from './asking.js' */
/** @import { Saved } from './file.js' */
/** @import { Moment } from './journal.js' */
/** @import { Line } from './lines.js' */
/** @import { Company, How } from './moments.js' */

/**
 * @typedef {object} PlayersView All that the players may see, made of `public` alone.
 * @property {{id: string, name: string}} game
 * @property {string} audience
 * @property {Api.BoardEntry[]} board
 * @property {Api.PublicTurn} turn
 * @property {string} [waiting] whose action they are asked about, if that is someone whom they can see
 * @property {string} [winner]
 * @property {Line[]} log
 */

export class Fight {
  /** Whether a change is on its way. No other is taken meanwhile. */
  busy = false;

  /** @type {() => Company} */
  company = () => ({ seated: [], absent: [], sides: [] });

  #journal;

  /** @type {(() => void)[]} */
  #listeners = [];

  /** @type {((value?: unknown) => void)[]} */
  #sleepers = [];

  /** @type {WeakMap<Moment, Promise<Api.Menu>>} */
  #menus = new WeakMap();

  /** @param {Store} store */
  constructor(store) {
    this.#journal = new Journal(store);
    // A read that a later write has overtaken fails, and that write is announced in its turn.
    store.watch(() => !this.busy && this.load().catch(() => {}));
  }

  /** Takes up the stored fight. */
  async load() {
    const journal = this.#journal;
    await journal.load();
    if (journal.outdated && this.now)
      await this.#change(async () => [await withOpenDecision(journal.past)]).catch((error) => {
        if (journal.outdated) throw error; // or else another tab has just done the same
      });
    this.#notify();
  }

  /** @param {() => void} listener told of every change, and when one begins and ends */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** Resolves once no change is on its way. */
  async idle() {
    while (this.busy) await new Promise((resolve) => this.#sleepers.push(resolve));
  }

  /** @returns {Moment | undefined} */
  get now() {
    return playable(this.#journal.past.at(-1));
  }

  /** Whether the stored fight is of a game that the service does not have. It stays in the journal, for when it does. */
  get stranded() {
    return !this.now && this.#journal.past.length > 0;
  }

  /** The present moment, for those who know that there is one. */
  get moment() {
    if (!this.now) throw new Error('There is no fight.');
    return this.now;
  }

  get game() {
    return gameOf(this.moment.encounter.system);
  }

  get sheets() {
    const { muster, encounter } = this.moment;
    return muster ?? (encounter.pending ? encounter.combatants.map(ownSheet) : encounter.combatants);
  }

  /** Every side, with the players' first. */
  get sides() {
    const sides = sidesOf(this.moment);
    return sides.toSorted((a, b) => Number(b === this.audience) - Number(a === this.audience));
  }

  /** The players' side: the one that the GM named, or else the likeliest. */
  get audience() {
    return audienceOf(this.moment);
  }

  /** There is none where there was nobody to beat. */
  get winner() {
    const { turn, board, muster, log } = this.moment;
    return muster || livingSides(contenders([...board, ...fledIn(log)], log)).length < 2 ? undefined : turn.winner;
  }

  get log() {
    return this.moment.log;
  }

  /** The board before the last step. */
  get before() {
    return this.#origin(this.moment)?.board;
  }

  /**
   * A sheet without the changes that its own cues have made, as far back as undo reaches.
   * @param {Api.Sheet} sheet
   * @param {Api.Sheet} [first] as it was before the fight
   */
  uncued(sheet, first) {
    const moments = this.#journal.past.filter(({ fight }) => fight === this.moment.fight);
    const states = moments.flatMap(({ encounter }) => encounter.combatants.filter(({ id }) => id === sheet.id));
    return pruned(this.game, beforeItsCues(sheet, first ? [first, ...states] : states, poolsOf(this.game)));
  }

  /** Whether the fight would survive a reload. */
  get kept() {
    return this.#journal.kept;
  }

  get canUndo() {
    return !this.stranded && playable(this.#journal.past.at(-2)) !== undefined;
  }

  get canRedo() {
    return this.#journal.future.length > 0;
  }

  /** @param {Moment | undefined} moment */
  hasUndone(moment) {
    return this.#journal.future.some((undone) => undone === moment);
  }

  /**
   * What can be done now. The plain menu is asked for once a moment.
   * @param {{actor?: string, targets?: string[], audience?: string, advise?: boolean, runs?: number, shrewd?: string[]}} [wishes]
   * @param {AbortSignal} [signal]
   */
  menu(wishes, signal) {
    const { moment } = this;
    const from = { ...moment, encounter: withPlayersSide(this.game, moment) };
    if (wishes) return menuOf(from, wishes, signal);
    const menu = this.#menus.get(moment) ?? menuOf(from, {});
    this.#menus.set(moment, menu);
    menu.catch(() => this.#menus.delete(moment));
    return menu;
  }

  /**
   * An action as an option, and then each way to meet it.
   * @param {Api.Action} action
   * @param {AbortSignal} [signal]
   */
  async weigh(action, signal) {
    return /** @type {Api.Menu} */ (await ask('options', { encounter: this.moment.encounter, action }, signal)).options;
  }

  /**
   * What a command would do, as the first option.
   * @param {string} command
   * @param {AbortSignal} [signal]
   */
  async read(command, signal) {
    return /** @type {Api.Menu} */ (await ask('options', { encounter: this.moment.encounter, command }, signal));
  }

  /** @param {Api.Action} action */
  oddsCall(action) {
    const { encounter } = this.moment;
    return { path: pathOf(encounter.system, 'odds'), body: measured({ encounter, action }) };
  }

  /** @param {Api.Action} action */
  async odds(action) {
    return /** @type {Api.Odds} */ (await askJson(this.oddsCall(action)));
  }

  /**
   * The request that gave a line, for as long as undo reaches back to it.
   * @param {Line} line
   */
  callOf(line) {
    const moment = this.#journal.past.find(({ log }) => log.some(({ steps }) => steps === line.steps));
    return moment && this.#repeat(moment);
  }

  /**
   * @param {Pick<Moment, 'audience' | 'public'>} [told] by default, what the players' side is
   * @returns {PlayersView | undefined} none until the fight has begun
   */
  forPlayers({ audience, public: seen } = this.now ?? {}) {
    if (audience === undefined || !seen?.board || !seen.turn) return undefined;
    const winner = this.winner === undefined ? undefined : seen.turn.winner;
    const log = playersLog(this.moment, audience);
    const { id, name } = this.game;
    const { pending } = this.moment.encounter;
    const ids = [...realIds(this.moment.board, seen.board, audience)];
    const actor = ids.find(([, real]) => real === pending?.action.actor)?.[0];
    const known = pending && { action: { ...pending.action, actor } };
    const { board, turn, waiting } = withoutOthersAsked(seen.board, seen.turn, known, audience);
    return { game: { id, name }, audience, board, turn: { ...turn, winner }, waiting, winner, log };
  }

  /**
   * Gathers sheets for a new fight, which has no turn order until it begins.
   * @param {string} system
   * @param {Api.Sheet[]} sheets
   * @param {JsonObject} [rulings]
   * @param {string} [audience]
   */
  prepare(system, sheets, rulings, audience) {
    return this.#step(() => mustered(system, sheets, rulings, audience), freshKey());
  }

  /** Settles the turn order. In a fight that has begun it does so afresh, and the sheets and the log stand. */
  begin() {
    const { encounter, log } = this.moment;
    return this.#step(() => started(encounter.system, this.sheets, encounter.rulings, this.audience, log));
  }

  /**
   * @param {string} system
   * @param {Api.Sheet[]} sheets
   * @param {JsonObject} [rulings]
   * @param {string} [audience]
   */
  start(system, sheets, rulings, audience = likeliestSide(system, sheets)) {
    return this.#step(() => started(system, sheets, rulings, audience, []), freshKey());
  }

  /**
   * @param {Api.Action} action
   * @param {Json} [rolls]
   */
  act(action, rolls) {
    return this.#take({ action, rolls });
  }

  /** @param {string} command */
  say(command) {
    return this.#take({ command });
  }

  /**
   * Takes a player's action. Its refusal is safe to pass on to them.
   * @param {Sender} sender
   * @param {Api.ScriptEntry} entry
   * @param {string} request is stored with the step, and so tells after any reload whether that was taken
   */
  takeFrom(sender, entry, request) {
    return this.#step(async () => ({ ...(await this.#played([entry], { sender })), request }));
  }

  /** @param {string} request */
  hasTaken(request) {
    return this.#journal.past.some((moment) => moment.request === request);
  }

  /**
   * Takes several actions as one step.
   * @param {Api.Action[]} actions
   * @param {string} [note] makes one line of them
   */
  script(actions, note) {
    return this.#step(() => this.#scripted(actions, note));
  }

  /**
   * Has Referee play these sides until someone else is up. A question only holds it up.
   * @param {string[]} sides
   */
  auto(sides) {
    return this.#step(() => this.#played([], { auto: sides }));
  }

  /**
   * Leaves a kind of question to the standing orders, from the one that is open on.
   * @param {string} kind
   * @param {string} [id] by default, everyone's
   */
  stopAsking(kind, id) {
    const sheets = this.sheets.filter((sheet) => id === undefined || sheet.id === id);
    const who = id === undefined ? 'Nobody is asked' : `${nameOf(sheets, id)} is not asked`;
    return this.edit(
      sheets.map((sheet) => neverAsked(sheet, [kind])),
      `${who} “${label(kind)}” any more.`,
    );
  }

  /**
   * @param {Api.Sheet[]} sheets
   * @param {Api.Sheet[]} [edited] each replaces the one with its id, in the same step
   */
  add(sheets, edited = []) {
    if (this.moment.muster) return this.#step(() => this.#mustered([...replaced(this.sheets, edited), ...sheets]));
    const note = sheets.length > 1 ? `${listed(sheets.map(({ name }) => name))} join the fight.` : undefined;
    return this.script([...this.#edits(edited), ...sheets.map((combatant) => ({ type: 'join', combatant }))], note);
  }

  /**
   * @param {Api.Sheet[]} sheets each replaces the one with its id
   * @param {string} [note]
   */
  edit(sheets, note) {
    return this.rework(async () => sheets, note);
  }

  /**
   * An edit that takes time to work out. No other change is taken meanwhile.
   * @param {() => Promise<Api.Sheet[]>} work gives the sheets, each to replace the one with its id
   * @param {string} [note]
   */
  rework(work, note) {
    return this.#step(async () => {
      const sheets = await work();
      const { muster } = this.moment;
      return muster ? this.#mustered(replaced(muster, sheets)) : this.#scripted(this.#edits(sheets), note);
    });
  }

  /** @param {string[]} ids */
  remove(ids) {
    if (this.moment.muster) return this.#step(() => this.#mustered(this.sheets.filter(({ id }) => !ids.includes(id))));
    const note = ids.length > 1 ? `${listed(ids.map((id) => nameOf(this.sheets, id)))} leave the fight.` : undefined;
    return this.script(
      ids.toSorted(this.#askedLast).map((actor) => ({ type: 'leave', actor })),
      note,
    );
  }

  /**
   * @param {JsonObject} rulings
   * @param {JsonObject} [shelved] the library's rulings, if they are about to follow
   */
  setRulings(rulings, shelved) {
    const { moment } = this;
    const encounter = { ...moment.encounter, rulings };
    return this.#step(async () => ({
      ...(moment.muster
        ? await mustered(encounter.system, moment.muster, rulings, moment.audience)
        : noted(await drawn({ ...moment, encounter }), 'The table changes its rulings.')),
      shelved,
    }));
  }

  /** @param {string} audience */
  setAudience(audience) {
    const { moment } = this;
    return this.#amend(async () => (moment.muster ? { ...moment, audience } : drawn({ ...moment, audience })));
  }

  /**
   * Replaces sheets with no line in the log and no step to undo, for what is kept elsewhere, such as on a map.
   * @param {Api.Sheet[]} sheets
   */
  sync(sheets) {
    const { moment } = this;
    const { pending } = moment.encounter;
    const combatants = replaced(this.sheets, sheets);
    // A waiting action may turn on what has changed, which only an edit finds out.
    if (pending)
      return this.#amend(async () => {
        const next = await this.#scripted(this.#edits(sheets), 'The map changes.');
        return same(next.turn, moment.turn) ? { ...next, log: moment.log, call: moment.call } : next;
      });
    return this.#amend(() =>
      moment.muster ? this.#mustered(combatants) : drawn({ ...moment, encounter: { ...moment.encounter, combatants } }),
    );
  }

  /**
   * @param {Saved} saved
   * @param {string} note
   */
  open({ encounter, log, audience, muster }, note) {
    const opened = async () =>
      muster
        ? mustered(encounter.system, muster, encounter.rulings, audience)
        : noted(await drawnAfresh({ encounter, log, audience }), note);
    return this.#step(opened, freshKey());
  }

  /**
   * Takes up moments that were stored in another form.
   * @param {Moment[]} moments
   */
  adopt(moments) {
    return this.#change(async () => [await arrivedAt(moments)]);
  }

  undo() {
    const { past, future } = this.#journal;
    return this.#change(async () =>
      this.canUndo ? [await arrivedAt(past.slice(0, -1)), [...future, ...past.slice(-1)]] : [past, future],
    );
  }

  redo() {
    const { past, future } = this.#journal;
    return this.#change(async () => [[...past, ...future.slice(-1)], future.slice(0, -1)]);
  }

  /** @param {Api.Sheet[]} sheets */
  #mustered(sheets) {
    const { encounter, audience } = this.moment;
    return mustered(encounter.system, sheets, encounter.rulings, audience);
  }

  /**
   * @param {Api.Action[]} actions
   * @param {string} [note]
   */
  #scripted(actions, note) {
    const script = actions.map((action) => ({ action }));
    return this.#played(script, { note });
  }

  /**
   * A change to whoever is asked may let the waiting action go on, and an edit after that would write over what it did.
   * @type {(a: string, b: string) => number}
   */
  #askedLast = (a, b) => {
    const asked = this.moment.turn.actors.flatMap(({ id, question }) => (question ? id : []));
    return Number(asked.includes(a)) - Number(asked.includes(b));
  };

  /** @param {Api.Sheet[]} sheets */
  #edits(sheets) {
    return sheets
      .toSorted((a, b) => this.#askedLast(a.id, b.id))
      .map((sheet) => ({ type: 'edit', target: sheet.id, sheet }));
  }

  /** @param {Moment} moment */
  #origin({ call }) {
    return call && this.#journal.past.find(({ key }) => key === call.from);
  }

  /** @param {Moment} moment */
  #repeat(moment) {
    const origin = this.#origin(moment);
    if (!origin || !moment.call) return undefined;
    return { path: pathOf(origin.encounter.system, moment.call.route), body: measured(requestOf(origin, moment.call)) };
  }

  /**
   * Whoever takes an action says with it who meets it, so nobody is asked that again.
   * @param {Api.ScriptEntry} entry
   */
  #take(entry) {
    return this.#step(() => this.#played([entry], { quiet: meetingKinds(this.game) }));
  }

  /**
   * @param {Api.ScriptEntry[]} script
   * @param {How} how
   */
  #played(script, how) {
    return played(this.moment, script, { ...this.company(), ...how });
  }

  /**
   * @param {() => Promise<Omit<Moment, 'key'>>} next a moment to follow the present one
   * @param {string} [fight] that it is of
   */
  #step(next, fight = this.now?.fight) {
    const { past } = this.#journal;
    return this.#change(async () => [[...past, { ...(await next()), fight, key: freshKey() }]]);
  }

  /** @param {() => Promise<Omit<Moment, 'key'>>} next a moment to stand in for the present one */
  #amend(next) {
    const { past } = this.#journal;
    return this.#change(async () => [past.with(-1, { ...(await next()), fight: past.at(-1)?.fight, key: freshKey() })]);
  }

  /** @param {() => Promise<[past: Moment[], future?: Moment[]]>} work gives what the journal is to hold */
  async #change(work) {
    if (this.busy) throw new Failure('The last change is still on its way, so this one was not made.');
    this.busy = true;
    this.#notify();
    const journal = this.#journal;
    const last = journal.past.at(-1);
    try {
      // A store that is damaged holds nothing that could be lost.
      const [past, future] = await work().finally(() => journal.load().catch(() => {}));
      if (journal.past.at(-1) !== last)
        throw new Failure('Another tab changed the fight meanwhile, so this change was not made. Try it again.');
      journal.set(past, future);
      await journal.save();
    } finally {
      this.busy = false;
      this.#notify();
    }
  }

  #notify() {
    for (const listener of [...this.#listeners, ...this.#sleepers.splice(0)]) listener();
  }
}

/** @param {Moment | undefined} moment */
const playable = (moment) => (moment && findGame(moment.encounter.system) ? moment : undefined);

/**
 * @param {Api.Sheet[]} sheets
 * @param {Api.Sheet[]} changed
 */
const replaced = (sheets, changed) => sheets.map((sheet) => changed.find(({ id }) => id === sheet.id) ?? sheet);
