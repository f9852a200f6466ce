// Builds the inside of one element, out of the host page's sight. Each step hands its controllers what they use.
import { freshSeed } from '../logic/core/random.js';
import { Features } from '../session/features.js';
import { newGames } from '../session/new-games.js';
import type { Environment } from '../session/spec.js';
import { browserStorage } from './browser-storage.js';
import { composeFrame } from './compose/frame.js';
import { composeInput } from './compose/input.js';
import { composePage } from './compose/page.js';
import { composePicture } from './compose/picture.js';
import { composeStage } from './compose/stage.js';
import { composeWords } from './compose/words.js';
import type { Host } from './controllers/connection.js';
import type { GameDefinition } from './definition.js';
import { handoverOf } from './first-board/handover.js';
import { viewOf, type FullView } from './full-view.js';
import type { KitParts } from './parts/all-built-in.js';

export function compose(host: Host, internals: ElementInternals, definition: GameDefinition, parts: KitParts) {
  const environment: Environment = {
    display: () => view,
    storage: browserStorage,
    isVisible: () => picture.presence.visible,
    isConnected: () => host.isConnected,
    prefersReducedMotion: () => picture.presence.reducedMotion,
    now: () => Date.now(),
    newSeed: () => (features.session.hasGame ? undefined : handoverOf(host)?.seed) ?? freshSeed(),
  };
  const features: Features = parts.LateFeatures
    ? new parts.LateFeatures(definition, environment, parts, () => host.requestUpdate())
    : new Features(definition, environment, parts);
  const games = newGames(definition, features);
  const core = { host, definition, parts, features, games, view: () => view };

  const picture = composePicture(core);
  const words = composeWords(core, picture);
  const input = composeInput(core, picture, words);
  const view: FullView = viewOf(definition, composeStage(core, picture, words, input));
  features.session.onGame.subscribe(() => view.seats?.begin(features.session.game.kind));
  features.session.onGame.subscribe(() => view.reset?.());
  features.session.onChange.subscribe(() => view.sync?.());
  // The page comes last, since its listeners may change the game.
  const form = composePage(core, internals, words, input);
  const styles = [view.grid?.styles, view.keys?.styles, view.seats?.besideStyles, definition.styles].filter(
    (style) => !!style,
  );
  const render = composeFrame(core, picture, words, input, form, styles);

  const { locale } = words;
  const { focus, takeOver } = input;
  const { replayEarlyCalls } = parts;
  return { features, games, locale, focus, takeOver, replayEarlyCalls, form, styles, render };
}
