import { quote } from '../../logic/core/errors.js';
import { Channel } from '../../session/channel.js';
import { settingsOf } from '../../session/options.js';
import { Animations } from '../controllers/animations.js';
import { Canvas } from '../controllers/canvas.js';
import type { Fullscreen } from '../controllers/fullscreen.js';
import { imageLoader } from '../controllers/images.js';
import { Layout } from '../controllers/layout.js';
import { frameLoop } from '../controllers/loop.js';
import { Palette } from '../controllers/palette.js';
import { Presence } from '../controllers/presence.js';
import type { Ref } from '../ref.js';
import { skinSupply } from '../skins/supply.js';
import { SkinWearer } from '../skins/wearer.js';
import type { Core } from './core.js';

export type Picture = ReturnType<typeof composePicture>;

/** The canvas, its size, its colours and its clock. */
export function composePicture({ host, definition, features, view }: Core) {
  const { session, settings } = features;
  const refresh = () => {
    host.requestUpdate();
    repaint();
  };
  const rebuild = () => {
    layout.invalidate();
    canvas.redrawAll();
  };
  // It comes first, so that nothing measures the frame or reads its colours before the skin is on.
  const wearer = new SkinWearer(host, () => {
    palette.invalidate();
    rebuild();
  });
  const layout: Layout = new Layout(
    host,
    (room) => view().size(room),
    () => features.setup().hasMenu || !view().panel,
    () => canvas.redrawAll(),
  );
  const presence: Presence = new Presence(host, layout.frame);
  const animations: Animations = new Animations(
    () => session.isAnimated,
    () => repaint(),
  );
  const repaint = frameLoop(host, {
    speed: () => session.game.driver?.speed ?? 1,
    isMoving: () => session.busy || animations.moving || (session.isTicking && session.game.runner.hasClock),
    isTicking: () => session.isTicking,
    isOnScreen: () => presence.onScreen,
    advance(milliseconds) {
      animations.advance(milliseconds);
      session.advance(milliseconds);
    },
    paint: () => canvas.paint(),
  });
  const palette = new Palette(host, definition.colors ?? {}, repaint);
  const canvas: Canvas = new Canvas(
    host,
    {
      size: () => layout.size,
      isStale: () => palette.read(),
      layers: [(context) => view().paint(context), (context) => animations.paint(context)],
    },
    refresh,
  );
  const images = imageLoader({
    declared: settingsOf(definition),
    settings,
    onLoad: canvas.redrawAll,
    onError: (url) =>
      session.report('image-failed', `The image ${quote(url)} did not load, so the game's own look stays`),
  });
  features.onOptions.subscribe(images.fetchAhead);
  const supplySkin = skinSupply((name) =>
    session.report('load-failed', `The skin "${name}" did not load. It is a file beside the script`),
  );
  features.onOptions.subscribe(() => {
    supplySkin(settings().skin);
    wearer.wear(settings().skin);
  });
  /** It comes with the menu, which is the only way in. */
  const fullscreen: Ref<Fullscreen> = {};
  const onLeaveFullscreen = new Channel();

  presence.onChange.subscribe(() => {
    // A hidden element is told of no theme change.
    palette.invalidate();
    features.applyOptions();
    // A full screen that the page has hidden would leave all else inert.
    if (!host.checkVisibility()) fullscreen.value?.leave();
    if (session.game.isTimed ? presence.inSight : presence.onScreen) session.reveal();
    else session.hide(host.ownerDocument.hidden ? 'hidden' : 'offscreen');
  });
  features.onOptions.subscribe(rebuild);
  session.onSkip.subscribe(() => animations.finish());
  session.onGame.subscribe(() => layout.invalidate());
  session.onChange.subscribe(refresh);
  return {
    layout,
    presence,
    animations,
    palette,
    canvas,
    images,
    wearer,
    fullscreen,
    onLeaveFullscreen,
    refresh,
    repaint,
    rebuild,
  };
}
