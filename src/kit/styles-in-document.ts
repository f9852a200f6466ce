import type { CSSResult } from 'lit';
import { windowOf } from './controllers/connection.js';

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed style sheet works in one document only, and Lit keeps just one. This keeps one for each document. */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const sheets = sheetsByDocument.get(root.ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(root.ownerDocument, sheets);
  for (const style of styles) {
    if (!sheets.has(style)) {
      const sheet = new (windowOf(root.host).CSSStyleSheet)();
      sheet.replaceSync(style.cssText);
      sheets.set(style, sheet);
    }
    const sheet = sheets.get(style) as CSSStyleSheet;
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }
}
