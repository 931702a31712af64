import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from './support/fixtures.js';

const WEB = fileURLToPath(new URL('../../web', import.meta.url));

/** Names that one game has and the other lacks, but that are plain English or the web's own words in the page's source. */
const ORDINARY = new Set([]);

/** Every field and listed value in the schemas of one game. */
function vocabulary(schemas, game) {
  const words = new Set();
  const walk = (schema) => {
    for (const word of [...Object.keys(schema.properties ?? {}), ...(schema.enum ?? [])]) words.add(String(word));
    for (const inner of [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])])
      walk(inner);
  };
  for (const [name, schema] of Object.entries(schemas)) if (name.startsWith(game)) walk(schema);
  return words;
}

test('the page’s source has no word of either game', async ({ request }) => {
  const { schemas } = (await (await request.get('/openapi.json')).json()).components;
  const [faded, envious] = ['Faded', 'Envious'].map((game) => vocabulary(schemas, game));
  const own = [...faded, ...envious].filter((word) => faded.has(word) !== envious.has(word) && !ORDINARY.has(word));
  expect(own).toEqual(expect.arrayContaining(['faded', 'envious', 'reiatsu', 'absorb', 'health', 'at_zero', 'phase']));
  const pattern = new RegExp(`(?<![a-z_-])(${[...own, 'habit', 'grapple', 'clock\\.'].join('|')})(?![a-z_-])`, 'gi');

  const found = readdirSync(WEB, { recursive: true })
    .filter((name) => /\.(js|css|html)$/.test(name) && name !== join('fight', 'release1.js'))
    .flatMap((name) => {
      const source = readFileSync(join(WEB, name), 'utf8').replace(/^\[data-game='\w+'\]/gm, '');
      return [...new Set(source.match(pattern))].map((word) => `${relative('.', name)}: ${word}`);
    });
  expect(found).toEqual([]);
});
