import { watchFacts } from '../controllers/facts.js';
import { FormControl } from '../controllers/form.js';
import { eventDispatcher } from '../controllers/page-events.js';
import { followPage } from '../controllers/page-life.js';
import { standInForDealer } from '../controllers/stand-in-dealer.js';
import { stateReflector } from '../controllers/states.js';
import type { Core } from './core.js';
import type { Inputs } from './input.js';
import type { Words } from './words.js';

/** What the element and its page tell each other: events, states, the form, storage and the date. */
export function composePage(
  { host, definition, features, games }: Core,
  internals: ElementInternals,
  { locale }: Words,
  { focus }: Inputs,
) {
  const { session, settings, setup, config, lastGame } = features;
  const reflectStates = stateReflector(host, internals);
  // Before `followPage`, so that the page that an element has left does not hear it pause.
  const dispatch = eventDispatcher(host, definition.rules.name);
  const form = new FormControl(host, internals, {
    settings,
    lastGame: () => lastGame.value,
    options: () => config.asked.all.rules,
    bringBack: games.bringBack,
    text: locale.text,
    board: focus.board,
    onDisabled: () => session.game.isVisitors && session.game.canPause && session.pause('host'),
  });
  followPage(host, {
    hasDays: () => !!features.days?.today,
    onMinute: () => features.days?.followDay(session.game),
    onJoin: (place) => config.joinPage(place),
    onPageHide: () => features.saving?.save(session.game),
    onStorage: (here) => features.storageChanged(here),
    onDetach() {
      if (session.hasGame) session.skip();
      session.changed();
    },
    onRemove: () => session.hasGame && session.hide('offscreen'),
  });
  standInForDealer(host, {
    dealer: () => config.asked.dealer,
    setDealer(dealer) {
      config.setLayer('server', { dealer });
      host.requestUpdate();
    },
    missing: () => locale.text('no-scores'),
  });
  watchFacts(
    host,
    () => {
      const { game } = session;
      // A framework may set a new dealer at each render.
      return [game, game.status, game.shownStatus, lastGame.value, !!setup().dealer, JSON.stringify(setup().owner)];
    },
    () => {
      const { kind, status } = session.game;
      host.dispatchEvent(new CustomEvent('game-change', { detail: { kind, status } }));
    },
  );

  session.onChange.subscribe(() => {
    // At once, so that a `game-over` listener may submit the form.
    form.update();
    reflectStates(session.game);
  });
  session.onEvent.subscribe(dispatch);
  return form;
}
