// What the players are shown, and how it reaches them. The whole of it is broadcast. The room's metadata holds as much
// as it has space for, for whoever comes while the GM is away.

import OBR from '@owlbear-rodeo/sdk';
import { asObject, without } from '../../../web/lib/json.js';
import { ownName } from '../names.js';
import { HOST_LIMIT, pack, sizeOf, unpack } from './packing.js';

/** @import { PlayersView } from '../../../web/fight/fight.js' */

/** @typedef {{id: string, token: string, player?: string}} Seat A combatant's token, and who plays them. */

/**
 * @typedef {object} View
 * @property {number} begun of two GMs' fights, the later is shown
 * @property {PlayersView & {seats: Seat[]}} [fight] none between fights
 * @property {{moment: string, actions: Api.ActionInfo[], menus: Api.Menu[]}} [choice] what players may pick from
 */

const SNAPSHOT = ownName('public');

/** Other extensions share the room's metadata, so Referee takes at most half. */
const MOST_BYTES = HOST_LIMIT / 2;

/** The lengths of log that a snapshot tries. */
const LOG_LINES = [20, 5, 0];

/** @param {View} view */
export async function leaveSnapshot({ begun, fight }) {
  const metadata = /** @type {JsonObject} */ (await OBR.room.getMetadata());
  const space = Math.min(MOST_BYTES, HOST_LIMIT - sizeOf(without(metadata, [SNAPSHOT])));
  let text;
  for (const lines of fight ? LOG_LINES : []) {
    const packed = await pack({ begun, fight: { ...fight, log: lines > 0 ? fight?.log.slice(-lines) : [] } });
    if (sizeOf({ [SNAPSHOT]: packed }) > space) continue;
    text = packed;
    break;
  }
  if (text !== metadata[SNAPSHOT]) await OBR.room.setMetadata({ [SNAPSHOT]: text });
}

/**
 * Anyone in the room can write there, so this only stands in until the GM is heard from.
 * @returns {Promise<View | undefined>}
 */
export async function readSnapshot() {
  const { fight } = asObject(await unpack(String((await OBR.room.getMetadata())[SNAPSHOT])));
  const { board, log, seats, turn } = asObject(fight);
  const whole = [board, log, seats, asObject(turn).actors].every(Array.isArray);
  return whole ? { begun: 0, fight: /** @type {View['fight']} */ (fight) } : undefined;
}
