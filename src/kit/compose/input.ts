import { isObject } from '../../logic/core/record.js';
import { whileConnected } from '../controllers/connection.js';
import { ControlTable } from '../controllers/control-table.js';
import { Dialogs } from '../controllers/dialogs.js';
import { Focus } from '../controllers/focus.js';
import { Input } from '../controllers/input.js';
import { pointerHandlers } from '../controllers/pointer.js';
import { StrayPresses } from '../controllers/stray-presses.js';
import type { Control } from '../controls.js';
import type { EarlyInput } from '../first-board/handover.js';
import type { Ref } from '../ref.js';
import { canRestart, type Core } from './core.js';
import type { Picture } from './picture.js';
import type { Words } from './words.js';

/** A brush of the restart key must not cost a game. */
const RESTART_HOLD_MS = 700;

export type Inputs = ReturnType<typeof composeInput>;

/** Focus, keys, pointer and gamepad, and the dialogs that they open. */
export function composeInput(core: Core, picture: Picture, { locale, announcer }: Words) {
  const { host, parts, features, games, view } = core;
  const { layout, presence, animations, canvas, fullscreen, onLeaveFullscreen, refresh, repaint } = picture;
  const { session, settings, setup, config } = features;
  const { text } = locale;
  const game = () => session.game;
  const togglePause = () => session[game().status === 'paused' ? 'resume' : 'pause']('player');
  const pause = () => session.pause('player');
  const triesLeft = () =>
    game().isCounted ? Math.min(features.triesLeft, setup().dealer?.triesLeft?.() ?? Infinity) : Infinity;
  const mainButton: Ref = {};
  const focus = new Focus(host, () => presence.touchScreen);
  const strays = new StrayPresses(() => focus.show(false));
  const dialogs = new Dialogs({
    game,
    text,
    triesLeft,
    pause,
    resume: () => session.resume('player'),
    restart: games.restart,
  });

  function holdToRestart(): void {
    const pressedIn = game();
    const restart = () => (triesLeft() ? games.restart() : dialogs.startOver());
    input.whenHeldFor('restart', RESTART_HOLD_MS, () => game() === pressedIn && pressedIn.isUnderWay && restart());
    announcer.callout(text('keep-holding'));
  }

  /** The end screen has Play again, also while it is put aside. One of the host's decides for itself. */
  function offersPlayAgain(): boolean {
    const { isVisitors, shownStatus, kind } = game();
    return isVisitors && shownStatus === 'over' && (kind === 'practice' || !focus.hasHostEnd);
  }

  function pressRestart(): void {
    if (game().isUnderWay) return holdToRestart();
    if (!offersPlayAgain()) return;
    focus.moveTo();
    dialogs.startOver();
  }

  function kitsControls(): Control[] {
    const row = (command: string, code: string, act: () => void, isListed = true): Control => ({
      command,
      label: isListed ? text(command) : undefined,
      keys: [code],
      isAlwaysOn: true,
      press: (repeat) => void (repeat || act()),
    });
    const { canPause, isTimed } = game();
    const restarts = (isTimed || offersPlayAgain()) && settings().controls !== 'none' && canRestart(core);
    return [
      ...(canPause ? [row('pause', 'KeyP', togglePause)] : []),
      ...(restarts ? [row('restart', 'KeyR', pressRestart, isTimed)] : []),
    ];
  }

  function chosenKeys(): Record<string, string> {
    const { bindings } = config.choices.values;
    return setup().hasMenu && isObject(bindings) ? (bindings as Record<string, string>) : {};
  }

  function pressMainButton(): void {
    // A host that has replaced the screen decides for itself.
    const hostAction = game().status === 'over' || game().isLive ? focus.hostAction : null;
    if (!strays.isLeftOver()) [hostAction, mainButton.value].find((action) => action?.checkVisibility())?.click();
  }

  const grid = () => view().grid?.cells();
  const own = () => [...(grid()?.controls ?? []), ...(view().controls?.() ?? [])];
  const table = new ControlTable({ own, kits: kitsControls, chosen: chosenKeys, locale });
  const input: Input = new Input({
    game,
    grid,
    table,
    focus,
    dialogs,
    isInSight: () => presence.inSight,
    pressMainButton,
    cancelDrag: () => pointer.cancel(),
    pause: () => game().canPause && pause(),
    leaveFullscreen: () => !!fullscreen.value?.leave(),
    refresh,
  });
  const pointer = pointerHandlers({ game, view, canvas, focus, refresh, repaint });

  function openMenu(): void {
    const open = () => dialogs.open('menu');
    if (parts.menu.get()) open();
    else parts.menu.load().then(open, () => announcer.callout(text('no-menu')));
  }

  let wakePads: (() => void) | undefined;
  // Listening for pads has the browser look for them, so it waits until the game has had the focus.
  function wakeGamepads(): void {
    const part = !wakePads && focus.focused ? parts.gamepad.get(wakeGamepads) : undefined;
    wakePads ??= part?.watchGamepads(
      host,
      () => !!focus.focused && host.ownerDocument.hasFocus() && presence.inSight,
      part.gamepadHandlers({
        game,
        table,
        input,
        dialogs,
        focus,
        strays,
        openMenu: () => setup().hasMenu && openMenu(),
      }),
    );
    wakePads?.();
  }

  /** The element has rendered in place of its first board. */
  function takeOver(early: EarlyInput): void {
    // The visitor has seen the board stand, so it does not open again.
    animations.finish();
    canvas.paintsAtOnce = true;
    const board = focus.board.value as HTMLElement;
    // The visitor may have scrolled on, and a disabled game takes no input.
    if (!presence.inSight || board.closest('[inert]')) return;
    parts.replayEarlyInput?.(early, {
      board,
      isInteractive: () => game().interactive,
      play: () => !settings().tries && game().status === 'ready' && pressMainButton(),
    });
  }

  /** The end of a timed game comes by surprise, and a flick that was meant for it must not scroll the page. */
  function holdPageAtEnd(touch: TouchEvent): void {
    const { status, isEndShown } = game();
    if (status === 'over' && (!isEndShown || strays.isLeftOver()) && touch.cancelable) touch.preventDefault();
  }

  whileConnected(host, (listen, window) => {
    if (view().input) listen(window, 'pointermove', (event) => pointer.roam(event as PointerEvent));
  });
  host.addEventListener('focusin', wakeGamepads);
  presence.onChange.subscribe(wakeGamepads);
  focus.onLeave.subscribe(() => {
    input.releaseAll();
    pointer.cancel();
    // Where the host supplies the controls, focus leaves to use them.
    if (game().isTimed && settings().controls !== 'none') session.pause('blur');
  });
  dialogs.onChange.subscribe(() => {
    strays.screenChanged();
    refresh();
    if (dialogs.current) focus.moveTo(dialogs.first);
  });
  session.onGame.subscribe(() => {
    input.suspend();
    pointer.cancel();
    dialogs.gameChanged();
    strays.gameChanged();
    // Scrolling has to wait for such a listener, so a game without a clock has none.
    if (game().isTimed) host.addEventListener('touchstart', holdPageAtEnd, { passive: false });
    else host.removeEventListener('touchstart', holdPageAtEnd);
  });
  session.onChange.subscribe(() => {
    const { interactive, shownStatus } = game();
    if (!host.isConnected) input.releaseAll();
    if (!host.isConnected || !interactive) pointer.cancel();
    if (!interactive) input.suspend();
    // Not in the middle of whatever began the play.
    else queueMicrotask(() => input.takeUp());
    // A game that starts at its first move looks the same before and after.
    strays.show(interactive ? 'playing' : shownStatus);
  });
  session.onEnd.subscribe(() => {
    if (dialogs.current !== 'menu') dialogs.close();
    strays.gameEnded();
  });
  session.onEngage.subscribe(() => layout.bringIntoView(strays.screenChanged));
  onLeaveFullscreen.subscribe(() => {
    // The browser keeps the Escape that ends its full screen to itself.
    if (game().isTimed) pause();
    // The page has another shape if the phone was turned meanwhile. One that has moved the focus knows what to show.
    if (focus.focused) layout.bringIntoView(strays.screenChanged);
  });
  layout.onTurn.subscribe(() => {
    if (game().isUnderWay && focus.focused && presence.inSight) layout.bringIntoView(strays.screenChanged);
  });
  return { focus, strays, dialogs, table, input, pointer, mainButton, chosenKeys, togglePause, openMenu, takeOver };
}
