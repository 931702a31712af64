// What "Who wins?" and "Balance" share: the fight as it stands, and how everyone is to play it.

import { h } from '../lib/dom.js';
import { asObject } from '../lib/json.js';
import { measured } from '../fight/measuring.js';
import { hasOrders, planOn, zerosOf } from '../fight/orders.js';
import { fightingSides } from '../fight/sheets.js';
import { formContext } from '../forms/context.js';
import { selectField } from '../forms/controls.js';
import { fieldFor, objectField } from '../forms/fields.js';
import { explain } from '../forms/wording.js';
import { schemaOf } from '../service/catalogue.js';
import { Failure } from '../service/client.js';
import { fight } from './session.js';

/** @import { Field } from '../forms/faults.js' */

/** Members of a simulation's request that the page supplies. */
const SUPPLIED = ['combatants', 'encounter', 'rulings', 'tactics', 'shrewd', 'include'];

export const AUTO = { type: 'auto' };

/**
 * The members of a request that give it a fight to play: from its start, if the present one has yet to begin.
 * @param {Api.Encounter} encounter
 * @param {string} [model] the id of the sheet that any newcomers are copies of
 */
export function playedFrom(encounter, model) {
  const { muster } = fight.moment;
  if (!muster) return measured({ encounter });
  const combatants = encounter.combatants.map((sheet) => {
    const written = muster.find(({ id }) => id === sheet.id) ?? muster.find(({ id }) => id === model);
    return { ...(written && zerosOf(written)), ...sheet };
  });
  return measured({ combatants, rulings: encounter.rulings });
}

/** Said of any figure while the switch is on. */
export const monstersNote = () => fight.sheets.some(planOn) && 'The monsters play shrewdly throughout.';

export const SEARCH_LUCK = 'A shrewd figure turns on the luck of the search for orders, as well as on its margin.';

/**
 * Why a result has no shrewd half. Any failure but a refusal is thrown on.
 * @param {unknown} error
 */
export function whyNotShrewd(error) {
  if (!(error instanceof Failure) || !error.refused) throw error;
  return `This is plain play only, as shrewd play could not be worked out. ${explain(error)}`;
}

/** Both play on from where the fight stands, which tells little once it has been won. */
export const overView = () =>
  fight.winner !== undefined &&
  h(
    'p',
    { class: 'restored' },
    `This fight is over, and went to ${fight.winner}. It is played on from there, with the fallen down. To try it afresh, Undo or prepare it again.`,
  );

export function simulationForm() {
  const { game } = fight;
  const { encounter, board } = fight.moment;
  const settings = objectField(
    schemaOf(game, 'SimulateRequest'),
    {},
    { ...formContext(game, { omit: SUPPLIED }), needs: ['seed'] },
  );
  const tactics = tacticsField();
  const sides = fightingSides(board);
  const players = sides.find((side) => side === fight.audience) ?? sides[0];
  const options = [...sides.map((side) => ({ value: side, text: side })), { value: undefined, text: 'None' }];
  const shrewd = hasOrders(game)
    ? selectField({ title: 'Side that also plays shrewdly' }, options, players)
    : undefined;

  /**
   * @param {{encounter: Api.Encounter, model: string}} [changed] another fight, whose newcomers play as `model` does
   * @returns {JsonObject}
   */
  function read(changed) {
    const from = changed?.encounter ?? encounter;
    const given = asObject(tactics.read());
    const isNew = (/** @type {string} */ id) => !encounter.combatants.some((sheet) => sheet.id === id);
    return {
      ...playedFrom(from, changed?.model),
      tactics: Object.fromEntries(
        from.combatants.map(({ id }) => [id, given[changed && isNew(id) ? changed.model : id]]),
      ),
      ...settings.read(),
    };
  }
  return {
    element: h(
      'details',
      { class: 'fold' },
      h('summary', {}, 'Number of fights, and tactics'),
      settings.element,
      shrewd && h('div', { class: 'fields roomy' }, shrewd.element),
      tactics.element,
    ),
    fields: { '/tactics': tactics, '': settings },
    read,
    players,
    /** The side whose play makes the range, if there is to be one. */
    shrewd: () => sides.find((side) => side === shrewd?.read()),
  };
}

/**
 * Everyone plays as they would for "Play the monsters", unless they are given one action to repeat.
 * @returns {Field}
 */
function tacticsField() {
  const { game, sheets } = fight;
  const fields = new Map(
    fight.moment.board
      .filter(({ object }) => !object)
      .map(({ id, name }) => {
        const context = formContext(game, { sheets, actor: id, omit: ['actor', 'target', 'targets'] });
        return [id, fieldFor({ ...schemaOf(game, 'Tactic'), title: `Tactic of ${name}` }, AUTO, context, true)];
      }),
  );
  return {
    element: h(
      'div',
      { class: 'tactics' },
      [...fields.values()].map(({ element }) => element),
    ),
    read: () => Object.fromEntries([...fields].map(([id, field]) => [id, field.read()])),
    part: (id) => fields.get(id),
  };
}
