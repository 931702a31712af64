// Makes a value small enough for the host's limits: deflated, in base64, and cut into parts.

import { parse } from '../../../web/lib/json.js';

/** The host's limit on a broadcast, and on all of a room's metadata. It says "16 kB". */
export const HOST_LIMIT = 16_000;

/** Leaves room for what goes round a part. */
const PART_SIZE = HOST_LIMIT - 1000;

/** @typedef {{whole: string, index: number, count: number, text: string}} Part */

/** @param {unknown} value */
export const sizeOf = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** @param {unknown} value */
export async function pack(value) {
  const stream = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/**
 * @param {string} text
 * @returns {Promise<unknown>} undefined if it is not what `pack` makes
 */
export async function unpack(text) {
  try {
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    return parse(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text());
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @returns {Part[]}
 */
export function cut(text) {
  const whole = crypto.randomUUID();
  const count = Math.ceil(text.length / PART_SIZE);
  return Array.from({ length: count }, (_, index) => ({
    whole,
    index,
    count,
    text: text.slice(index * PART_SIZE, (index + 1) * PART_SIZE),
  }));
}

/** Returns a function that takes parts in any order, and gives their text once it has them all. */
export function joiner() {
  let current = '';
  /** @type {Map<number, string>} */
  let texts = new Map();
  return (/** @type {Part} */ { whole, index, count, text }) => {
    if (whole !== current) [current, texts] = [whole, new Map()];
    if (texts.has(index)) return undefined;
    texts.set(index, text);
    return texts.size === count ? Array.from({ length: count }, (_, i) => texts.get(i)).join('') : undefined;
  };
}
