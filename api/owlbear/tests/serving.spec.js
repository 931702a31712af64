// Installing the extension, and who may frame it.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import { createRequire } from 'node:module';
import { startServer } from '../../pagetests/tests/support/server.js';
import { expect, test } from './support/fixtures.js';
import { EVERYONE, fileWith, skirmish } from './support/skirmish.js';

const PREFIX = '/games/referee';

/** Serves `upstream` over https, under the prefix and nowhere else. */
async function startProxy(upstream) {
  const pem = test.info().outputPath('proxy.pem');
  const subject = ['-subj', '/CN=proxy', '-keyout', pem, '-out', pem];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject], { stdio: 'ignore' });
  const proxy = createServer({ key: readFileSync(pem), cert: readFileSync(pem) }, (request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    const headers = { ...request.headers, 'x-forwarded-proto': 'https', 'x-forwarded-prefix': PREFIX };
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    const onward = forward(upstream + request.url.slice(PREFIX.length), { method: request.method, headers }, relay);
    request.pipe(onward.on('error', () => response.destroy()));
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return proxy.unref();
}

test('it installs and plays behind https and a path prefix, where few origins may call', async ({
  serve,
  admit,
  room,
}) => {
  const { url } = await serve('--cors-origins=https://other.example');
  const proxy = await startProxy(url);
  const root = `https://127.0.0.1:${proxy.address().port}${PREFIX}`;
  const [gm, ana] = await Promise.all([admit('Gwen', 'GM', root), admit('Ana', 'PLAYER', root)]);
  const { ogre } = await skirmish(room, await fileWith(url, EVERYONE), gm, ana);
  await ana.play('Longbow', ogre);
  const icons = [...gm.menus.values(), ...gm.modes.values()].map(({ icons }) => icons[0].icon);
  expect(icons).toEqual([`${root}/owlbear/icon.svg`, `${root}/owlbear/icon.svg`]);
  proxy.close();
});

test('only the extension may be framed, and only by an origin that was named', async ({ page, host, serve }) => {
  const [named, unnamed] = [await serve(), await startServer()];
  await page.goto(host);
  async function mayFrame(address) {
    const name = `frame-${page.frames().length}`;
    await page.evaluate((args) => window.host.frame(...args), [name, address]);
    await expect.poll(() => page.frame(name)?.url()).toMatch(/^(http|chrome-error)/);
    return page.frame(name).url().startsWith('http');
  }
  const pages = [
    `${named.url}/owlbear/popover.html`,
    `${named.url}/`,
    `${named.url}/docs`,
    `${unnamed.url}/owlbear/popover.html`,
  ];
  const framed = [];
  for (const address of pages) framed.push(await mayFrame(address));
  await unnamed.stop();
  expect(framed).toEqual([true, false, false, false]);

  await page.goto(pages[0]);
  await expect(page.getByText(`Add ${named.url}/owlbear/manifest.json there`)).toBeVisible();
});

test('both roles’ popovers fit their width and pass axe, in both of the host’s themes', async ({ table, room }) => {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8');
  await table.ana.play('Longbow', table.ogre);
  for (const [name, mode] of [
    ['gm', 'DARK'],
    ['ana', 'DARK'],
    ['gm', 'LIGHT'],
    ['ana', 'LIGHT'],
  ]) {
    room.tellAll('OBR_THEME_SUBSCRIBE', 'OBR_THEME_EVENT_CHANGE', () => ({ theme: { mode } }));
    await expect(table[name].popover.locator('html')).toHaveAttribute('data-theme', mode.toLowerCase());
    const frame = table[name].page.frame('popover');
    await frame.evaluate(axe);
    const { violations } = await frame.evaluate(() => window.axe.run({ iframes: false }));
    expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`)).toEqual([]);
    expect(await frame.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
    await table[name].page.screenshot({ path: test.info().outputPath(`${name}-${mode}.png`) });
  }
});

test('its source has no word of either game', () => {
  const source = new URL('../src/', import.meta.url);
  const files = readdirSync(source, { recursive: true }).filter((name) => name.includes('.'));
  expect(files).toContain('popover.js');
  const words = /\b(faded|envious|reiatsu|kidou|hits|health|phase|grapple|dexterity)\b/i;
  expect(files.filter((name) => words.test(readFileSync(new URL(name, source), 'utf8')))).toEqual([]);
});
