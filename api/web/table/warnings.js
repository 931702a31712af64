// The service's warnings about sheets that are still being written, or that wait for a fight.

import { dormant } from '../fight/inventions.js';
import { measured } from '../fight/measuring.js';
import { pathOf } from '../fight/moments.js';
import { Failure, askJson } from '../service/client.js';
import { fight } from './session.js';

/**
 * Starts a fight that is then thrown away. A sheet that the service refuses has its say elsewhere.
 * @param {Api.Sheet[]} sheets
 * @returns {Promise<Api.Warning[]>}
 */
export async function warningsOf(sheets) {
  if (sheets.length === 0) return [];
  const { system, rulings } = fight.moment.encounter;
  const body = measured({ combatants: sheets.map(dormant), rulings, include: ['warnings'] });
  try {
    return /** @type {Api.Result} */ (await askJson({ path: pathOf(system, 'start'), body })).warnings ?? [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return [];
  }
}
