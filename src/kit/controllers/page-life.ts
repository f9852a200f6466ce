import type { Session } from '../../session/session.js';
import { whileConnected, type Host } from './connection.js';

const MINUTE_MS = 60_000;

/** Tells the session where it is, and when the page goes away, another tab has saved, the date may have changed, or the element is removed. */
export function followPage(host: Host, session: Session): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopTimer = () => (timer = void clearTimeout(timer));
  const onMinute = () => {
    stopTimer();
    session.followDay();
    host.requestUpdate();
  };
  host.addController({
    hostUpdated() {
      if (host.isConnected && session.days.today) timer ??= setTimeout(onMinute, MINUTE_MS - (Date.now() % MINUTE_MS));
    },
    hostDisconnected: stopTimer,
  });

  whileConnected(host, (listen, window) => {
    session.joinPage(`${window.location.pathname}#${host.id}`);
    listen(window, 'pagehide', () => session.save());
    listen(window, 'storage', () => session.storageChanged(window.document.hasFocus()));
    return () => {
      session.detach();
      // An element that is only being moved is back in the document by then.
      queueMicrotask(() => host.isConnected || !session.hasGame || session.hide('offscreen'));
    };
  });
}
