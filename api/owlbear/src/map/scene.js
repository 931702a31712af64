// The scene's tokens: where they stand, and moving them.

import OBR, { Math2, isImage } from '@owlbear-rodeo/sdk';

/** @import { Image, Vector2 } from '@owlbear-rodeo/sdk' */
/** @import { Grid } from './scale.js' */

/** @typedef {{id: string, name: string, hidden: boolean, centre: Vector2, width: number}} Token In pixels. */
/** @typedef {{tokens: Map<string, Token>, grid?: Grid}} Scene With none open, it has no grid and no tokens. */

/** Those whose pictures may be given a sheet. A prop may be a door to break. */
export const LAYERS = ['CHARACTER', 'MOUNT', 'PROP'];

/** @returns {Promise<Scene>} */
export async function readScene() {
  if (!(await OBR.scene.isReady())) return { tokens: new Map() };
  const [items, dpi, { parsed }] = await Promise.all([
    OBR.scene.items.getItems(isImage),
    OBR.scene.grid.getDpi(),
    OBR.scene.grid.getScale(),
  ]);
  const tokens = items.filter(({ layer }) => LAYERS.includes(layer)).map((item) => tokenOf(item, dpi));
  return { tokens: new Map(tokens.map((token) => [token.id, token])), grid: { dpi, ...parsed } };
}

/** @param {() => unknown} listener */
export function watchScene(listener) {
  OBR.scene.onReadyChange(listener);
  OBR.scene.items.onChange(listener);
  OBR.scene.grid.onChange(listener);
}

/**
 * Measures the picture itself. The host's bounds would take a call for each token, and grow as it is turned.
 * @param {Image} item whose position is that of the point `grid.offset` in its picture
 * @param {number} dpi
 * @returns {Token}
 */
function tokenOf({ id, name, text, visible, image, grid, scale, position, rotation }, dpi) {
  const stretch = Math2.multiply(scale, dpi / grid.dpi);
  const extent = { x: image.width, y: image.height };
  const toCentre = Math2.multiply(Math2.subtract(Math2.divide(extent, 2), grid.offset), stretch);
  return {
    id,
    name: text.plainText || name,
    hidden: !visible,
    centre: Math2.rotate(Math2.add(position, toCentre), position, rotation),
    width: Math2.componentMin(Math2.abs(Math2.multiply(extent, stretch))),
  };
}

/** @param {[Token, Vector2][]} moves each token, and where its centre is to be */
export async function moveTokens(moves) {
  if (moves.length === 0) return;
  const shifts = new Map(moves.map(([{ id, centre }, to]) => [id, Math2.subtract(to, centre)]));
  await OBR.scene.items.updateItems([...shifts.keys()], (items) => {
    for (const item of items) item.position = Math2.add(item.position, shifts.get(item.id) ?? 0);
  });
}
