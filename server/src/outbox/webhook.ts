import { Webhook } from 'standardwebhooks';
import type { Board } from '../boards.js';
import type { Send } from './courier.js';

const PATIENCE_MS = 15_000;

/** Posts as Standard Webhooks says, to the address that the board has now, so that a mistake in it can be put right. */
export function webhookSender(secret: string, boardOf: (name: string) => Board | undefined): Send {
  const signer = new Webhook(secret);
  return async ({ id, board, body }) => {
    const url = boardOf(board)?.webhook;
    if (!url) throw new Error('The board no longer has a webhook');
    const [messageId, now] = [`msg_${id}`, Date.now()];
    const headers = {
      'content-type': 'application/json',
      'webhook-id': messageId,
      'webhook-timestamp': String(Math.floor(now / 1000)),
      'webhook-signature': signer.sign(messageId, new Date(now), body),
    };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The receiver answered ${response.status}`);
  };
}
