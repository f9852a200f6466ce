// What belongs to no one board: the list of them, shops, and people.
import { Hono } from 'hono';
import { erasePerson, exportPerson } from '../campaign/people.js';
import { addShop, listShops, revokeShop } from '../campaign/shops.js';
import { Refusal } from '../errors.js';
import { isId } from '../ids.js';
import { reach } from '../store/database.js';
import { readBody } from './body.js';
import type { Env, Parts } from './context.js';
import { requireOwner, requireStaff } from './tokens.js';

export function rootRoutes(parts: Parts) {
  const { db, settings, digest, canMail, webhookSecret } = parts;
  const owner = requireOwner(parts);
  return new Hono<Env>()
    .get('/owner/overview', owner, (context) =>
      context.json({
        boards: settings.boards.map(({ name, isCampaign, webhook }) => ({ name, isCampaign, webhook })),
        problem: settings.problem,
        canMail,
        webhookSecret,
      }),
    )
    .get('/staff/shop', requireStaff(parts), (context) => context.json({ name: context.var.shop?.name ?? null }))
    .get('/shops', owner, async (context) => context.json({ shops: await reach(listShops(db)) }))
    .post('/shops', owner, async (context) => context.json(await reach(addShop(db, (await readBody(context)).name))))
    .delete('/shops/:id', owner, async (context) => {
      const id = context.req.param('id');
      if (!isId(id) || !(await reach(revokeShop(db, id)))) throw new Refusal('not-found', 'There is no such shop');
      return context.body(null, 204);
    })
    .post('/people/export', owner, async (context) =>
      context.json(await reach(exportPerson(db, digest, (await readBody(context)).person))),
    )
    .post('/people/erase', owner, async (context) =>
      context.json(await reach(erasePerson(db, digest, (await readBody(context)).person))),
    );
}
