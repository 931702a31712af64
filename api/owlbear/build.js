// Bundles the extension with the SDK and the table page's modules, into dist/.

import { readFile, readdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: ['popover.html', 'popover.js', 'popover.css', 'background.html', 'background.js', 'icon.svg'].map(
    (name) => `src/${name}`,
  ),
  outdir: 'dist',
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  tsconfigRaw: {}, // tsconfig.json is for checking types, and extends a file that the container's build lacks
  metafile: true,
  logLevel: 'info',
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const notices = [];
for (const folder of [...packages].sort()) {
  const licence = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} has no licence to pass on.`);
  notices.push(`${folder.replace('node_modules/', '')}\n\n${await readFile(`${folder}/${licence}`, 'utf8')}`);
}
await writeFile('dist/licenses.txt', notices.join('\n\n'));
