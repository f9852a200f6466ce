import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** Who is asking. Each proxy adds the address that it saw to `X-Forwarded-For`, and anything before those is hearsay. */
export function clientOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = proxies ? String(headers['x-forwarded-for']).split(',').at(-proxies) : undefined;
  const withoutPort = forwarded?.trim().replace(/^\[(.*)\].*|^([\d.]+):\d+$/, '$1$2');
  const text = [withoutPort, socket.remoteAddress].find((each) => each && ipaddr.isValid(each));
  // One IPv6 subscriber holds all the addresses that share their first eight bytes.
  return text ? ipaddr.process(text).toByteArray().slice(0, 8).join() : '';
}
