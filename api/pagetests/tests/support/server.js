import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts the program on a free port, unless `flags` name another. */
export async function startServer(...flags) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('REFEREE_')));
  const child = spawn(process.env.BROWSER_TEST_BINARY, ['--addr=127.0.0.1:0', '--log-format=json', ...flags], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const said = [];
  for await (const line of createInterface({ input: child.stderr })) {
    said.push(line);
    if (!line.includes('"listening"')) continue;
    child.stderr.resume();
    return {
      url: JSON.parse(line).url,
      async stop() {
        child.kill('SIGKILL');
        await exited;
      },
    };
  }
  throw new Error(`The server did not start:\n${said.join('\n')}`);
}
