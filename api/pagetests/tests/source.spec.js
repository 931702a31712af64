import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';

const WEB = new URL('../../web/', import.meta.url);

/** Words of one game that the page uses only as plain English, as the web's own, or for its map. */
const ORDINARY =
  'abort block body character close effect fighting fire full grab half held hide hold holder long player position prepare prepared rounds strong trigger x y'.split(
    ' ',
  );

/** The names and listed values in a game's sheet and turn, and every compound name in its other schemas. */
function vocabulary(schemas, game) {
  function wordsOf({ $ref, properties = {}, items, enum: values = [] }) {
    if ($ref) return $ref.includes(game) ? wordsOf(schemas[$ref.split('/').pop()]) : [];
    return [
      ...Object.keys(properties),
      ...values,
      ...[...Object.values(properties), items ?? []].flat().flatMap(wordsOf),
    ];
  }
  const own = Object.keys(schemas).filter((name) => name.startsWith(game));
  const compound = own.flatMap((name) => wordsOf(schemas[name])).filter((word) => /[_-]/.test(word));
  return new Set([
    game.toLowerCase(),
    ...wordsOf(schemas[`${game}Sheet`]),
    ...Object.keys(schemas[`${game}Turn`].properties),
    ...compound,
  ]);
}

test('the page’s source has no word of either game', async ({ request }) => {
  const { schemas } = (await (await request.get('/openapi.json')).json()).components;
  const [faded, envious] = ['Faded', 'Envious'].map((game) => vocabulary(schemas, game));
  const own = [...faded, ...envious].filter(
    (word) => faded.has(word) !== envious.has(word) && !ORDINARY.includes(word),
  );
  expect(own).toEqual(expect.arrayContaining(['faded', 'envious', 'reiatsu', 'hits', 'health', 'phase', 'can_abort']));
  const pattern = new RegExp(`\\b(${own.join('|')})\\b`, 'gi');

  const found = readdirSync(WEB, { recursive: true })
    .filter((name) => /\.(js|css|html)$/.test(name))
    .flatMap((name) => {
      const source = readFileSync(new URL(name, WEB), 'utf8').replace(/^\[data-game='\w+'\]/gm, '');
      return [...new Set(source.match(pattern))].map((word) => `${name}: ${word}`);
    });
  expect(found).toEqual([]);
});

test('no module of the page or the extension imports itself, however indirectly', () => {
  const cleared = new Set();
  function follow(module, trail) {
    expect(trail, 'a circle of imports').not.toContain(module);
    if (cleared.has(module)) return;
    const imports = readFileSync(new URL(module), 'utf8').matchAll(/^(?:import|export)\b[^;'=]*'(\.[^']+)';$/gm);
    for (const [, path] of imports) follow(new URL(path, module).href, [...trail, module]);
    cleared.add(module);
  }
  for (const folder of [WEB, new URL('../../owlbear/src/', import.meta.url)])
    for (const name of readdirSync(folder, { recursive: true }))
      if (name.endsWith('.js')) follow(new URL(name, folder).href, []);
});
