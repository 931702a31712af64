// What a player sees: their side's board and log, and on their turn a menu.

import { nameOf } from '../../../web/fight/sheets.js';
import { h } from '../../../web/lib/dom.js';
import { listed } from '../../../web/lib/words.js';
import { loadSchemas } from '../../../web/service/catalogue.js';
import { boardView } from '../../../web/views/board.js';
import { logView } from '../../../web/views/log.js';
import { reporting } from '../../../web/views/notice.js';
import { MEASURED } from '../map/places.js';
import { GM_PARAMETERS } from '../room/channels.js';
import { Actions, actorChips } from '../views/actions.js';
import { bannerView } from '../views/banner.js';
import { draw, drawFrame, showTop } from '../views/regions.js';
import { GM_AWAY, Seat } from './seat.js';

/** @import { Game } from '../../../web/service/catalogue.js' */

export async function showPlayer() {
  const seat = new Seat();
  const actions = new Actions((token) => seat.view?.fight?.seats.find((seat) => seat.token === token)?.id);
  /** @type {string | undefined} */
  let chosen;

  function render() {
    const { fight, choice } = seat.view ?? {};
    drawFrame(fight?.game, fight !== undefined);
    draw('warnings', seat.away, () => seat.away && h('p', { class: 'notice' }, GM_AWAY));
    draw('lobby', true, () => h('p', { class: 'note' }, 'There is no fight to show yet.'));
    if (!fight) return;

    const { board, turn, log, audience } = fight;
    const { own, menus } = seat;
    const sides = [...new Set([audience, ...board.map(({ side }) => side).sort()])];
    const menu = menus.find(({ actor }) => actor === chosen) ?? menus.at(0);
    draw('now', [turn, log.at(-1), sides], () => bannerView(fight, sides, 'Waiting for the GM'));
    draw('board', [board, sides], () => boardView(board, { sides }));
    draw('lines', log, () => logView(log, { sides }));
    draw('actions', [choice?.moment, menu, menus.length, own], () => {
      const names = listed(own.map((id) => nameOf(board, id)));
      if (!menu || !choice)
        return h('p', { class: 'note' }, names ? `You play ${names}.` : 'The GM has not given you a token.');
      const up = menus.map(({ actor: id = '' }) => ({ id, name: nameOf(board, id) }));
      // A menu reads no more of a rulebook than this, and the rest needs the server's token.
      const game = /** @type {Game} */ ({ ...fight.game, actions: choice.actions });
      return [
        actorChips(up, menu.actor, (id) => ((chosen = id), render())),
        ...actions.view({
          game,
          menu,
          board,
          sides,
          turn,
          bare: true,
          dice: false,
          omit: [...GM_PARAMETERS, ...MEASURED],
          send: (action) => seat.ask(action).then(showTop),
        }),
      ];
    });
  }

  await reporting(loadSchemas);
  await seat.follow(render);
}
