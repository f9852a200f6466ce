import { html, nothing } from 'lit-html';
import encodeQR from 'qr';
import type { Shop, addShop } from '../../campaign/shops.js';
import { ask, send, type AnswerOf } from '../shared/api.js';
import { Task, button } from '../shared/view.js';
import { lineForm, table, type Section } from './section.js';

export const shops: Section = () => {
  const task = new Task();
  let all: Shop[] | undefined;
  let added: AnswerOf<typeof addShop> | undefined;
  const load = async () => void (all = (await ask<{ shops: Shop[] }>('GET', 'shops')).shops);
  void task.run(load);

  const add = (name: string, form: HTMLFormElement) =>
    task.run(async () => {
      added = await ask('POST', 'shops', { name });
      form.reset();
      await load();
    });

  const revoke =
    ({ id, name }: Shop) =>
    () =>
      task.run(async () => {
        if (!confirm(`Revoke the token of ${name}? Its till stops working at once.`)) return '';
        await send('DELETE', `shops/${id}`);
        if (added?.id === id) added = undefined;
        await load();
        return 'Revoked.';
      });

  function invitation({ name, token }: AnswerOf<typeof addShop>): unknown {
    const { href } = new URL(`staff#token=${token}`, location.href);
    return html`
      <div class="card warning row" role="status">
        <img src=${encodeQR(href, 'data-url', { border: 4, scale: 4 })} alt="The link as a QR code" />
        <div class="grow stack">
          <p>Open this link on the phone at <bdi>${name}</bdi>, or scan it there. It is shown only now.</p>
          <a class="code" href=${href} target="_blank">${href}</a>
        </div>
      </div>
    `;
  }

  const row = (shop: Shop) => [
    html`<bdi>${shop.name}</bdi>`,
    button('Revoke', revoke(shop), 'quiet', `Revoke ${shop.name}`),
  ];

  return () => html`
    <section class="card stack">
      <h2>Shops</h2>
      <p class="muted">A shop's token checks and redeems codes, on every board. It sees no address, and can do nothing else.</p>
      ${lineForm("The shop's name", 'Add a shop', add)} ${task.status} ${added ? invitation(added) : nothing}
      ${all && table('Shops', ['Shop', 'Actions'], all.map(row), 'There are no shops yet.')}
    </section>
  `;
};
