import { SetupError } from '../errors.js';

const SHORTEST = 16;

export type Secrets = ReturnType<typeof readSecrets>;

export interface Smtp {
  readonly url: URL;
  readonly from: string;
}

const variable = (name: string) => process.env[name]?.trim() || undefined;

function secret(name: string): string | undefined {
  const value = variable(name);
  if (value && !new RegExp(`^[!-~]{${SHORTEST},}$`).test(value))
    throw new SetupError(`${name} must be at least ${SHORTEST} ASCII characters, with no space`);
  return value;
}

function webhookSecret(name: string): string | undefined {
  const value = variable(name);
  if (value && !/^(whsec_)?([a-z\d+/]{4}){8,}([a-z\d+/]{3}=|[a-z\d+/]{2}==)?$/i.test(value))
    throw new SetupError(`${name} must be whsec_ and then at least 24 bytes in base64`);
  return value;
}

function readSmtp(): Smtp | undefined {
  const address = variable('ARCADE_SCORES_SMTP');
  if (!address) return undefined;
  const url = URL.parse(address);
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.hash || url.pathname.length > 1)
    throw new SetupError(
      'ARCADE_SCORES_SMTP must be like smtp://user:password@host:587, or smtps://…, with / ? and # in a password percent-encoded',
    );
  const from = variable('ARCADE_SCORES_MAIL_FROM') ?? url.username.replace('%40', '@');
  if (!/\S@\S/.test(from))
    throw new SetupError('ARCADE_SCORES_MAIL_FROM must be the sender, such as "Our shop <prizes@example.org>"');
  return { url, from };
}

/** They come from the environment, so that the configuration can be committed. */
export const readSecrets = () => ({
  ownerToken: secret('ARCADE_SCORES_TOKEN'),
  playerSecret: secret('ARCADE_SCORES_PLAYER_SECRET'),
  webhookSecret: webhookSecret('ARCADE_SCORES_WEBHOOK_SECRET'),
  smtp: readSmtp(),
});
