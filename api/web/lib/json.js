// Narrows JSON whose shape is not yet known.

/**
 * @param {unknown} value
 * @returns {value is JsonObject}
 */
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * @param {unknown} value
 * @returns {JsonObject} the value if it is an object, and otherwise an empty one
 */
export const asObject = (value) => (isObject(value) ? value : {});

/**
 * @param {string | null} text
 * @returns {unknown} undefined if the text is not JSON
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/**
 * @param {JsonObject} object
 * @param {string[]} keys
 * @returns {JsonObject}
 */
export const without = (object, keys) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

/**
 * Whether two values are the same JSON, whatever the order of their members.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (isObject(a) && isObject(b)) return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  return a === b;
}

/**
 * @param {unknown} value
 * @returns {Json[]} the value if it is a list, and otherwise an empty one
 */
export const asList = (value) => (Array.isArray(value) ? value : []);

/**
 * Applies a JSON merge patch.
 * @template {JsonObject} Value
 * @param {Value} value
 * @param {JsonObject} patch
 * @returns {Value}
 */
export function patched(value, patch) {
  const members = Object.entries(patch).map(([key, part]) => [
    key,
    isObject(part) ? patched(asObject(value[key]), part) : (part ?? undefined),
  ]);
  return { ...value, ...Object.fromEntries(members) };
}
