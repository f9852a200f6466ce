/** WebKit leaves a page that was stopped `loading` for ever, with no event to tell it from a slow one. */
const PATIENCE_MS = 10_000;

const waits = new WeakMap<Document, Promise<unknown> | undefined>();

/** Resolves once the page's own markup and scripts have been read. Undefined if they have been. */
export function pageLoading(page: Document): Promise<unknown> | undefined {
  if (page.readyState === 'loading' && !waits.has(page)) {
    const read = new Promise((resolve) => {
      // On the window, so that it comes after the document's own DOMContentLoaded handlers.
      page.defaultView?.addEventListener('DOMContentLoaded', resolve);
      // A page that is stopped while it loads never gets that event.
      page.addEventListener('readystatechange', () => page.readyState === 'complete' && resolve(undefined));
      setTimeout(resolve, PATIENCE_MS);
    });
    waits.set(
      page,
      read.then(() => waits.set(page, undefined)),
    );
  }
  return waits.get(page);
}
