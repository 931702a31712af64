// The fields of an action: a card for each of its options on the menu, and a field for every other parameter.

import { fill, h } from '../lib/dom.js';
import { same, without } from '../lib/json.js';
import { dotted, percent } from '../lib/words.js';
import { aimOf, isByTarget, reactionOf, settledBy } from '../fight/moves.js';
import { nameOf, sideClass } from '../fight/sheets.js';
import { actionInfo, actionSchema, propertyOf } from '../service/catalogue.js';
import { cardsView } from './choice.js';
import { applies, formContext } from './context.js';
import { objectField } from './fields.js';

/** @import { Move } from '../fight/moves.js' */
/** @import { MenuProps } from '../views/menu.js' */

/** @param {string} key */
const isAim = (key) => key === 'target' || key === 'targets';

/**
 * @param {MenuProps} props
 * @param {Move} move
 * @param {Api.Action | undefined} kept what had been filled in
 * @param {Api.Option | undefined} likeliest
 * @param {(option: Api.Option) => string} brief
 */
export function actionFields(props, move, kept, likeliest, brief) {
  const { game, board, sheets, menu } = props;
  const { fixed, meaning, options } = move;
  const placed = board.some(({ id, position }) => id === fixed.actor && position);
  const meant = actionSchema(game, meaning.type);
  // A `name` is that of something on a sheet, so it is picked from those that are there.
  const namesOn = (/** @type {Api.Sheet[]} */ some) =>
    formContext(game, { sheets: some }).suggestions.get(propertyOf(meant, 'name').name ?? '') ?? [];
  const names = meant.properties?.name ? [...new Set(namesOn(sheets ?? []))] : [];
  // Such an action usually has one target, and several are folded away. The GM's have only the several.
  const eitherAim = move.kind !== 'gm' && ['target', 'targets'].every((key) => meant.properties?.[key]);
  const settled = settledBy(move);
  const known = { placed, names, gm: move.kind === 'gm', single: eitherAim && !settled.includes('targets') };
  const schema = formSchema(actionSchema(game, fixed.type), meant, known);
  const rolls = actionInfo(game, meaning.type)?.rolls ?? [];
  const omitWithin = ['actor', ...(props.omit ?? [])];
  const context = { ...formContext(game, { people: board, sheets, actor: fixed.actor, rolls }), omitWithin };
  const pickOf = (/** @type {JsonObject} */ action) => settled.map((key) => action[key]);

  const byTarget = isByTarget(move);

  /** A technique's own values are shown in the fields, and sent only if they are changed. Modifiers add to its own. */
  const given = move.kind === 'technique' ? without(meaning, ['type', 'modifiers']) : {};

  /** Undefined is the card that leaves everything to the fields. */
  let option = kept
    ? (options.find(({ action }) => same(action, kept)) ?? options.find((option) => isPicked(option, kept)))
    : likeliest;
  const bearer = names.length > 0 ? sheets?.find((sheet) => namesOn([sheet]).length > 0) : undefined;
  let parameters = build(kept ?? option?.action ?? { actor: menu.actor, target: bearer?.id });
  const holder = h('div', {}, parameters.element);

  /**
   * A card that is a whole action does not stand for one that has more.
   * @param {Api.Option} option
   * @param {Api.Action} filled
   */
  function isPicked({ action, needs = [] }, filled) {
    return byTarget || props.bare
      ? same(pickOf(action), pickOf(filled))
      : same(without(filled, [...needs, 'modifiers', reactionOf(schema) ?? '']), action);
  }

  /** @param {JsonObject} values */
  function build(values) {
    const needs = option?.needs ?? [];
    const omit = Object.keys(schema.properties ?? {}).filter((key) =>
      props.bare
        ? !needs.includes(key) && !(props.may?.includes(key) && isAsked(key))
        : (option && !needs.includes(key) && isSettled(key)) || !isAsked(key),
    );
    // An option that says all by itself, such as a move toward someone, keeps its other parameters out of the way.
    const terse = option !== undefined && !byTarget;
    const required = [...(schema.required ?? []), ...needs];
    return objectField({ ...schema, required }, { ...given, ...values }, { ...context, omit, needs, terse });
  }

  /** @param {string} key */
  function isSettled(key) {
    return settled.includes(key) || (eitherAim && isAim(key) && settled.some(isAim));
  }

  /** @param {string} key */
  function isAsked(key) {
    const { properties: takes = {} } = meant;
    if (['actor', 'technique', 'index'].includes(key) && move.kind !== 'gm') return false;
    if (key === reactionOf(schema) || (props.omit?.includes(key) && !schema.required?.includes(key))) return false;
    if (key === 'modifiers') return rolls.length > 0;
    if (key === 'target' && takes.targets && !eitherAim) return move.kind === 'prepared';
    if (isAim(key) && settled.includes(key)) return true; // a technique may be aimed where its action is not
    return move.kind !== 'technique' || (key in takes && applies(propertyOf(meant, key), meant, (key) => meaning[key]));
  }

  /** @returns {Api.Action} */
  function read() {
    const shown = (/** @type {string} */ key) => parameters.part?.(key) !== undefined;
    const changed = Object.entries(parameters.read()).filter(([key, value]) => !same(value, given[key]));
    const picked = Object.entries(option?.action ?? {}).filter(([key]) => !shown(key));
    const action = { ...fixed, ...Object.fromEntries([...picked, ...changed]) };
    return eitherAim && action.targets ? /** @type {Api.Action} */ (without(action, ['target'])) : action;
  }

  /** @param {Api.Option | undefined} next */
  function choose(next) {
    const { modifiers, target } = read();
    const values = byTarget ? without(read(), next ? settled : []) : { modifiers, target: next ? undefined : target };
    option = next;
    parameters = build(values);
    fill(holder, parameters.element);
  }

  /** @param {Api.Option} option */
  function cardOf(option) {
    const aim = aimOf(option.action);
    const { side, unseen } = (aim.length === 1 && board.find(({ id }) => id === aim[0])) || {};
    return {
      value: /** @type {Api.Option | undefined} */ (option),
      text: byTarget && aim.length > 0 ? aim.map((id) => nameOf(board, id)).join(', ') : option.label,
      note: dotted(unseen && 'unseen', brief(option)),
      win: option.win === undefined ? undefined : `Wins ${percent(option.win)}`,
      class: `${sideClass(props.sides, side)} ${option.allowed ? '' : 'refused'}`,
    };
  }
  const free = {
    value: undefined,
    text: settled.includes('targets') ? 'Several, or others' : byTarget ? 'Someone else' : 'Otherwise',
    class: 'free',
  };
  const cards =
    settled.length > 0 &&
    cardsView(byTarget ? 'Target' : 'Choice', [...options.map(cardOf), ...(props.bare ? [] : [free])], option, choose);

  // The cards' odds are those of the menu, and do not follow the fields.
  const element = h('div', { class: 'members', input: mark }, cards, holder);
  function mark() {
    element.classList.toggle('varied', option !== undefined && !same(read(), option.action));
  }
  mark();
  return {
    element,
    context,
    read,
    /** What the card that is picked calls the action, where it is a whole one. */
    deed: () => (byTarget ? undefined : option?.label),
    aim: () => aimOf(read()),
    part: (/** @type {string} */ key) => parameters.part?.(key),
  };
}

/**
 * A parameter looks the same whether an action is taken as it is or by way of a technique.
 * @param {Api.Schema} sent the schema of the action that is sent
 * @param {Api.Schema} meant that of the action that it stands for
 * @param {{placed: boolean, names: string[], gm: boolean, single: boolean}} known on a map, a distance left out is
 *   measured
 * @returns {Api.Schema}
 */
function formSchema(sent, meant, { placed, names, gm, single }) {
  const properties = Object.keys(sent.properties ?? {}).map((key) => {
    const member = propertyOf(meant.properties?.[key] ? meant : sent, key);
    if (key === 'name' && names.length > 0) return [key, { ...member, enum: names }];
    if (key === 'targets' && single) return [key, { ...member, title: 'Several targets', 'x-advanced': true }];
    // A GM's action has no cards, so what it is about is picked from its lists.
    if (gm && member.enum) return [key, { ...member, 'x-advanced': false }];
    return [key, placed && key === 'distance' ? { ...member, default: undefined, 'x-advanced': true } : member];
  });
  return { ...sent, properties: Object.fromEntries(properties) };
}
