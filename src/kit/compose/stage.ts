import { isActionError } from '../../logic/core/errors.js';
import type { GameTypes } from '../../logic/core/rules.js';
import { backdropOf } from '../skins/backdrop.js';
import type { StageOf } from '../stage.js';
import type { Core } from './core.js';
import type { Inputs } from './input.js';
import type { Picture } from './picture.js';
import type { Words } from './words.js';

type Stage = StageOf<GameTypes>;

/** What the kit offers a view: live readings of the game and the screen, and its services. */
export function composeStage(
  { host, features, games, view }: Core,
  { presence, animations, palette, canvas, images, wearer, refresh }: Picture,
  { locale, announcer, play }: Words,
  { focus, strays, dialogs, input, pointer }: Inputs,
): Stage {
  const { session, settings } = features;
  const text: Stage['text'] = (key, values, fallback) =>
    fallback === undefined || locale.has(key) ? locale.text(key, values) : fallback;

  function act(action: string): boolean {
    if (!session.game.interactive) return false;
    try {
      session.act(action, 'player');
      return true;
    } catch (error) {
      if (!isActionError(error)) throw error;
      const plain = error.code === 'malformed' ? error.message : locale.text('refused');
      const words = text(`refused-${error.code}`, error.values, plain);
      announcer.refuse(words);
      if (!view().caption) announcer.callout(words);
      return false;
    }
  }

  const getters = {
    world: () => session.game.runner.world,
    options: () => session.game.runner.options,
    settings,
    status: () => session.game.status,
    isVisitors: () => session.game.isVisitors,
    score: () => session.game.shownScore,
    best: () => features.saving?.best,
    interactive: () => session.game.interactive,
    connected: () => host.isConnected,
    busy: () => session.busy,
    held: () => input.held,
    pointer: pointer.place,
    blend: () => (session.isTicking ? session.game.partTick : 1),
    reducedMotion: () => presence.reducedMotion,
    touchScreen: () => presence.touchScreen,
    size: () => canvas.size,
    scale: () => canvas.sprites.scale,
    colors: () => palette.colors,
    font: () => palette.font,
  } satisfies { [Name in keyof Stage]?: () => Stage[Name] };

  const services: Omit<Stage, keyof typeof getters> = {
    act,
    dismiss: () => announcer.refuse(''),
    canPick: (name) => !session.game.isLive && features.setup().pickable.includes(name),
    pick: (choice) => dialogs.startOver(() => games.pick(choice)),
    practiceFrom: games.practiceFrom,
    ask(question) {
      // A clock stops for the question, and what was agreed to needs it running.
      const act = () => {
        session.resume('player');
        question.act();
      };
      dialogs.open({ ...question, act });
    },
    showBoard: () => session.game.status === 'over' && !dialogs.isEndAside && dialogs.toggleEnd(),
    screenChanged: strays.screenChanged,
    refresh,
    tween: (duration, delay) => animations.tween(duration, delay),
    effect: (duration, draw, delay) => animations.effect(duration, draw, delay),
    skip: () => session.skip(),
    sprite: canvas.sprites.sprite,
    stamp: canvas.sprites.stamp,
    image: images.get,
    backdrop: backdropOf({
      sprite: canvas.sprites.sprite,
      picture: () => images.get(settings().backdropSrc),
      skin: () => wearer.skin,
    }),
    text,
    number: locale.number,
    say: (message) => announcer.say(message),
    callout: (message, ...looks) => announcer.callout(presence.onScreen ? message : '', ...looks),
    play,
    axis: (less, more) => input.axis(less, more),
    cursor: { column: 0, row: 0 },
    focus: (target) => focus.moveTo(target),
  };
  // V8 keeps an object's own getters in a shape that like objects share, which would hold the first element for ever.
  // An object with no prototype has no such shape.
  const live: object = Object.create(null);
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(live, name, { get, configurable: true });
  return Object.assign(live, services) as Stage;
}
