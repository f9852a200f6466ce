import { html, nothing, type TemplateResult } from 'lit';
import type { Session } from '../../session/session.js';
import type { Focus } from '../controllers/focus.js';
import type { keyHandlers } from '../controllers/keys.js';
import type { Layout } from '../controllers/layout.js';
import type { Locale } from '../controllers/locale.js';
import type { Palette } from '../controllers/palette.js';
import type { SlipGuard } from '../controllers/slip-guard.js';
import { ref } from '../ref.js';

interface Content {
  readonly palette: Pick<Palette, 'probes' | 'declarations'>;
  readonly board: unknown;
  /** All that `controls="none"` leaves out. */
  controls(): Record<'top' | 'screen' | 'below' | 'takeOver' | 'menuButton' | 'menu', unknown>;
  /** In fullscreen, the height that holds the element's place in the page. */
  readonly placeHeight?: number;
  readonly isDisabled: boolean;
  readonly intro: string;
  readonly liveRegion: unknown;
}

/** The whole shadow tree. */
export function frame(
  { settings, game, hasMenu }: Session,
  locale: Locale,
  layout: Layout,
  keys: ReturnType<typeof keyHandlers>,
  guard: SlipGuard,
  focus: Focus,
  content: Content,
): TemplateResult {
  const controls = settings.controls === 'none' ? undefined : content.controls();
  const { placeHeight } = content;
  const classes = [
    `frame controls-${settings.controls} theme-${settings.theme} rules-${game.ruleSet}`,
    game.isTimed && `timed-${game.status}`,
    hasMenu && 'has-menu',
    placeHeight !== undefined && 'full',
    !focus.isShown && 'by-pointer',
  ];
  // The menu's button comes late, so that the first Tab goes to the board.
  return html`
    <div
      ${ref(layout.frame)}
      class=${classes.filter(Boolean).join(' ')}
      .style=${content.palette.declarations}
      part="frame"
      role="group"
      tabindex="-1"
      ?inert=${content.isDisabled}
      lang=${locale.language}
      aria-label=${locale.text('title')}
      @keydown=${keys.down}
      @keyup=${keys.up}
      @pointerdown=${guard.listener}
      @click=${guard.listener}
      @focus=${() => focus.moveTo()}
      @focusout=${focus.onFocusOut}
    >
      <div class="probes">${content.palette.probes}</div>
      <div class="layout" ?inert=${!!controls?.menu}>
        <div ${ref(layout.top)} class="top">${controls?.top}</div>
        <div ${ref(layout.stage)} class="stage">${content.board}${controls?.screen}</div>
        <div ${ref(layout.below)} class="below">${controls?.below}</div>
        ${controls?.takeOver}${controls?.menuButton}
      </div>
      ${controls?.menu}
      <p id="intro" hidden>${content.intro}</p>
      ${content.liveRegion}
    </div>
    ${placeHeight ? html`<div .style=${`height:${placeHeight}px`}></div>` : nothing}
  `;
}
