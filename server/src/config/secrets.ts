import { SetupError } from '../errors.js';

const SHORTEST = 16;

export type Secrets = ReturnType<typeof readSecrets>;

function secret(name: string): string | undefined {
  const value = process.env[name]?.trim();
  if (value && !new RegExp(`^[!-~]{${SHORTEST},}$`).test(value))
    throw new SetupError(`${name} must be at least ${SHORTEST} ASCII characters, with no space`);
  return value || undefined;
}

/** They come from the environment, so that the configuration can be committed. */
export const readSecrets = () => ({
  ownerToken: secret('ARCADE_SCORES_TOKEN'),
  playerSecret: secret('ARCADE_SCORES_PLAYER_SECRET'),
});
