// ESLint is run from api/, the folder that holds both the page and its tests.

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['pagetests/generated/', 'pagetests/test-results/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-console': 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-var': 'error',
      'object-shorthand': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text must never become markup: use h().',
        })),
      ],
    },
  },
  { files: ['web/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/reference/**'], languageOptions: { globals: { SwaggerUIBundle: 'readonly' } } },
  // Tests run in Node, and hand functions to the browser.
  { files: ['pagetests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // Playwright reads a fixture's needs from the pattern of its first parameter, which may be empty.
  {
    files: ['pagetests/tests/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
];
