// The sheet that a follow-up brings. It may bring others in turn, so its form is built only once it is wanted.

import { fill, h } from '../lib/dom.js';
import { asObject, without } from '../lib/json.js';
import { dotted } from '../lib/words.js';
import { portable } from '../fight/inventions.js';
import { unplanned } from '../fight/orders.js';
import { rested } from '../fight/sheets.js';
import { selectField } from './controls.js';
import { attempt } from './faults.js';

/** @import { Game } from '../service/catalogue.js' */
/** @import { Field } from './faults.js' */

/** What a copy takes from whoever brings it, or does without. */
const NOT_COPIED = ['id', 'side', 'position', 'played_by', 'meta'];

/**
 * @param {Game} game
 * @param {Json} value
 * @param {(sheet: JsonObject) => Field} build
 * @param {() => Promise<Api.Sheet[]>} models those that it can be copied from, besides the ready-made ones
 * @param {boolean} open whether it is wanted at once
 * @returns {Field}
 */
export function newcomerField(game, value, build, models, open) {
  /** @type {Field | undefined} */
  let form;
  const [source, holder, name] = [h('div', { class: 'fields roomy' }), h('div'), h('span', { class: 'inside' })];
  const read = () => (form ? form.read() : value);
  const tell = () => fill(name, String(asObject(read()).name ?? ''));

  /** @param {JsonObject} sheet */
  function show(sheet) {
    form = build(sheet);
    fill(holder, form.element);
    return form;
  }

  function opened() {
    if (form) return form;
    models().then(offer);
    return show(asObject(value));
  }

  /** @param {Api.Sheet[]} own */
  function offer(own) {
    const all = [...own.map(unplanned), ...game.ready.combatants].map(portable);
    const options = all.map(({ name, side }, i) => ({
      value: i,
      text: dotted(name, side, i >= own.length && 'ready-made'),
    }));
    const model = selectField({ title: 'Copy from' }, [{ value: undefined, text: '—' }, ...options], undefined);
    async function copy() {
      const at = model.read();
      if (typeof at !== 'number') return;
      const [sheet] = at < own.length ? await rested(game, [{ ...all[at], id: 'model' }]) : [all[at]];
      if (model.read() !== at) return;
      show(without(sheet, NOT_COPIED));
      holder.dispatchEvent(new Event('input', { bubbles: true }));
    }
    model.element.addEventListener('input', () => {
      source.ariaBusy = 'true';
      attempt(source, {}, source, copy).finally(() => (source.ariaBusy = 'false'));
    });
    fill(source, all.length > 0 && model.element);
  }

  /** @type {HTMLDetailsElement} */
  const element = h(
    'details',
    { class: 'fold', open, input: tell, toggle: () => element.open && opened() },
    h('summary', {}, h('span', {}, 'Its sheet'), ' ', name),
    source,
    holder,
  );
  if (open) opened();
  tell();
  return { element, read, part: (key) => opened().part?.(key) };
}
