// Fits simulations to the service's budget: in batches, which can show progress and stop part way, or with fewer runs.

import { asList, asObject, patched, without } from '../lib/json.js';
import { Failure, askJson } from './client.js';

const BATCH = 1000;
const Z_95 = 1.96;

/** Fewer runs than this say nothing. */
const FEWEST = 10;

/**
 * @param {unknown} error
 * @returns {error is Failure}
 */
export const isOverBudget = (error) => error instanceof Failure && error.problem?.code === 'over_budget';

/**
 * Whether it is the search for shrewd play that is over budget, which fewer runs do not mend.
 * @param {unknown} error
 */
export const isSearchTooLong = (error) => isOverBudget(error) && error.problem?.errors?.[0].pointer === '/shrewd';

/**
 * Asks with half as many runs for as long as there are too many.
 * @template Answer
 * @param {number} runs
 * @param {(runs: number) => Promise<Answer>} ask
 * @returns {Promise<Answer>}
 */
export const withinBudget = (runs, ask) =>
  ask(runs).catch((error) =>
    isOverBudget(error) && !isSearchTooLong(error) && runs >= 2 * FEWEST
      ? withinBudget(runs >> 1, ask)
      : Promise.reject(error),
  );

/**
 * Yields the result so far after each batch. One batch is exactly the service's own answer, and the rest play its plans.
 * @param {string} path
 * @param {JsonObject} body
 * @param {number} runs
 * @param {AbortSignal} signal
 */
export async function* simulate(path, body, runs, signal) {
  /** @type {Api.Simulation | undefined} */
  let total;
  let size = BATCH;
  let asked = body;
  while (!total || total.runs < runs) {
    const batch = Math.min(size, runs - (total?.runs ?? 0));
    const seed = total ? `${total.runs}:${[...total.seed].slice(-90).join('')}` : body.seed;
    try {
      const next = /** @type {Api.Simulation} */ (
        await askJson({ path, body: { ...asked, runs: batch, seed } }, signal)
      );
      if (next.plans) asked = withPlans(without(body, ['shrewd']), next.plans);
      total = total ? pool(total, next) : next;
      yield total;
    } catch (error) {
      if (!isOverBudget(error) || batch === 1 || isSearchTooLong(error)) throw error;
      size = Math.ceil(batch / 4);
    }
  }
}

/**
 * @param {JsonObject} holder a request, or its encounter
 * @param {Record<string, unknown>} plans
 * @returns {JsonObject}
 */
function withPlans(holder, plans) {
  if (holder.encounter) return { ...holder, encounter: withPlans(asObject(holder.encounter), plans) };
  const byId = new Map(Object.entries(plans));
  const sheets = asList(holder.combatants).map(asObject);
  return { ...holder, combatants: sheets.map((sheet) => patched(sheet, asObject(byId.get(String(sheet.id))))) };
}

/**
 * @param {Api.Simulation} a
 * @param {Api.Simulation} b
 * @returns {Api.Simulation}
 */
function pool(a, b) {
  const runs = a.runs + b.runs;
  const mix = (x = 0, y = 0) => (x * a.runs + y * b.runs) / runs;
  /**
   * @template Key
   * @param {[Key, number][][]} lists
   */
  const mixAll = (...lists) => {
    const [x, y] = lists.map((list) => new Map(list));
    return [...new Set([...x.keys(), ...y.keys()])].map((value) => ({ value, p: mix(x.get(value), y.get(value)) }));
  };
  const wins = mixAll(Object.entries(a.wins), Object.entries(b.wins));
  const rounds = mixAll(
    ...[a, b].map((s) => s.rounds.distribution.map(({ value, p }) => /** @type {[number, number]} */ ([value, p]))),
  );
  const deaths = mixAll(Object.entries(a.deaths ?? {}), Object.entries(b.deaths ?? {}));
  return {
    ...a,
    runs,
    deaths: Object.fromEntries(deaths.map(({ value, p }) => [value, p])),
    wins: Object.fromEntries(wins.map(({ value, p }) => [value, p])),
    draws: mix(a.draws, b.draws),
    margin: Math.max(...wins.map(({ p }) => wilson(p, runs))),
    rounds: {
      mean: mix(a.rounds.mean, b.rounds.mean),
      min: Math.min(a.rounds.min, b.rounds.min),
      max: Math.max(a.rounds.max, b.rounds.max),
      distribution: rounds.sort((x, y) => x.value - y.value),
    },
    combatants: a.combatants.map(({ down, dead, refused, ...who }, i) => ({
      ...who,
      down: mix(down, b.combatants[i].down),
      dead: mix(dead, b.combatants[i].dead),
      // A batch does not say how many actions were taken in it, so its fights stand in for them.
      refused: mix(refused, b.combatants[i].refused) || undefined,
    })),
  };
}

/**
 * The half-width of the 95% Wilson interval of a share.
 * @param {number} p
 * @param {number} n
 */
const wilson = (p, n) => (Z_95 * Math.sqrt((p * (1 - p)) / n + Z_95 ** 2 / (4 * n * n))) / (1 + Z_95 ** 2 / n);
