import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM || onPath.find(existsSync);
  if (!found) throw new Error('These tests need Chromium: put it on PATH, or name it in $CHROMIUM.');
  return found;
}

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
