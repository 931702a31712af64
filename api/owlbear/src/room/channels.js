// What the GM's browser and the players' say to each other. Everyone in the room can read all of it, and anyone can
// write it: only the sender of a broadcast is vouched for, by the host.

import OBR from '@owlbear-rodeo/sdk';
import { ownName } from '../names.js';

/** @import { Player } from '@owlbear-rodeo/sdk' */
/** @import { Part } from './packing.js' */

/**
 * @typedef {object} Request A player's pick.
 * @property {string} id the same each time that it is sent
 * @property {string} moment that of the view that it was picked from
 * @property {Api.Action} action
 * @property {import('@owlbear-rodeo/sdk').Vector2} [point] on the map, for an action that needs a place
 */
/** @typedef {{id: string, player: string, refusal?: string, pointers?: string[]}} Reply `pointers` lead to faults. */
/** @typedef {{hello: object, request: Request, view: Part, reply: Reply}} Messages The first two come from players. */

/** What is the GM's to rule on, and so has no place in a request, even inside an action that is being prepared. */
export const GM_PARAMETERS = ['modifiers', 'abort', 'distance'];

/**
 * @template {keyof Messages} Channel
 * @param {Channel} channel
 * @param {Messages[Channel]} message
 */
export const send = (channel, message) => OBR.broadcast.sendMessage(ownName(channel), message);

/**
 * Passes on each message in turn, with whoever the host says sent it.
 * @param {keyof Messages} channel
 * @param {(message: unknown, sender: Player) => unknown} listener
 */
export function listen(channel, listener) {
  let queue = Promise.resolve();
  OBR.broadcast.onMessage(ownName(channel), ({ data, connectionId }) => {
    const deliver = async () => {
      const sender = (await OBR.party.getPlayers()).find((player) => player.connectionId === connectionId);
      if (sender) await listener(data, sender);
    };
    queue = queue.then(deliver).catch(reportError);
  });
}

/**
 * @template {'view' | 'reply'} Channel
 * @param {Channel} channel
 * @param {(message: Messages[Channel], gm: Player) => unknown} listener
 */
export const listenToGm = (channel, listener) =>
  listen(
    channel,
    (message, sender) => sender.role === 'GM' && listener(/** @type {Messages[Channel]} */ (message), sender),
  );

/** @param {() => unknown} listener told of each new connection, whose pages may have missed what was sent before it */
export function watchArrivals(listener) {
  let known = new Set();
  OBR.party.onChange((party) => {
    const present = party.map(({ connectionId }) => connectionId);
    if (present.some((connection) => !known.has(connection))) listener();
    known = new Set(present);
  });
}
