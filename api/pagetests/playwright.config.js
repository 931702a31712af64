import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/support/browsers.js';

export default defineConfig({
  testDir: 'tests',
  globalSetup: './tests/support/build.js',
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  // No test waits for time to pass, so these only bound a failure. They are long enough for a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
