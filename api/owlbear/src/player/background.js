// A player's page that is always there: it draws their view on the map, and says when their turn comes.

import OBR from '@owlbear-rodeo/sdk';
import { nameOf } from '../../../web/fight/sheets.js';
import { listed } from '../../../web/lib/words.js';
import { Failure } from '../../../web/service/client.js';
import { coalesced } from '../coalesce.js';
import { drawBadges } from '../map/badges.js';
import { moveIn } from '../map/places.js';
import { readScene, watchScene } from '../map/scene.js';
import { addMoveTool } from '../map/tools.js';
import { GM_AWAY, Seat } from './seat.js';

export async function servePlayer() {
  const seat = new Seat();
  let announced = '';

  const update = coalesced(async () => {
    const { board = [], seats = [] } = seat.view?.fight ?? {};
    const { tokens } = await readScene();
    await drawBadges(board, (id) => {
      const token = tokens.get(seats.find((seat) => seat.id === id)?.token ?? '');
      return token?.hidden ? undefined : token;
    });

    const up = listed(seat.menus.map(({ actor = '' }) => nameOf(board, actor)));
    if (up === announced) return;
    announced = up;
    await OBR.action.setBadgeText(up ? '!' : undefined);
    if (up) await OBR.notification.show(`Your turn: ${up}.`, 'INFO');
  });
  watchScene(update);
  await seat.follow(update);

  await addMoveTool(async (point) => {
    const move = moveIn(seat.menus);
    if (!move) throw new Failure(seat.away ? GM_AWAY : 'You cannot move to a place just now.');
    await seat.ask(move.action, point);
  });
}
