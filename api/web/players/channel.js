// How the GM's page and a players' screen talk. Both are windows of one browser.

/** @import { PlayersView } from '../fight/fight.js' */

/** @typedef {{wanted: true} | {view: PlayersView | undefined}} Message */

const channel = new BroadcastChannel('referee.players');

/** @param {Message} message */
export const tell = (message) => channel.postMessage(message);

/** @param {(message: Message) => void} listener */
export const listen = (listener) => channel.addEventListener('message', ({ data }) => listener(data));
