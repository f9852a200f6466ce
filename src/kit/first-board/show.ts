// Paints a game's real board in its tag while Lit and the rest of the kit are still on their way.
import { isFetchedSkin } from '../../session/skin-names.js';
import type { Size } from '../geometry.js';
import { backdropOf } from '../skins/backdrop.js';
import { skins } from '../skins/registry.js';
import { Sprites } from '../sprites.js';
import type { PictureStage } from '../stage.js';
import { canonical } from '../text/languages.js';
import { Translator } from '../text/translator.js';
import { colorNames, declareColors, probeStyle } from '../theme-colors.js';
import type { FirstBoard } from './board.js';
import { handoverOf, setHandover, type EarlyInput } from './handover.js';
import { openingOf } from './opening.js';
import { BAR, EDGE, firstBoardStyles } from './styles.js';

/** By attribute selector: the height of what stands under the board, and what a touch screen adds to it. */
export type Rooms = Readonly<Record<string, { readonly below?: number; readonly touch?: number }>>;

/** The room that is kept for a tag may be short by this much, and the board still get its full width. */
const ROOM_ERROR = 12;

const INPUT = ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click'];
const SCROLLING_KEY = /^(Space|Arrow)/;

const matches = (query: string) => matchMedia(query).matches;

/** How wide a board of this shape can be in a box, with controls of that height under it. */
function boardWidth(shape: Size, width: number, height: number, below: number): number {
  const ratio = shape.width / shape.height;
  // Where they would take a third of it, the element moves the controls aside.
  const free = below < height / 3 ? height - below : height;
  return width / ratio < free + ROOM_ERROR ? width : free * ratio;
}

/** The first stamp is the background. Nothing is under it and nothing will use it again, so it skips the sprite. */
function stampOnce(sprites: Sprites): PictureStage['stamp'] {
  let isFirst = true;
  return (key, box, draw) => {
    const { context } = sprites;
    if (!isFirst || !context) return sprites.stamp(key, box, draw);
    isFirst = false;
    context.save();
    context.translate(box.x, box.y);
    draw(context);
    context.restore();
  };
}

/** Keeps what the visitor does to the board, for the element to play. */
function collectInput(canvas: HTMLCanvasElement): EarlyInput['events'] {
  const events: EarlyInput['events'][number][] = [];
  for (const type of INPUT)
    canvas.addEventListener(type, (untyped) => {
      const event = untyped as KeyboardEvent & PointerEvent;
      if (type === 'keydown' && SCROLLING_KEY.test(event.code)) event.preventDefault();
      const { left, top, width, height } = canvas.getBoundingClientRect();
      if (type !== 'pointermove' || event.buttons)
        events.push([event, (event.clientX - left) / width, (event.clientY - top) / height]);
    });
  // A visitor who has gone on to something else must not be pulled back.
  canvas.addEventListener('blur', () => (events.length = 0));
  return events;
}

/** Does nothing where the board cannot be known yet, or would not be seen. */
export function showFirstBoard(element: HTMLElement, board: FirstBoard, rooms: Rooms, isForPrint = false): void {
  const { clientWidth, clientHeight } = element;
  const { top, bottom } = element.getBoundingClientRect();
  const isSeen = clientHeight > 0 && (isForPrint || (bottom > 0 && top < innerHeight));
  const opening = isSeen && !element.matches(':defined') && !handoverOf(element) && openingOf(element, board);
  if (!opening) return;
  const words = new Translator([[board.rules.name, board.messages ?? {}]]);
  words.setLanguage(canonical(element.closest('[lang]')?.getAttribute('lang') ?? 'en'));
  if (board.messages && (!words.hasPageLanguage || 'messages' in element)) return;

  const { runner, settings, drawnSeed } = opening;
  const skin = skins.byName.get(settings.skin);
  if (!skin && isFetchedSkin(settings.skin))
    return skins.addEventListener('change', () => showFirstBoard(element, board, rooms), { once: true });
  const frame = document.createElement('div');
  const canvas = document.createElement('canvas');
  const probes = colorNames(board.colors).map((name) => {
    const probe = frame.appendChild(document.createElement('i'));
    probe.style.cssText = probeStyle(name);
    return [name, probe] as const;
  });
  frame.className = `frame controls-${settings.controls} theme-${settings.theme}`;
  frame.style.cssText = declareColors(board.colors);
  frame.part = 'frame';
  frame.inert = settings.disabled;
  frame.ariaBusy = 'true';
  canvas.part = 'canvas';
  canvas.tabIndex = 0;
  if (board.backdrop) canvas.style.background = `var(--_${board.backdrop})`;
  frame.prepend(canvas);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(firstBoardStyles + (skin?.cssText ?? ''));
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(frame);

  const sprites = new Sprites();
  const stage = {
    world: runner.world,
    options: runner.options,
    settings,
    status: 'ready',
    isVisitors: !settings.autoplay,
    blend: 1,
    reducedMotion: matches('(prefers-reduced-motion: reduce)'),
    touchScreen: matches('(pointer: coarse)'),
    size: { width: 1, height: 1 },
    scale: 1,
    colors: Object.fromEntries(probes.map(([name, probe]) => [name, getComputedStyle(probe).floodColor])),
    font: getComputedStyle(frame).fontFamily,
    sprite: sprites.sprite,
    stamp: stampOnce(sprites),
    text: words.text,
    number: words.number,
    // The page's images follow with the element, and until then nothing moves.
    image: () => null,
    backdrop: backdropOf({ sprite: sprites.sprite, picture: () => null, skin: () => skin }),
    tween: () => () => 1,
    effect: () => undefined,
  } satisfies PictureStage;

  const isBare = settings.controls === 'none';
  const { below = 0, touch = 0 } = Object.entries(rooms).findLast(([set]) => element.matches(`*${set}`))?.[1] ?? {};
  const room = clientWidth - (isBare ? 0 : 2 * EDGE);
  const size = (stage.size = board.size(stage, room));
  const width = isBare
    ? boardWidth(size, room, clientHeight, 0)
    : boardWidth(size, room, clientHeight - 2 * EDGE - BAR, below + (stage.touchScreen ? touch : 0));
  canvas.style.width = `${width}px`;
  canvas.width = Math.round(width * devicePixelRatio);
  stage.scale = sprites.scale = canvas.width / size.width;
  canvas.height = Math.round(size.height * stage.scale);
  sprites.context = canvas.getContext('2d');
  sprites.paint([(context) => board.paint(stage, context)]);

  const events = collectInput(canvas);
  setHandover(element, {
    seed: drawnSeed,
    remove() {
      const early = { hadFocus: root.activeElement === canvas, events: [...events] };
      setHandover(element, undefined);
      // Until the element renders, the tag's own content shows again.
      root.replaceChildren(document.createElement('slot'));
      // Only now: removing a focused canvas has the browser lay out the page, and that must find it unchanged.
      root.adoptedStyleSheets = [];
      return early;
    },
  });
}
