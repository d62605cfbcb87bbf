import { posix } from 'node:path';
import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const REACT = ['react', 'react/*', 'react-dom', 'react-dom/*'];

/** What runs only in Node. */
const NODE_ONLY = ['server', 'cli'];

/** Keeps a folder from importing the folders above it, and these packages. */
const layer = (folder, above, packages = []) => ({
  files: [posix.join('src', folder, '**')],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(${above.join('|')})(/|$)`, message: 'Imports point down only.' },
          ...(packages.length > 0
            ? [{ group: packages, message: 'This layer does without this package.' }]
            : []),
        ],
      },
    ],
  },
});

/** A layer that runs in a page. */
const pageLayer = (folder, above = [], packages = []) =>
  layer(folder, [...above, ...NODE_ONLY], [...packages, 'node:*']);

/** What a browser or Node adds to the language, and the clock. */
const IMPURE = [...Object.keys({ ...globals.browser, ...globals.node }), 'Date', 'globalThis'];

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'coverage', '.cache', 'api']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' },
  },
  // The last rule that matches a file is the one that holds.
  pageLayer(''),
  { ...pageLayer('', [], ['./online', './server', './cli']), files: ['src/index.ts'] },
  layer('cli', ['components', 'hooks'], REACT),
  layer('server', ['components', 'hooks', 'cli'], REACT),
  pageLayer('online/{client,protocol}', ['components', 'hooks', 'testing'], REACT),
  pageLayer('components', ['online']),
  pageLayer('hooks', ['online', 'components', 'testing']),
  pageLayer('stores', ['online', 'components', 'hooks', 'testing'], REACT),
  pageLayer('{solver,coach}', ['online', 'components', 'hooks', 'testing'], REACT),
  pageLayer('testing', ['online', 'components', 'hooks'], REACT),
  pageLayer(
    'engine',
    ['online', 'components', 'hooks', 'stores', 'testing'],
    [...REACT, 'zustand', 'zustand/*', 'immer'],
  ),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE.map((name) => ({ name, message: 'The engine is pure.' }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take an rng.' }],
    },
  },
  {
    files: ['tests/**'],
    ignores: ['tests/promises/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          "CallExpression:matches([callee.name='expect'], [callee.object.name='expect'][callee.property.name='soft']) > ArrayExpression.arguments:first-child[elements.length>1]",
          "CallExpression[callee.object.name='expect'][callee.property.name='poll'] > ArrowFunctionExpression > ArrayExpression.body[elements.length>1]",
        ].map((selector) => ({
          selector,
          message: 'Expect one value at a time, so that a failure names it.',
        })),
      ],
    },
  },
  {
    files: ['src/components/**', 'src/online/components/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/engine/(?!table/(choices|outcome)$)',
              allowTypeImports: true,
              message:
                'Components know no rules. They may only ask table/choices and table/outcome about a view.',
            },
            { group: ['**/testing/**'], message: 'Imports point down only.' },
          ],
        },
      ],
    },
  },
);
