import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../session/game.js';
import type { Canvas } from '../controllers/canvas.js';
import type { Focus } from '../controllers/focus.js';
import type { Locale } from '../controllers/locale.js';
import type { pointerHandlers } from '../controllers/pointer.js';
import type { FullView } from '../full-view.js';
import { ref } from '../ref.js';

interface Facts {
  readonly game: Game;
  /** Events are still being shown. */
  readonly busy: boolean;
  readonly view: Pick<FullView, 'grid' | 'layer'>;
  readonly text: Locale['text'];
  readonly pointer: ReturnType<typeof pointerHandlers>;
  readonly canvas: Pick<Canvas, 'element' | 'redrawAll'>;
  readonly focus: Pick<Focus, 'board' | 'isShown'>;
  readonly callout: unknown;
  /** A dialog is open over it. */
  readonly isCovered: boolean;
}

/** The canvas, inside the one element that takes the game's focus and pointer, and what lies exactly over it. */
export function board({ game, busy, view, text, pointer, canvas, focus, callout, isCovered }: Facts): TemplateResult {
  const grid = view.grid?.cells();
  const isLive = game.interactive || (game.isVisitors && game.shownStatus === 'playing');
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
      ${callout}
    </div>
  `;
}
