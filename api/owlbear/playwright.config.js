import { defineConfig } from '@playwright/test';
import { findChromium } from '../pagetests/tests/support/browsers.js';

export default defineConfig({
  testDir: 'tests',
  globalSetup: '../pagetests/tests/support/build.js',
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  // These only bound a failure. They are long enough for a busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1180, height: 732 },
    ignoreHTTPSErrors: true,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // The last replaces Playwright's own list, which would keep a framed page from having storage of its own.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-features=Translate,MediaRouter,OptimizationHints,HttpsUpgrades',
      ],
    },
  },
});
