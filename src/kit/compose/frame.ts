import type { CSSResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { settingsOf } from '../../session/options.js';
import type { FormControl } from '../controllers/form.js';
import type { Rebinding } from '../controllers/rebinding.js';
import { stageEndings } from '../controllers/staging.js';
import type { Part } from '../parts/part.js';
import { adoptStyles } from '../styles-in-document.js';
import { below } from '../templates/below.js';
import { board } from '../templates/board.js';
import { button, icons } from '../templates/button.js';
import { frame } from '../templates/frame.js';
import { topBar } from '../templates/scoreboard.js';
import { screens } from '../templates/screens.js';
import { canRestart, type Core } from './core.js';
import type { Inputs } from './input.js';
import type { Picture } from './picture.js';
import type { Words } from './words.js';

/** Returns the function that renders the element. It reads the session, and hands each template its facts. A part's styles join `styles` when it comes. */
export function composeFrame(
  core: Core,
  picture: Picture,
  words: Words,
  inputs: Inputs,
  form: FormControl,
  styles: CSSResult[],
) {
  const { host, definition, parts, features, games } = core;
  const { layout, presence, palette, canvas, fullscreen, onLeaveFullscreen, images, wearer, refresh, rebuild } =
    picture;
  const { locale, announcer, play } = words;
  const { focus, strays, dialogs, table, input, pointer, mainButton, chosenKeys, togglePause, openMenu } = inputs;
  const { session, settings, setup, replay } = features;
  const { choices } = features.config;
  const view = core.view();
  const { text } = locale;
  const sound = () => (settings().sound ? choices : undefined);
  const isFresh = stageEndings(host, () => session.game);
  let rebinding: Rebinding | undefined;
  dialogs.onChange.subscribe(() => rebinding?.listen());

  /** Asking has it fetched, so that it is here before it is wanted, and before a deploy can delete it. */
  function styledPart<Module extends { readonly styles: CSSResult }>(wanted: Part<Module>) {
    const part = wanted.get(refresh);
    if (part && !styles.includes(part.styles)) {
      styles.push(part.styles);
      if (host.shadowRoot) adoptStyles(host.shadowRoot, styles);
    }
    return part;
  }

  function menu(part: ReturnType<typeof parts.menu.get>) {
    if (!part || dialogs.current !== 'menu') return undefined;
    const { game } = session;
    const schema = settingsOf(definition);
    const offered = setup().playerOptions.filter((name) => name !== 'countdown' || game.pace === 'clock');
    const choose = (bindings: object) => choices.choose({ bindings });
    return part.menu({
      view,
      locale,
      dialogs,
      fullscreen: (fullscreen.value ??= new part.Fullscreen(host, layout.frame, rebuild, onLeaveFullscreen)),
      table,
      rebinding: (rebinding ??= new part.Rebinding({ table, text, chosen: chosenKeys, choose, onChange: refresh })),
      panel: layout.isFolded && game.isVisitors && view.panel?.(),
      canRestart: canRestart(core) && game.kind !== 'replay',
      sound: sound(),
      options: offered.map((name) => [name, schema[name]]),
      settings,
      chosen: Object.keys(choices.values).filter((name) => !(name in definition.rules.options)),
      choose: (choice) => choices.choose(choice),
    });
  }

  function inFront() {
    const { game } = session;
    const { saving, days, dealing } = features;
    return screens({
      game,
      view,
      locale,
      focus,
      dialogs,
      table,
      mainButton,
      daily: settings().daily,
      todaysDate: days?.today,
      today: () => days && parts.days.get()?.today(game, days, settings(), locale),
      best: () => saving?.best,
      isNewBest: saving?.newBest === game,
      ending: styledPart(parts.ending),
      isFresh: isFresh(),
      isGuarded: strays.isLeftOver(),
      isLow: layout.isLow,
      play,
      logo: images.get(settings().logoSrc)?.src,
      dealing,
      lacksServer: !!setup().dealer?.isStandIn,
      canPlay: games.canRestart(),
      canRestart: canRestart(core),
      start: () => session.start('player'),
      resume: () => session.resume('player'),
      practice: games.practice,
      watch: () => replay.watch(game.runner.record),
    });
  }

  /** While the styles hide it, it does not follow each move of a game. */
  function pad() {
    const { game } = session;
    const isLeftAlone = game.status === 'playing' && !presence.touchScreen && settings().controls !== 'touch';
    return guard([isLeftAlone ? game : {}], () => view.keys?.pad(table.usual, input, focus));
  }

  function controls() {
    const { game } = session;
    const part = styledPart(parts.menu);
    const { showResult, endBeside, ...rest } = inFront();
    const bar = replay.playback
      ? part?.replayBar({ replay, playback: replay.playback, status: game.status, togglePause, locale, mainButton })
      : pad();
    return {
      top: topBar({ game, view, locale, focus, sound: sound(), togglePause, showResult }),
      ...rest,
      below: below(view, announcer.refusal, bar, !game.isVisitors || typeof dialogs.current === 'object', endBeside),
      menuButton: setup().hasMenu
        ? button(text('menu'), openMenu, { icon: icons.menu, kind: 'menu-button' })
        : undefined,
      menu: menu(part),
    };
  }

  return () => {
    const { game, busy } = session;
    const callout = announcer.calloutOver(canvas.size);
    return frame({
      game,
      settings: settings(),
      hasMenu: setup().hasMenu,
      locale,
      layout,
      input,
      strays,
      focus,
      palette,
      board: board({ game, busy, view, text, pointer, canvas, focus, callout, isCovered: !!dialogs.current }),
      controls,
      placeHeight: fullscreen.value?.placeHeight,
      awaitsSkin: wearer.isAwaited,
      isDisabled: form.isDisabled,
      intro: [view.intro(), view.challenge()].join(' ').trim(),
      liveRegion: announcer.liveRegion,
    });
  };
}
