/** A letter goes by what its key prints, so that Z is Z on a German keyboard. Any other key goes by its place. */
const capOf = (code: string, key: string) =>
  /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code === 'NumpadEnter' ? 'Enter' : code;

/** The keyboard's layout, as far as it is known: each place's cap. All elements share it. */
const caps = new Map<string, string>();
let layoutRead: Promise<unknown> | undefined;

interface Keyboard {
  getLayoutMap(): Promise<Map<string, string>>;
}

/** The pressed key, as the code that its cap would have on a US keyboard. */
export function pressedKey({ code, key }: KeyboardEvent): string {
  caps.set(code, capOf(code, key));
  return capOf(code, key);
}

/**
 * Returns a function that gives the key at a place on the keyboard, as `pressedKey` would.
 * Only Chromium tells its layout; elsewhere a key is known once it has been pressed.
 */
export function keyFinder(onLayout: () => void): (code: string) => string {
  let hasAsked = false;
  return (code) => {
    if (!hasAsked) {
      hasAsked = true;
      layoutRead ??= (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap().then(
        // The answer can be slow, and a key that was pressed meanwhile is newer than it.
        (layout) => layout.forEach((key, place) => caps.set(place, caps.get(place) ?? capOf(place, key))),
        // A frame may not be allowed to ask.
        () => {},
      );
      void layoutRead?.then(onLayout);
    }
    return caps.get(code) ?? code;
  };
}
