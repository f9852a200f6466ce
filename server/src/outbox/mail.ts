import { html } from 'hono/html';
import { createTransport } from 'nodemailer';
import encodeQR from 'qr';
import type { Board } from '../boards.js';
import type { Smtp } from '../config/secrets.js';
import { messageOf } from '../errors.js';
import { findClaim } from '../store/claims.js';
import type { Claim, Database } from '../store/schema.js';
import { Undeliverable, type Send } from './courier.js';
import { mailTextsFor } from './mail-texts.js';

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };

async function letterOf({ label, code: given, prize, lang }: Claim, board: Board | undefined) {
  const [language, texts] = mailTextsFor(lang);
  const code = given as string;
  const expires = board?.prizes.find(({ id }) => id === prize)?.expires;
  const lastDay =
    expires && new Date(expires - 1).toLocaleDateString(language, { dateStyle: 'long', timeZone: board.zone });
  const notes = [
    texts.show,
    lastDay && texts.until.replace('{date}', lastDay),
    board?.rehearses && texts.rehearsal,
  ].filter(Boolean);
  const won = texts.won.replace('{prize}', () => label);
  const page = html`<div lang="${language}" dir="auto" style="font-family: sans-serif; text-align: center">
    <h1 style="font-size: 22px">${won}</h1>
    <p>${texts.code}</p>
    <p dir="ltr" style="font: bold 30px monospace">${code}</p>
    <img src="cid:code" alt="" width="174" height="174" />
    ${notes.map((note) => html`<p>${note}</p>`)}
  </div>`;
  const picture = Buffer.from(encodeQR(code, 'gif', { border: 4, scale: 6 }));
  return {
    subject: won,
    text: [won, `${texts.code}\n${code}`, ...notes].join('\n\n'),
    html: String(await page),
    attachments: [{ cid: 'code', filename: 'code.gif', content: picture }],
  };
}

/** Mails a claim's code to the address that it has now, and notes on the claim how that went. */
export function mailSender(db: Database, { url, from }: Smtp, boardOf: (name: string) => Board | undefined): Send {
  // A password leaves this machine only under TLS.
  const requireTLS = Boolean(url.password) && !['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  const transport = createTransport({ url: url.href, requireTLS, ...TIMEOUTS }, { from });
  return async ({ id, claim: claimId }) => {
    const claim = await findClaim(db, 'id', claimId);
    if (!claim?.email) return;
    const { email } = claim;
    const note = (mail: Claim['mail']) =>
      db
        .updateTable('claims')
        .set({ mail })
        .where((it) => it.and({ id: claimId, email }))
        .execute();
    // A mail that goes twice has one id, by which mailboxes know it.
    const messageId = `<${id}@${from.match(/@([\w.-]+)/)?.[1]}>`;
    try {
      const letter = await letterOf(claim, boardOf(claim.board));
      await transport.sendMail({ to: { name: '', address: email }, messageId, ...letter });
    } catch (error) {
      const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
      if (command !== 'RCPT TO' || responseCode < 500) throw error;
      await note('failed');
      throw new Undeliverable(messageOf(error));
    }
    await note('sent');
  };
}
