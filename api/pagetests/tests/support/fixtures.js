import { test as base, expect } from '@playwright/test';
import { startServer } from './server.js';
import { Table } from './table.js';

export { expect };

export const DUEL = 'A duel on the bridge';
export const TOWER = 'The bell tower at dusk';
export const AMBUSH = 'Ambush at the toll bridge';
export const BRAWL = 'Last orders at the Eel';

/** Rin Kagemori's sword, for 60 less the target's Defense. */
export const RIN_HITS = { Attack: 90, Defense: 10, Damage: 60 };

export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** Starts servers of the test's own, and stops them after it. */
  ownServer: async ({}, use) => {
    const servers = [];
    await use(async (...flags) => servers[servers.push(await startServer(...flags)) - 1]);
    await Promise.all(servers.map((server) => server.stop()));
  },

  /** The console errors that a test may cause. Chromium logs every refusal. */
  tolerated: ({}, use) => use([/status of (409|422)/]),

  /** Every test fails on any other console error, an uncaught exception, a native dialog, or a request to another host. */
  page: async ({ page, tolerated }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('dialog', (dialog) => errors.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on(
      'request',
      (request) =>
        /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || errors.push(`request: ${request.url()}`),
    );
    await use(page);
    expect(errors.filter((error) => !tolerated.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  /** Requests with no seed get the next of a fixed series, so that each run of a test sees the same dice. */
  table: async ({ page, request }, use) => {
    await page.addInitScript(() => {
      const { fetch } = window;
      let seeds = 0;
      window.fetch = (url, init) => {
        if (!/encounter\/(start|act|play)$|simulate$|balance$/.test(url)) return fetch(url, init);
        return fetch(url, { ...init, body: JSON.stringify({ seed: `test ${seeds++}`, ...JSON.parse(init.body) }) });
      };
    });
    await use(new Table(page, request));
  },
});
