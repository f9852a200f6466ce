import type { Host } from './connection.js';

/** Calls `onChange` after each render that shows other facts than the one before. */
export function watchFacts(host: Host, read: () => unknown[], onChange: () => void): void {
  let known: unknown[] = [];
  host.addController({
    hostUpdated() {
      const facts = read();
      if (facts.every((fact, index) => fact === known[index])) return;
      known = facts;
      onChange();
    },
  });
}
