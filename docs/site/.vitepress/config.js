import { readdirSync } from 'node:fs';
import { slug } from 'github-slugger';
import { defineConfig } from 'vitepress';
import { liveExamples, writeExamples } from './examples.js';
import { siteLinks, writeSources } from './links.js';
import { ROOT, routeOf, sidebar } from './pages.js';

const LOGO = '../demo/playground/logo.svg';

/** With a target, a link is left to the browser, and is not taken for a page of the manual. */
const demoPage = (text, page) => ({ text, link: `/../demo/${page}`, target: '_self' });

export default defineConfig({
  title: 'arcade-elements',
  description: 'The manual of arcade-elements: a game on your page, from one tag.',
  srcDir: ROOT,
  srcExclude: readdirSync(ROOT).filter((name) => !['README.md', 'CHANGELOG.md', 'docs'].includes(name)),
  rewrites: routeOf,
  // Like the gallery and the examples, it follows the system.
  appearance: 'force-auto',
  // These are the addresses of a reader's own servers.
  ignoreDeadLinks: 'localhostLinks',
  transformHead: ({ siteData }) => [['link', { rel: 'icon', href: siteData.base + LOGO }]],
  markdown: {
    anchor: { slugify: slug },
    // The pages are plain Markdown, in which braces mean nothing.
    attrs: { disable: true },
    theme: 'github-dark-default',
    languageAlias: { caddyfile: 'nginx' },
    config(markdown) {
      const { rules } = markdown.renderer;
      rules.code_inline = (tokens, at) => `<code v-pre>${markdown.utils.escapeHtml(tokens[at].content)}</code>`;
      rules.table_open = () => '<div class="table-box" tabindex="0"><table>';
      rules.table_close = () => '</table></div>';
      markdown.use(siteLinks).use(liveExamples);
    },
  },
  async buildEnd({ outDir }) {
    writeSources(outDir);
    await writeExamples(outDir);
  },
  themeConfig: {
    logo: `/${LOGO}`,
    nav: [
      demoPage('Gallery', 'index.html'),
      demoPage('Playground', 'play.html'),
      demoPage('Level editor', 'editor.html'),
      { text: 'Manual', link: '/', activeMatch: '.' },
    ],
    sidebar: sidebar(),
    outline: [2, 3],
    search: {
      provider: 'local',
      options: {
        detailedView: true,
        miniSearch: {
          // A name such as `game-over` is found whole, and by each of its words. The browser gets these as source text.
          options: {
            tokenize: (text) => text.replace(/&#?\w+;/g, ' ').match(/[\p{L}\d]+(-[\p{L}\d]+)*/gu) ?? [],
            processTerm: (term) => [...new Set([term.toLowerCase(), ...term.toLowerCase().split('-')])],
          },
          searchOptions: { combineWith: 'AND', fuzzy: 0.1, processTerm: (term) => term.toLowerCase() },
        },
      },
    },
  },
});
