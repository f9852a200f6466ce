import type { ReactiveControllerHost } from 'lit';

export type Host = HTMLElement & ReactiveControllerHost & { readonly hasUpdated: boolean };

export type Listen = (
  target: EventTarget,
  type: string,
  listener: (event: Event) => void,
  options?: AddEventListenerOptions,
) => void;

export const listenUntil =
  ({ signal }: AbortController): Listen =>
  (target, type, listener, options) =>
    target.addEventListener(type, listener, { ...options, signal });

/** The window that a node is in now, which need not be the one that loaded the script. */
export const windowOf = ({ ownerDocument }: Element): Window & typeof globalThis => ownerDocument.defaultView ?? window;

/**
 * Calls `connect` whenever the host joins a document. What it listens to is dropped when the host leaves,
 * and then any function that it returned is called.
 */
export function whileConnected(
  host: Host,
  connect: (listen: Listen, window: Window & typeof globalThis) => unknown,
): void {
  let connection: AbortController | undefined;
  let disconnect: unknown;
  host.addController({
    hostConnected() {
      connection = new AbortController();
      disconnect = connect(listenUntil(connection), windowOf(host));
    },
    hostDisconnected() {
      connection?.abort();
      if (typeof disconnect === 'function') disconnect();
    },
  });
}
