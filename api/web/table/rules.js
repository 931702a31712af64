// The table's rulings, and the rulebook.

import { fill, h, prose } from '../lib/dom.js';
import { label, matches } from '../lib/words.js';
import { formContext } from '../forms/context.js';
import { objectField } from '../forms/fields.js';
import { propertyOf, schemaOf } from '../service/catalogue.js';
import { tableView } from '../views/charts.js';
import { formDialog, openDialog } from '../views/dialog.js';
import { warnIfUnkept } from './keeping.js';
import { fight, library } from './session.js';

/** @import { Game } from '../service/catalogue.js' */

/**
 * Changes the rulings of this fight and of those to come.
 * @param {JsonObject} rulings
 */
export async function rule(rulings) {
  await fight.setRulings(rulings);
  await library.keepRulings(fight.game.id, rulings);
  warnIfUnkept();
}

export function editRulings() {
  const { game } = fight;
  const schema = schemaOf(game, 'Rulings');
  const properties = Object.fromEntries(
    game.rulings.map(({ name, reason, default: usual }) => [
      name,
      { ...propertyOf(schema, name), description: `${reason} Default: ${label(String(usual)).toLowerCase()}.` },
    ]),
  );
  const fields = objectField({ properties }, fight.moment.encounter.rulings, formContext(game, {}));
  formDialog(
    'Rulings',
    [
      h(
        'p',
        { class: 'note' },
        `Where the text of ${game.name} is unclear, your table decides. Changes hold from the next action on, and in later fights.`,
      ),
      h('div', { class: 'rulings' }, fields.element),
    ],
    () => ({ '/encounter/rulings': fields, '/rulings': fields }),
    [{ text: 'Save', work: () => rule(fields.read()) }],
  );
}

/** @param {Game} game */
export function showRules(game) {
  const sections = [
    ...game.rules.map(({ title, text }) => h('article', {}, h('h3', {}, title), h('p', {}, prose(text)))),
    ...game.tables.map(({ title, columns, rows }) =>
      h(
        'article',
        {},
        h('h3', {}, title),
        tableView(
          title,
          columns.map(label),
          rows.map((row) => row.map(label)),
        ),
      ),
    ),
  ];
  const status = h('p', { class: 'note', role: 'status' });
  function filter() {
    for (const section of sections) section.hidden = !matches(section.textContent, search.value);
    fill(status, sections.every(({ hidden }) => hidden) && 'No rule has all of those words.');
  }
  const search = h('input', {
    type: 'search',
    'aria-label': 'Find a rule',
    placeholder: 'Find a rule',
    autofocus: true,
    input: filter,
  });
  openDialog(
    `The rules of ${game.name}`,
    h('div', { class: 'rulebook' }, search, status, sections, h('p', { class: 'note' }, game.credit)),
  );
}
