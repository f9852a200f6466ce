import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import type { Canvas } from '../controllers/canvas.js';
import type { Focus } from '../controllers/focus.js';
import type { Locale } from '../controllers/locale.js';
import type { pointerHandlers } from '../controllers/pointer.js';
import { ref } from '../ref.js';
import type { View } from '../view.js';
import { placeOver } from './place.js';

/** The canvas, inside the one element that takes the game's focus and pointer, and what lies exactly over it. */
export function board(
  { game, busy }: Session,
  view: Pick<View, 'grid' | 'layer' | 'calloutBox'>,
  { text }: Locale,
  pointer: ReturnType<typeof pointerHandlers>,
  canvas: Canvas,
  focus: Focus,
  callout: unknown,
  isCovered: boolean,
): TemplateResult {
  const grid = view.grid?.();
  const calloutBox = view.calloutBox?.();
  const isLive = game.interactive || (game.player === 'visitor' && game.shownStatus === 'playing');
  return html`
    <div class="board" ?inert=${isCovered}>
      <div
        ${ref(focus.board)}
        class="surface"
        part="board"
        tabindex="0"
        role=${grid ? 'grid' : 'application'}
        aria-label=${text('title')}
        aria-describedby="intro"
        aria-busy=${busy}
        aria-activedescendant=${grid?.cursorId ?? nothing}
        @pointerdown=${pointer.down}
        @pointermove=${pointer.move}
        @pointerup=${pointer.up}
        @pointercancel=${pointer.cancel}
        @lostpointercapture=${pointer.cancel}
        @pointerleave=${pointer.leave}
        @touchstart=${pointer.touchStart}
      >
        <canvas ${ref(canvas.element)} part="canvas" aria-hidden="true" @contextrestored=${canvas.redrawAll}></canvas>
        ${grid?.template(focus.isShown)}
      </div>
      <div class="layer" ?inert=${!isLive}>${view.layer?.()}</div>
      ${calloutBox ? html`<div class="callouts" .style=${placeOver(calloutBox, canvas.size)}>${callout}</div>` : callout}
    </div>
  `;
}
