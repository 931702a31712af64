import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Builds the real program once for all the tests, and returns what removes it. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), 'referee-'));
  process.env.BROWSER_TEST_BINARY = join(folder, 'referee');
  execFileSync('go', ['build', '-o', process.env.BROWSER_TEST_BINARY, './cmd/referee'], {
    cwd: new URL('../../../..', import.meta.url),
    stdio: 'inherit',
  });
  return () => rmSync(folder, { recursive: true });
}
