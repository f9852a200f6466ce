import type { Loose } from '../../session/options.js';
import { ancestorsOf } from '../ancestors.js';
import { emit } from '../emit.js';
import { pageLoading } from '../page-loading.js';
import { whileConnected, type Host } from './connection.js';

/** Returns a function that dispatches an event so that the page cannot miss it. */
export function eventDispatcher(host: Host, game: string): (type: string, fields: Loose) => void {
  let ancestors: Node[] = [];

  whileConnected(host, () => {
    ancestors = ancestorsOf(host);
    return () => queueMicrotask(() => host.isConnected || (ancestors = []));
  });

  return (type, fields) => {
    if (type === 'game-error') console.warn(`<${game}> ${fields.message as string}`);
    // The copy keeps a listener from changing what the view is still drawing.
    const detail = structuredClone({ game, ...fields });
    // An event that was pending at removal can no longer bubble, so the part of the page that was left hears it too.
    const formerParent = host.isConnected ? undefined : ancestors.find((node) => node.isConnected);
    const dispatch = () => {
      for (const target of [host, formerParent]) if (target) emit(target, type, detail);
    };
    // Listeners further down the page may not exist yet.
    const loading = pageLoading(host.ownerDocument);
    if (loading) void loading.then(dispatch);
    else dispatch();
  };
}
