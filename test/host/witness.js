// Runs inside a test's own page, and tells the test what that page sees.
for (const type of [
  'error',
  'unhandledrejection',
  'securitypolicyviolation',
  'game-start',
  'game-over',
  'game-error',
]) {
  addEventListener(type, (event) =>
    parent.postMessage(
      { page: window.name, type, code: event.detail?.code ?? event.message ?? event.violatedDirective },
      '*',
    ),
  );
}
