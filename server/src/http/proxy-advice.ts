import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

const FORWARDING_HEADERS = ['x-forwarded-for', 'x-forwarded-proto', 'x-real-ip', 'forwarded', 'via'];

/**
 * Whether a proxy seems to hide who is asking. A plain nginx `proxy_pass` adds no header, but it speaks HTTP/1.0; and
 * whatever the proxy, its address is a nearby one that comes to exceed the limit.
 */
function isHidden({ headers, httpVersion, socket }: IncomingMessage, proxies: number, isOverLimit: boolean): boolean {
  if (proxies) return !headers['x-forwarded-for'];
  if (FORWARDING_HEADERS.some((name) => name in headers)) return true;
  if (httpVersion !== '1.0' && !isOverLimit) return false;
  const { remoteAddress = '' } = socket;
  return ipaddr.isValid(remoteAddress) && ipaddr.process(remoteAddress).range() !== 'unicast';
}

/** Returns the function that watches requests, and logs once what to set if visitors seem to share a rate limit. */
export function adviseOnProxy() {
  let isLogged = false;
  return (request: IncomingMessage, proxies: number, isOverLimit: boolean): void => {
    if (isLogged || !isHidden(request, proxies, isOverLimit)) return;
    isLogged = true;
    console.error(
      `If ${request.socket.remoteAddress} is a proxy, all visitors share its rate limit. ` +
        'In nginx, set `proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;` beside proxy_pass' +
        (proxies ? '' : ', and in the configuration set "proxies": 1, or as many as stand in front'),
    );
  };
}
