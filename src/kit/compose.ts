import type { CSSResult } from 'lit';
import { isActionError, quote } from '../logic/core/errors.js';
import type { Dealer } from '../session/dealer.js';
import { Session } from '../session/session.js';
import { browserStorage } from './browser-storage.js';
import { Animations } from './controllers/animations.js';
import { Announcer } from './controllers/announcer.js';
import { Canvas } from './controllers/canvas.js';
import { Commands } from './controllers/commands.js';
import type { Host } from './controllers/connection.js';
import { Dialogs } from './controllers/dialogs.js';
import { Focus } from './controllers/focus.js';
import { FormControl } from './controllers/form.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { imageLoader } from './controllers/images.js';
import { KeyBindings } from './controllers/key-bindings.js';
import { keyFinder } from './controllers/key-caps.js';
import { keyHandlers } from './controllers/keys.js';
import { Layout } from './controllers/layout.js';
import { Locale } from './controllers/locale.js';
import { frameLoop } from './controllers/loop.js';
import { onDemand } from './controllers/on-demand.js';
import { dispatchEvents } from './controllers/page-events.js';
import { followPage } from './controllers/page-life.js';
import { Palette } from './controllers/palette.js';
import { pointerHandlers } from './controllers/pointer.js';
import { Presence } from './controllers/presence.js';
import { routePresses } from './controllers/presses.js';
import { SlipGuard } from './controllers/slip-guard.js';
import { soundPlayer } from './controllers/sound.js';
import { standInForDealer } from './controllers/stand-in-dealer.js';
import { reflectStates } from './controllers/states.js';
import { surviveTranslation } from './controllers/translation.js';
import { messagesOf, viewOf, type Definition } from './definition.js';
import { createStage, type Stage } from './stage.js';
import { below } from './templates/below.js';
import { board } from './templates/board.js';
import { button, icons } from './templates/button.js';
import { frame } from './templates/frame.js';
import { topBar } from './templates/scoreboard.js';
import { screens, summaryOf } from './templates/screens.js';
import { kitMessages } from './text/messages.js';
import type { View } from './view.js';

/** Builds the inside of one element, out of the host page's sight. This is the only place that knows every part. */
export function compose(host: Host & { dealer: Dealer | null }, definition: Definition) {
  const session: Session = new Session(definition, {
    display: () => view,
    storage: browserStorage,
    isVisible: () => presence.visible,
    prefersReducedMotion: () => presence.reducedMotion,
    now: () => Date.now(),
  });

  // The picture.
  const refresh = () => {
    host.requestUpdate();
    repaint();
  };
  const layout: Layout = new Layout(
    host,
    (room) => view.size(room),
    () => session.hasMenu || !view.panel,
    () => canvas.redrawAll(),
  );
  const presence: Presence = new Presence(host, layout.frame, () => {
    // A hidden element is told of no theme change.
    palette.invalidate();
    wakeGamepads();
    if (session.game.isTimed ? presence.inSight : presence.onScreen) session.reveal();
    else session.hide(host.ownerDocument.hidden ? 'hidden' : 'offscreen');
  });
  const animations: Animations = new Animations(
    () => session.isAnimated,
    () => repaint(),
  );
  const repaint = frameLoop(
    host,
    session,
    animations,
    () => presence.onScreen,
    () => canvas.paint(),
  );
  const palette = new Palette(host, definition.colors ?? {}, repaint);
  const canvas: Canvas = new Canvas(
    host,
    {
      size: () => layout.size,
      isStale: () => palette.read(),
      layers: [(context) => view.paint(context), (context) => animations.paint(context)],
    },
    refresh,
  );
  const rebuild = () => {
    layout.invalidate();
    canvas.redrawAll();
  };
  const fullscreen = new Fullscreen(host, layout.frame, rebuild);

  // Words, sound and the view.
  const locale = new Locale(
    host,
    [
      [definition.rules.name, messagesOf(definition)],
      ['common', kitMessages],
    ],
    rebuild,
  );
  const extras = onDemand(host);
  const announcer = new Announcer(host, session);
  const focus = new Focus(host);
  const dialogs = new Dialogs(session, locale);
  const guard = new SlipGuard(() => focus.show(false));
  const styles: CSSResult[] = [];
  const stage: Stage = createStage(host, session, presence, canvas, palette, {
    act(action, source = 'player') {
      if (!session.game.interactive) return false;
      try {
        session.act(action, source);
        return true;
      } catch (error) {
        if (!isActionError(error)) throw error;
        const key = `refused-${error.code}`;
        const plain = error.code === 'malformed' ? error.message : locale.text('refused');
        const words = locale.has(key) ? locale.text(key, error.values) : plain;
        announcer.refuse(words);
        if (!view.caption) announcer.callout(words);
        return false;
      }
    },
    dismiss: () => announcer.refuse(''),
    pick: (choice) => dialogs.startOver(() => session.pick(choice)),
    ask: (question) => dialogs.open(question),
    showBoard: () => session.game.status === 'over' && !dialogs.isEndAside && dialogs.toggleEnd(),
    screenChanged: guard.screenChanged,
    refresh,
    repaint,
    tween: (duration, delay) => animations.tween(duration, delay),
    effect: (duration, draw, delay) => animations.effect(duration, draw, delay),
    image: imageLoader(canvas.redrawAll, (url) =>
      session.report('image-failed', `The image ${quote(url)} did not load, so the drawn look stays`),
    ),
    text: locale.text,
    number: locale.number,
    hasText: (key) => locale.has(key),
    say: (message) => announcer.say(message),
    callout: (message) => announcer.callout(presence.onScreen ? message : ''),
    play: soundPlayer(host, session, presence, extras),
    keyAt: keyFinder(refresh),
    focus: (target) => focus.moveTo(target),
    addStyles: (added) => styles.push(added),
  });
  const view: View = viewOf(definition, stage);

  // Input.
  const mainButton = {};
  const commands = new Commands(session, view, refresh);
  const bindings = new KeyBindings(session, view, locale, refresh);
  const presses = routePresses(session, view, commands, focus, guard, mainButton, () =>
    announcer.callout(locale.text('keep-holding')),
  );
  const keys = keyHandlers(presses, bindings, dialogs, fullscreen, focus, presence);
  const pointer = pointerHandlers(session, view, canvas, focus, { refresh, repaint });
  const isListening = () => !!focus.focused && host.ownerDocument.hasFocus() && presence.inSight;
  let wakePads: (() => void) | undefined;
  // Listening for pads has the browser look for them, so it waits until the game has had the focus.
  function wakeGamepads(): void {
    const loaded = !wakePads && focus.focused ? extras(wakeGamepads) : undefined;
    wakePads ??= loaded?.watchGamepads(
      host,
      isListening,
      loaded.gamepadHandlers(session, view, presses, dialogs, focus, guard),
    );
    wakePads?.();
  }
  host.addEventListener('focusin', wakeGamepads);
  focus.onLeave.subscribe(() => {
    presses.releaseAll();
    pointer.cancel();
    session.blur();
  });
  dialogs.onChange.subscribe(() => {
    guard.screenChanged();
    bindings.listen();
    if (dialogs.current) focus.moveTo(dialogs.first);
  });

  // What follows the session. The page comes last, since its listeners may change the game.
  session.onOptions.subscribe(rebuild);
  session.onSkip.subscribe(() => animations.finish());
  session.onGame.subscribe(() => {
    pointer.cancel();
    view.reset?.();
    layout.invalidate();
  });
  session.onChange.subscribe(() => {
    if (!host.isConnected) presses.releaseAll();
    if (!host.isConnected || !session.game.interactive) pointer.cancel();
    view.sync?.();
    refresh();
  });
  session.onEnd.subscribe((result) => {
    const { title, text } = summaryOf(result, view, locale);
    announcer.say(title);
    announcer.say(text);
  });
  session.onCount.subscribe((seconds) => seconds && announcer.say(locale.number(seconds)));
  session.onEvent.subscribe((type, { reason }) => {
    if (type === 'game-pause' && reason === 'player') announcer.say(locale.text('paused'));
  });
  session.onEngage.subscribe(() => layout.bringIntoView(guard.screenChanged));
  layout.onTurn.subscribe(() => {
    if (session.game.isUnderWay && focus.focused && presence.inSight) layout.bringIntoView(guard.screenChanged);
  });
  guard.follow(session);
  const internals = host.attachInternals();
  const form = new FormControl(host, internals, session, locale, focus.board);
  reflectStates(host, internals, session);
  dispatchEvents(host, session.onEvent, definition.rules.name);
  followPage(host, session);
  surviveTranslation(host);
  standInForDealer(host, session.dealing, () => locale.text('no-scores'));

  function controls() {
    const isAsking = typeof dialogs.current === 'object';
    const openMenu = () => extras(openMenu, () => announcer.callout(locale.text('no-menu'))) && dialogs.open('menu');
    const foldedPanel = () => layout.isFolded && session.game.player === 'visitor' && view.panel?.();
    const { playback } = session.game;
    const bar = playback ? extras()?.replayBar(session, playback, locale, mainButton) : view.pad?.()(commands, focus);
    const { showResult, ...inFront } = screens(session, view, locale, focus, dialogs, bindings, mainButton);
    return {
      top: topBar(session, view, locale, focus, showResult),
      ...inFront,
      below: below(session, view, announcer.refusal, bar, isAsking),
      menuButton: session.hasMenu
        ? button(locale.text('menu'), openMenu, { icon: icons.menu, kind: 'menu-button' })
        : undefined,
      menu:
        dialogs.current === 'menu'
          ? extras()?.menu(session, view, locale, dialogs, bindings, fullscreen, foldedPanel())
          : undefined,
    };
  }

  const render = () =>
    frame(session, locale, layout, keys, guard, focus, {
      palette,
      board: board(session, view, locale, pointer, canvas, focus, announcer.calloutTemplate, !!dialogs.current),
      controls,
      placeHeight: fullscreen.placeHeight,
      isDisabled: form.isDisabled,
      intro: [view.intro?.(), view.challenge?.()].join(' ').trim(),
      liveRegion: announcer.liveRegion,
    });

  return { session, locale, focus, form, internals, styles, render };
}
