import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../session/game.js';
import type { Settings } from '../../session/options.js';
import type { Focus } from '../controllers/focus.js';
import type { Input } from '../controllers/input.js';
import type { Layout } from '../controllers/layout.js';
import type { Locale } from '../controllers/locale.js';
import type { Palette } from '../controllers/palette.js';
import type { StrayPresses } from '../controllers/stray-presses.js';
import { noFling } from '../no-fling.js';
import { ref } from '../ref.js';

interface Content {
  readonly game: Game;
  readonly settings: Pick<Settings, 'controls' | 'theme'>;
  readonly hasMenu: boolean;
  readonly locale: Pick<Locale, 'language' | 'text'>;
  readonly layout: Pick<Layout, 'frame' | 'top' | 'stage' | 'below'>;
  readonly input: Pick<Input, 'onKeyDown' | 'onKeyUp'>;
  readonly strays: Pick<StrayPresses, 'listener'>;
  readonly focus: Pick<Focus, 'isShown' | 'moveTo' | 'onFocusOut'>;
  readonly palette: Pick<Palette, 'probes' | 'declarations'>;
  readonly board: unknown;
  /** All that `controls="none"` leaves out. */
  controls(): Record<'top' | 'screen' | 'endOverAll' | 'below' | 'takeOver' | 'menuButton' | 'menu', unknown>;
  /** In fullscreen, the height that holds the element's place in the page. */
  readonly placeHeight?: number;
  readonly awaitsSkin: boolean;
  readonly isDisabled: boolean;
  readonly intro: string;
  readonly liveRegion: unknown;
}

/** The whole shadow tree. */
export function frame(content: Content): TemplateResult {
  const { game, settings, hasMenu, locale, layout, input, strays, focus, placeHeight } = content;
  const controls = settings.controls === 'none' ? undefined : content.controls();
  const isCovered = !!controls?.endOverAll;
  const isRunning = game.isTimed && game.status === 'playing';
  const classes = [
    `frame controls-${settings.controls} theme-${settings.theme} rules-${game.ruleSet}`,
    game.isTimed && `timed-${game.status}`,
    hasMenu && 'has-menu',
    content.awaitsSkin && 'awaits-skin',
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
      @keydown=${input.onKeyDown}
      @keyup=${input.onKeyUp}
      @pointerdown=${strays.listener}
      @click=${strays.listener}
      @focus=${() => focus.moveTo()}
      @focusout=${focus.onFocusOut}
    >
      <div class="probes">${content.palette.probes}</div>
      <div class="layout" ?inert=${!!controls?.menu}>
        <div ${ref(layout.top)} class="top" ?inert=${isCovered}>${controls?.top}</div>
        <div ${ref(layout.stage)} class="stage" @touchmove=${isRunning ? noFling : nothing}>
          ${content.board}${controls?.screen}
        </div>
        <div ${ref(layout.below)} class="below" ?inert=${isCovered}>${controls?.below}</div>
        ${isCovered ? html`<div class="over-all">${controls.endOverAll}</div>` : [controls?.takeOver, controls?.menuButton]}
      </div>
      ${controls?.menu}
      <p id="intro" hidden>${content.intro}</p>
      ${content.liveRegion}
    </div>
    ${placeHeight ? html`<div .style=${`height:${placeHeight}px`}></div>` : nothing}
  `;
}
