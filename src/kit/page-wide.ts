/** The one value under a name that every script on the page shares, in whatever order they load. The first one gives it. */
export const pageWide = <Value>(name: string, first: Value): Value =>
  ((globalThis as Record<symbol, Value | undefined>)[Symbol.for(`arcade-elements ${name}`)] ??= first);
