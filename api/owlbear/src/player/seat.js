// A player's end of the room: the latest view, whether the GM is there, and asking the GM's browser to act.

import OBR from '@owlbear-rodeo/sdk';
import { Failure } from '../../../web/service/client.js';
import { listenToGm, send } from '../room/channels.js';
import { joiner, unpack } from '../room/packing.js';
import { readSnapshot } from '../room/view.js';

/** @import { Player, Vector2 } from '@owlbear-rodeo/sdk' */
/** @import { Reply } from '../room/channels.js' */
/** @import { View } from '../room/view.js' */

/** A broadcast is not kept, so one that may have been missed is sent again. */
const RESEND_MS = 2000;
const MOST_SENDS = 15;
const MOST_GREETINGS = 3;

export const GM_AWAY = 'The GM is away. The fight goes on when they are back.';

const UNFIT = 'is missing, or is not something that Referee will take.';

export class Seat {
  /** @type {View | undefined} */
  view;

  /**
   * The connection that the view came by, for as long as it is in the room.
   * @type {string | undefined}
   */
  #gm;

  /**
   * The connections of the room's GMs, fight or no fight.
   * @type {string[]}
   */
  #gms = [];

  /** @type {Map<string, (reply: Reply) => void>} */
  #awaited = new Map();

  /** @param {() => unknown} listener told of every change */
  async follow(listener) {
    /** @type {Map<string, ReturnType<typeof joiner>>} */
    const joiners = new Map();
    listenToGm('view', async (part, { connectionId }) => {
      const join = joiners.get(connectionId) ?? joiner();
      joiners.set(connectionId, join);
      const text = join(part);
      const view = /** @type {View | undefined} */ (text && (await unpack(text)));
      if (!view || view.begun < (this.view?.begun ?? 0)) return;
      [this.view, this.#gm] = [view, connectionId];
      listener();
    });
    listenToGm('reply', (reply) => reply.player === OBR.player.id && this.#awaited.get(reply.id)?.(reply));

    const count = (/** @type {Player[]} */ party) => {
      const gms = party.filter(({ role }) => role === 'GM').map(({ connectionId }) => connectionId);
      const arrived = gms.some((gm) => !this.#gms.includes(gm));
      this.#gms = gms;
      this.#gm = gms.find((gm) => gm === this.#gm);
      if (arrived) this.#greet();
      listener();
    };
    const snapshot = await readSnapshot();
    this.view ??= snapshot;
    OBR.party.onChange(count);
    count(await OBR.party.getPlayers());
  }

  /** Asks for the view. A GM who has never run a fight here does not answer. */
  async #greet() {
    for (let sends = 0; sends < MOST_GREETINGS && !this.#gm; sends++) {
      await send('hello', {});
      await pause(RESEND_MS);
    }
  }

  /** Whether there is nobody to run the fight. */
  get away() {
    return this.view?.fight ? !this.#gm : this.#gms.length === 0;
  }

  /** The ids of those whom this player plays. */
  get own() {
    return (this.view?.fight?.seats ?? []).filter(({ player }) => player === OBR.player.id).map(({ id }) => id);
  }

  /** Those of their own who are up have one each. */
  get menus() {
    const { own } = this;
    return this.away ? [] : (this.view?.choice?.menus ?? []).filter(({ actor = '' }) => own.includes(actor));
  }

  /**
   * Resolves once the GM's browser has carried the action out.
   * @param {Api.Action} action
   * @param {Vector2} [point]
   */
  async ask(action, point) {
    const request = { id: crypto.randomUUID(), moment: this.view?.choice?.moment ?? '', action, point };
    /** @type {Promise<Reply>} */
    const replied = new Promise((resolve) => this.#awaited.set(request.id, resolve));
    try {
      for (let sends = 0; sends < MOST_SENDS; sends++) {
        if (this.away) throw new Failure(GM_AWAY);
        await send('request', request).catch(reportError);
        const reply = await Promise.race([replied, pause(RESEND_MS)]);
        if (reply?.pointers?.length) throw Failure.of(reply.pointers.map((pointer) => ({ pointer, detail: UNFIT })));
        if (reply?.refusal) throw new Failure(reply.refusal);
        if (reply) return;
      }
      throw new Failure('The GM’s browser has not answered. See whether the log has your action before you try again.');
    } finally {
      this.#awaited.delete(request.id);
    }
  }
}

/**
 * @param {number} ms
 * @returns {Promise<undefined>}
 */
const pause = (ms) => new Promise((resolve) => setTimeout(() => resolve(undefined), ms));
