import type { Dealer } from '../../session/dealer.js';
import { hasWidget } from '../find-game.js';
import { pageLoading } from '../page-loading.js';
import { DEALING_WIDGETS } from '../parts/in-markup.js';
import { whileConnected, type Host } from './connection.js';

const PATIENCE_MS = 4000;
const CHECK_MS = 100;

interface Needs {
  dealer(): Dealer | null;
  /** Sets the dealer in the layer that the widget will set its own in. */
  setDealer(dealer: Dealer | null): void;
  missing(): string;
}

/**
 * Where the page's markup promises a dealer, the game waits for it, however late or broken the widget's script is.
 * A dealer that only gives up after a while, with the message `missing`, stands in until the widget has set its own.
 */
export function standInForDealer(host: Host, { dealer, setDealer, missing }: Needs): void {
  const isPromised = () => hasWidget(host, DEALING_WIDGETS);

  /** Resolves to whether the stand-in has made way. */
  async function wait(): Promise<boolean> {
    for (let waited = 0; dealer() === standIn && waited < PATIENCE_MS; waited += CHECK_MS) {
      if (!isPromised()) setDealer(null);
      await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    }
    return dealer() !== standIn;
  }

  // A press that waits for the stand-in is passed to the dealer that replaces it, and then this refusal is not heard.
  const refuse = () => wait().then(() => Promise.reject(new Error(missing())));
  const preview = async (seed: string | null) => {
    if (!(await wait())) throw new Error(missing());
    return dealer()?.preview?.(seed) ?? { dealsSeed: false };
  };
  const standIn: Dealer = Object.assign(refuse, { preview, isStandIn: true });

  const offer = () => {
    if (!dealer() && isPromised()) setDealer(standIn);
  };
  whileConnected(host, () => {
    offer();
    void pageLoading(host.ownerDocument)?.then(offer);
  });
}
