// Reads dice as a table calls them out.

/** @typedef {{value: number | number[]} | {fault: string}} Throw A sum, each face, or why it is neither. */

/**
 * Whether the numbers are possible on the dice is the service's to say.
 * @param {string} typed
 * @param {Pick<Api.Pool, 'count' | 'sides'>} [pool] where it is known
 * @returns {Throw}
 */
export function readThrow(typed, pool) {
  const text = typed.normalize('NFKC').trim();
  if (!/^\+?\s*\d[\d\s,、;+]*$/.test(text))
    return { fault: `“${typed}” is not a throw. Give each face, as in 3 5, or their sum.` };
  const parts = text.match(/\d+/g) ?? [];
  if (pool?.count === 1 && pool.sides === 100) return percentile(parts);
  const numbers = parts.map(Number);
  if (numbers.length === 1) return { value: numbers[0] };
  // Many dice are thrown a handful at a time, and the handfuls added up.
  const handfuls = pool && numbers.length < pool.count && /^[\d\s]+(\+[\d\s]+)+$/.test(text);
  if (handfuls && numbers.some((number) => number > pool.sides)) return { value: numbers.reduce((a, b) => a + b) };
  return { value: numbers };
}

/**
 * One number, or a tens die and a units die in either order. Noughts on both are 100.
 * @param {string[]} parts
 * @returns {Throw}
 */
function percentile(parts) {
  if (parts.length === 1) {
    if (parts[0] === '0') return { fault: 'Is 0 meant as 100? Type 100, or 00.' };
    return { value: /^0+$/.test(parts[0]) ? 100 : Number(parts[0]) };
  }
  const [tens, units] = parts.toSorted((a, b) => b.length - a.length);
  if (parts.length === 2 && /^\d0$/.test(tens) && /^\d$/.test(units))
    return { value: Number(tens) + Number(units) || 100 };
  const guess = parts.length === 2 && parts.every((part) => part.length === 1) && parts.join('');
  return {
    fault: guess
      ? `Which die is the tens? Type the one number, such as ${guess}.`
      : 'Type the one number from 1 to 100, or the tens and the units, as in 50+7.',
  };
}
