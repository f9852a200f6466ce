import { windowOf } from './controllers/connection.js';

interface Styles {
  readonly cssText: string;
}

const sheetsByDocument = new WeakMap<Document, Map<Styles, CSSStyleSheet>>();

/** A constructed style sheet works in one document only, and Lit keeps just one. This keeps one for each document. */
export function sheetFor(root: ShadowRoot, styles: Styles): CSSStyleSheet {
  const sheets = sheetsByDocument.get(root.ownerDocument) ?? new Map<Styles, CSSStyleSheet>();
  sheetsByDocument.set(root.ownerDocument, sheets);
  if (!sheets.has(styles)) {
    const sheet = new (windowOf(root.host).CSSStyleSheet)();
    sheet.replaceSync(styles.cssText);
    sheets.set(styles, sheet);
  }
  return sheets.get(styles) as CSSStyleSheet;
}

export function adoptStyles(root: ShadowRoot, styles: readonly Styles[]): void {
  for (const sheet of styles.map((each) => sheetFor(root, each)))
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}
