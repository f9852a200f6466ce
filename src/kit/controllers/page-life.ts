import { whileConnected, type Host } from './connection.js';

const MINUTE_MS = 60_000;

interface Listeners {
  /** Whether the date matters. Only then is `onMinute` called, and the element rendered again, as each minute begins. */
  hasDays(): boolean;
  onMinute(): void;
  /** The element is in a page, at this place on the site. */
  onJoin(place: string): void;
  onPageHide(): void;
  /** Another tab has written to storage. `here` says whether the visitor is in this one. */
  onStorage(here: boolean): void;
  /** The element left the page, perhaps only to be put elsewhere in it. */
  onDetach(): void;
  /** It has not come back. */
  onRemove(): void;
}

/** Tells what happens to the page around the element. */
export function followPage(host: Host, listeners: Listeners): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopTimer = () => (timer = void clearTimeout(timer));
  const onMinute = () => {
    stopTimer();
    listeners.onMinute();
    host.requestUpdate();
  };
  host.addController({
    hostUpdated() {
      if (host.isConnected && listeners.hasDays()) timer ??= setTimeout(onMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
    },
    hostDisconnected: stopTimer,
  });

  whileConnected(host, (listen, window) => {
    listeners.onJoin(`${window.location.pathname}#${host.id}`);
    listen(window, 'pagehide', listeners.onPageHide);
    listen(window, 'storage', () => listeners.onStorage(window.document.hasFocus()));
    return () => {
      listeners.onDetach();
      queueMicrotask(() => host.isConnected || listeners.onRemove());
    };
  });
}
