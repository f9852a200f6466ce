import { canonical } from '../kit/text/languages.js';

const SCHEMES: Record<string, string | undefined> = { light: 'light', dark: 'dark', auto: 'light dark' };

/**
 * Gives this page the language and the colour scheme that a tag would have in the frame's place. Only a parent of the
 * same origin can be asked. Without one the language is the visitor's, and the scheme is light, as on a plain page.
 */
export function matchParent(query: URLSearchParams): void {
  const page = document.documentElement;
  const frame = window.frameElement;
  const theme = SCHEMES[query.get('theme')?.trim().toLowerCase() ?? ''];
  const parentLanguage = frame && (frame.closest('[lang]')?.getAttribute('lang') ?? 'en');
  page.lang = canonical(query.get('lang') ?? parentLanguage ?? navigator.language);
  page.dir = query.get('dir') ?? (/^ar\b/.test(page.lang) ? 'rtl' : 'ltr');
  // A frame is see-through only while its scheme is that of its `<iframe>`.
  page.style.colorScheme = frame ? getComputedStyle(frame).colorScheme : (theme ?? 'light');
}
