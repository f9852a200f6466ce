import { codesFor } from '../kit/text/languages.js';
import { isFetchedSkin } from '../session/skin-names.js';

/** The build fills this in: the languages that have a script. */
declare const PACKS: string[];

/** The page's policy asks for these, and every address below is of our own making. */
const { trustedTypes } = window as { trustedTypes?: { createPolicy(name: string, rules: object): Policy } };
type Policy = { createScriptURL(address: string): string };
const plain: Policy = { createScriptURL: (address) => address };
const policy = trustedTypes?.createPolicy('embed', plain) ?? plain;

/**
 * Loads what the page's tags need. A sandboxed frame has no origin, so it gets the loader's modules only from a host
 * that sends CORS headers. The standalone scripts need none.
 */
export function loadScripts(): void {
  const tags = [...document.body.querySelectorAll('*')].map(({ localName }) => localName);
  const packs = codesFor(document.documentElement.lang).filter((code) => PACKS.includes(code));
  // The page's policy would not let a game's script add that of its skin, so the skin runs first.
  const skins = [document.querySelector('[skin]')?.getAttribute('skin')?.trim().toLowerCase()].filter(isFetchedSkin);
  const extras = [...packs.slice(0, 1).map((code) => `lang/${code}`), ...skins.map((name) => `skins/${name}`)];
  const standalone = [...extras, ...tags].map((name) => `standalone/${name}`);
  for (const name of window.origin === 'null' ? standalone : ['auto/arcade'])
    document.head.append(
      Object.assign(document.createElement('script'), { async: false, src: policy.createScriptURL(`${name}.js`) }),
    );
}
