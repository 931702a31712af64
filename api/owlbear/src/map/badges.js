// Draws a board on the map: pools or a band and conditions under each token, and a ring round whoever is up. They are
// local items, which the host shows to nobody else.

import OBR, { buildLabel, buildShape } from '@owlbear-rodeo/sdk';
import { capital, dotted, label } from '../../../web/lib/words.js';
import { ownName } from '../names.js';

/** @import { Item } from '@owlbear-rodeo/sdk' */
/** @import { Token } from './scene.js' */

/** Holds all that a badge was drawn from, so that one that is still right is left alone. */
const DRAWN_FROM = ownName('badge');

const COLOURS = { standing: '#26221c', down: '#8c2415', up: '#ffc933' };

/**
 * @param {Api.BoardEntry[]} board
 * @param {(id: string) => Token | undefined} tokenOf
 */
export async function drawBadges(board, tokenOf) {
  if (!(await OBR.scene.isReady())) return;
  const wanted = new Map(board.flatMap((entry) => badgesOf(entry, tokenOf(entry.id))));
  const drawn = await OBR.scene.local.getItems(({ metadata }) => DRAWN_FROM in metadata);
  const stale = drawn.filter(({ metadata }) => !wanted.delete(String(metadata[DRAWN_FROM])));
  const fresh = [...wanted].map(([from, item]) => ({ ...item, metadata: { [DRAWN_FROM]: from } }));
  if (fresh.length > 0) await OBR.scene.local.addItems(fresh);
  if (stale.length > 0) await OBR.scene.local.deleteItems(stale.map(({ id }) => id));
}

/**
 * @param {Api.BoardEntry} entry
 * @param {Token | undefined} token
 * @returns {[string, Item][]}
 */
function badgesOf({ pools = [], band, conditions, up, down }, token) {
  if (!token) return [];
  const { centre, width } = token;
  const lines = [
    ...pools.filter(({ max }, i) => i === 0 || max > 0).map(({ label, value, max }) => `${label} ${value}/${max}`),
    band ? label(band) : '',
    dotted(...conditions.map(({ label }) => label)),
  ];
  const text = lines.filter(Boolean).map(capital).join('\n');
  const caption = buildLabel()
    .plainText(text)
    .position({ x: centre.x, y: centre.y + width / 2 })
    .pointerDirection('UP')
    .fontSize(13)
    .padding(4)
    .backgroundColor(down ? COLOURS.down : COLOURS.standing)
    .backgroundOpacity(0.85);
  const ring = buildShape()
    .shapeType('CIRCLE')
    .position(centre)
    .width(width)
    .height(width)
    .fillOpacity(0)
    .strokeColor(COLOURS.up)
    .strokeWidth(10);
  return (up ? [caption, ring] : [caption]).map((builder) => {
    builder.name('Referee').layer('ATTACHMENT').attachedTo(token.id).locked(true).disableHit(true);
    builder.disableAttachmentBehavior(['ROTATION', 'SCALE', 'COPY']);
    return [JSON.stringify([token, builder === ring || [text, down]]), builder.build()];
  });
}
