// The layers of src. Type-only imports count too.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const outside = (...paths) => ({ pathNot: paths });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid('no-unresolved-import', {}, { couldNotResolve: true, path: '^\\.' }),
    forbid('logic-stands-alone', { path: '^src/logic/' }, outside('^src/logic/')),
    forbid('no-game-imports-another', { path: '^src/logic/([^/]+)/' }, outside('^src/logic/(core|$1)/')),
    forbid('session-knows-no-dom-or-game', { path: '^src/session/' }, outside('^src/(session|logic/core)/')),
    forbid(
      'the-core-knows-no-feature',
      { path: '^src/session/session.ts' },
      outside('^src/logic/core/', '^src/session/(channel|events|feature|game|options|queue|spec|ticks).ts'),
    ),
    forbid(
      'no-controller-is-given-the-session',
      { path: '^src/kit/(controllers|templates|widget)/' },
      { path: '^src/session/(session|features).ts' },
    ),
    forbid('kit-knows-no-game', { path: '^src/kit/' }, outside('^src/(kit|session|logic/core)/', 'node_modules/lit/')),
    forbid('authors-rules-know-no-dom', { path: '^src/kit/rules/' }, outside('^src/(kit/rules|logic/core)/')),
    forbid(
      'a-widget-uses-only-the-widget-kit',
      { path: '^src/widgets/([^/]+)/' },
      outside(
        '^src/widgets/$1/',
        '^src/kit/widget/(index|levels/(index|zh)|server/index|live/index)',
        'node_modules/lit/',
      ),
    ),
    forbid(
      'an-element-knows-one-game-and-the-public-kit',
      { path: '^src/elements/([^/]+)/' },
      outside('^src/(elements/$1|logic/core|logic/$1)/', '^src/kit/(rules/)?index.ts', 'node_modules/lit/'),
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
