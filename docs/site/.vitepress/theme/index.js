import theme from 'vitepress/theme-without-fonts';
import { LiveExample } from './live-example.js';
import './theme.css';

// The tool reads the system's colour scheme only as the page loads.
globalThis
  .matchMedia?.('(prefers-color-scheme: dark)')
  .addEventListener('change', ({ matches }) => document.documentElement.classList.toggle('dark', matches));

export default {
  extends: theme,
  enhanceApp: ({ app }) => app.component('LiveExample', LiveExample),
};
