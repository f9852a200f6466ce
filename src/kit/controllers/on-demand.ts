import { getExtras, type Extras } from '../extras.js';
import { adoptStyles } from '../styles-in-document.js';
import type { Host } from './connection.js';

/**
 * Gives the parts that most visits never use. Where they must be fetched first it gives nothing, and later calls
 * `onLoad`, or `onFail` if they cannot be had.
 */
export function onDemand(host: Host): (onLoad?: () => void, onFail?: () => void) => Extras | undefined {
  return (onLoad = () => host.requestUpdate(), onFail = () => undefined) => {
    const extras = getExtras(onLoad, onFail);
    if (extras && host.shadowRoot) adoptStyles(host.shadowRoot, [extras.menuStyles]);
    return extras;
  };
}
