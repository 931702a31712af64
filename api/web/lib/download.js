// Hands the user a file, and asks for one.

import { h } from './dom.js';

/**
 * @param {string} name
 * @param {string} text
 * @param {string} [type]
 */
export function download(name, text, type = 'application/json') {
  const url = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * @param {string} accept the kinds of file to offer
 * @param {(file: File) => unknown} take
 */
export function chooseFile(accept, take) {
  const input = h('input', { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && take(input.files[0]));
  input.click();
}
