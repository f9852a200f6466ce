import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const unportable = [
  'random',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'pow',
  'exp',
  'log',
  'log2',
  'log10',
  'hypot',
  'cbrt',
  'tanh',
];
const determinism = 'The rules must give the same game in every JavaScript engine.';

const blindWait =
  'CallExpression[callee.property.name=waitForSelector][arguments.length=1]:has(Literal[value=/>>>/], TemplateElement[value.raw=/>>>/])';
const blindness = 'Pass { visible: true }. Without it, Puppeteer notices no change inside a shadow root.';

export default ts.config(
  { ignores: ['**/dist/', 'site/', '**/.temp/', 'demo/playground/reference.js'] },
  js.configs.recommended,
  { files: ['**/*.{ts,cts,tsx}'], extends: [ts.configs.recommended] },
  { ignores: ['src/**'], languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  { files: ['wordpress/editor/*.js'], languageOptions: { sourceType: 'script', globals: { wp: 'readonly' } } },
  {
    files: ['{test,docs}/**'],
    rules: { 'no-restricted-syntax': ['error', { selector: blindWait, message: blindness }] },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strict, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    // Empty interfaces are how tags and events are merged into the platform's and the frameworks' own types.
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
    },
  },
  {
    files: ['src/logic/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: determinism }],
      'no-restricted-properties': [
        'error',
        ...unportable.map((property) => ({ object: 'Math', property, message: determinism })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: determinism }],
    },
  },
);
