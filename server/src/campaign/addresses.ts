import { domainToASCII } from 'node:url';
import { Refusal } from '../errors.js';

const LONGEST = 254;
const MAILBOX = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+(\.[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+)*$/u;
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+([a-z]{2,}|xn--[a-z\d-]+)$/;

/** Providers that deliver `name+anything` to `name`. */
const TAKES_TAGS = /^(gmail|outlook|hotmail|live|icloud|me|proton|protonmail|fastmail)\.(com?\.)?[a-z]+$/;

/** An email address in one spelling, however it was typed or pasted; undefined if it is none. */
export function cleanAddress(input: unknown): string | undefined {
  if (typeof input !== 'string' || input.length > 2 * LONGEST) return undefined;
  const text = input
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .replaceAll('’', "'")
    .replace(/^[^<>]*<([^<>]*)>$/, '$1')
    .replace(/^mailto:|[.,;]+$/g, '');
  const [mailbox, host = '', ...rest] = text.split('@');
  const domain = /[/?#\\%]/.test(host) ? '' : domainToASCII(host);
  const address = `${mailbox}@${domain}`;
  const isSound = !rest.length && mailbox.length <= 64 && address.length <= LONGEST;
  return isSound && MAILBOX.test(mailbox) && DOMAIN.test(domain) ? address : undefined;
}

export function readAddress(input: unknown): string {
  const address = cleanAddress(input);
  if (!address) throw new Refusal('bad-email', 'email must be an address such as ada@example.org');
  return address;
}

/** What stands for the person behind a clean address. Its digest is part of the stored format. */
export function personOf(address: string): string {
  const [mailbox, domain] = address.replace(/@googlemail\.com$/, '@gmail.com').split('@');
  const name = TAKES_TAGS.test(domain) ? mailbox.split('+')[0] : mailbox;
  return `email:${domain === 'gmail.com' ? name.replaceAll('.', '') : name}@${domain}`;
}
