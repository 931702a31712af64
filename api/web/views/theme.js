// Light or dark: the device's choice, until the GM makes another.

import { keep, recall } from '../lib/storage.js';

const KEY = 'referee.theme';
const { dataset } = document.documentElement;

/** Takes up the choice, and follows it when another window changes it. */
export function restoreTheme() {
  dataset.theme = recall(KEY) ?? '';
  window.addEventListener('storage', ({ key, newValue }) => key === KEY && (dataset.theme = newValue ?? ''));
}

export function switchTheme() {
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  keep(KEY, dataset.theme);
}
