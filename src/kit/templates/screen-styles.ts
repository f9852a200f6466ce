import { css } from 'lit';

/** The scoreboard, the screens over the board, and what stands under it. */
export const screenStyles = css`
  .bar,
  .figures,
  .stats,
  .replay,
  .buttons {
    display: flex;
    align-items: center;
    gap: var(--_gap);
  }
  .bar {
    margin-bottom: 8px;
  }
  .figures,
  .stats {
    flex: 1;
    min-width: 0;
  }
  .stat,
  [name='stat']::slotted(*) {
    container-type: inline-size;
    display: grid;
    flex: 1;
    align-content: center;
    height: 44px;
    border-radius: var(--_inner-radius);
    background: var(--_tint);
    box-shadow: inset 0 1px 2px #0000001f;
    white-space: nowrap;
  }
  [name='stat']::slotted(*) {
    overflow: hidden;
    font-weight: 700;
  }
  .meter {
    background:
      linear-gradient(var(--_onward, 90deg), var(--_accent) calc(var(--_progress) * 100%), var(--_border) 0) 50% calc(100% - 2px) / calc(100% - 16px) 3px no-repeat,
      var(--_tint);
  }
  .meter:dir(rtl) {
    --_onward: 270deg;
  }
  dt {
    overflow: hidden;
    color: var(--_muted);
    font-size: 11px;
    line-height: 14px;
    text-overflow: ellipsis;
  }
  @container (max-width: 44px) {
    dt {
      font-size: 9px;
      letter-spacing: -0.02em;
    }
  }
  dd {
    font-size: min(17px, 150cqw / var(--_length));
    font-weight: 700;
    line-height: 20px;
  }
  .menu-button {
    position: absolute;
    inset-block-start: calc(22px - var(--_target) / 2);
    inset-inline-end: 0;
  }
  .has-menu .bar {
    padding-inline-end: calc(var(--_target) + var(--_gap));
  }
  /* The menu has it too, and the figures need the room. */
  @container bar (max-width: 319px) {
    .has-menu .mute {
      display: none;
    }
  }
  .urgent,
  .caption.urgent {
    color: var(--_danger);
  }
  .stat.urgent {
    outline: 2px solid;
    outline-offset: -2px;
  }

  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 4px;
    animation: appear 0.2s ease-out;
  }
  /* The shade lies on the board, and what stands on it may reach past a board that is smaller than the stage. */
  .overlay:not(.clear)::before {
    content: '';
    position: absolute;
    top: 50cqh;
    left: 50%;
    width: min(100cqw, 100cqh * var(--_aspect));
    height: min(100cqh, 100cqw / var(--_aspect));
    translate: -50% -50%;
    border-radius: var(--_inner-radius);
    background: var(--_shade);
  }
  /* Where the board's room is low, the end screen has the whole frame for its stage. */
  .over-all {
    --_shade: #141414e6;
    container: stage / size;
    position: absolute;
    inset: 0;
  }
  .over-all .overlay.end::before {
    width: 100%;
    height: 100%;
  }
  :is(.top, .below)[inert] {
    visibility: hidden;
  }
  .actions {
    display: contents;
  }
  .clear {
    pointer-events: none;
  }
  /* Where there is no start screen, a widget's notice stands over the board by itself. */
  .clear [name='extra']::slotted(:not(:state(notice))) {
    display: none;
  }
  .paused [name='extra']::slotted(:not(:state(notice), [data-notice])) {
    display: none !important;
  }
  .clear [name='extra']::slotted(*) {
    box-sizing: border-box;
    width: min(100cqw - 16px, 320px);
    padding: 8px;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 4px 16px #0005;
  }
  .today {
    padding: 6px 8px;
    border-radius: var(--_inner-radius);
    background: var(--_tint);
  }
  .today time {
    font-weight: 700;
  }
  .buttons:not(:has(*)) {
    display: none;
  }
  .frame[inert] {
    opacity: 0.55;
  }
  .aside {
    position: absolute;
    inset-block-start: 4px;
    inset-inline-end: 4px;
    box-shadow: 0 2px 8px #0006;
  }
  .countdown {
    position: absolute;
    inset: 0;
    width: 1.5em;
    height: 1.5em;
    margin: auto;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: clamp(32px, 16cqmin, 72px);
    font-weight: 700;
    line-height: 1.5;
    box-shadow: 0 6px 24px #0006;
  }
  /* Over the top of the board, or better, over the last row under it, which the bot leaves unused. */
  .take-over {
    position: absolute;
    top: 60px;
    left: 50%;
    translate: -50%;
    box-shadow: 0 2px 12px #0006;
  }
  .below:has(.panel, .caption) ~ .take-over {
    inset: auto 0 0;
    translate: none;
    /* Hides the edges of the controls that it stands on. */
    box-shadow: 0 0 0 5px var(--_surface);
  }
  [data-layout='side'] .below:has(.panel, .caption) ~ .take-over {
    inset-inline-start: auto;
    width: var(--_side);
  }
  .overlay > slot {
    position: relative;
    display: grid;
    gap: 6px;
    align-content: safe center;
    justify-items: safe center;
    width: 100%;
    height: 100%;
    overflow: auto;
  }
  /* Text must not stand on the bare board. Any rule of the host's outranks this one. */
  .overlay > ::slotted(:not(button, img)) {
    padding: 12px 16px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  ::slotted(*) {
    pointer-events: auto;
    -webkit-user-select: text;
    user-select: text;
  }
  .card {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    width: min(100cqw - 16px, 320px);
    max-height: calc(100cqh - 8px);
    padding: 16px;
    overflow: hidden auto;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 10px 32px #0007;
  }
  p,
  .caption span {
    unicode-bidi: plaintext;
    overflow-wrap: anywhere;
  }
  .title {
    font: 800 24px/1.15 var(--_lettering);
  }
  .logo {
    justify-self: center;
    max-width: 70%;
    height: clamp(20px, 10cqh, 52px);
    object-fit: contain;
  }
  .challenge {
    font-size: 1.15em;
    font-weight: 700;
  }
  .heading,
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: var(--_target);
    text-align: start;
  }
  .field .button {
    flex: none;
    min-width: 88px;
    padding: 0 8px;
    font-weight: 400;
  }
  /* In a card that scrolls, they stay in view. */
  .buttons {
    position: sticky;
    bottom: 0;
    flex-wrap: wrap;
    background: var(--_surface);
    box-shadow: 0 12px 0 4px var(--_surface);
  }
  .card ::slotted(*) {
    position: relative;
  }
  .card ::slotted([data-primary]) {
    position: sticky;
    bottom: 0;
  }
  .buttons .button {
    flex: auto;
    padding: 0 2px;
  }
  .card .stats {
    flex-wrap: wrap;
  }
  .card .stat {
    flex-basis: 42px;
  }
  .legend,
  .today ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    justify-content: center;
    padding: 0;
    color: var(--_muted);
    font-size: 12px;
    list-style: none;
  }
  .today ul {
    row-gap: 0;
  }
  .legend li {
    display: flex;
    gap: 3px;
    align-items: baseline;
  }
  kbd {
    display: inline-block;
    min-width: 20px;
    padding: 0 4px;
    border: 1px solid var(--_border);
    border-bottom-width: 2px;
    border-radius: 5px;
    color: var(--_text);
    font: inherit;
  }
  @container stage (max-height: 320px) or (max-width: 360px) {
    .card {
      gap: 6px;
      padding: 10px;
      font-size: 13px;
    }
    .title {
      font-size: 17px;
    }
  }
  @container frame (max-width: 279px) {
    dt {
      font-size: 9px;
    }
    .card {
      padding: 10px 6px;
      font-size: 12px;
    }
  }
  @container stage (max-height: 260px) {
    .card {
      gap: 4px;
      width: min(100%, 420px);
      padding: 6px 8px;
      font-size: 12px;
    }
    .title {
      font-size: 15px;
    }
    /* How to play comes before the game's name, and may cover the caption. */
    .start .title {
      display: none;
    }
    :not([data-layout='side']) > :has(> .below .caption) .start {
      bottom: -36px;
    }
    .start {
      padding: 0;
    }
    .start .card {
      max-height: none;
      padding-block: 4px;
      overflow: visible;
    }
    .start .buttons {
      box-shadow: none;
    }
    .challenge {
      font-size: 1em;
    }
    .legend {
      gap: 0 8px;
      font-size: 11px;
    }
  }

  .caption {
    display: grid;
    align-content: center;
    height: 2.7em;
    margin-top: 6px;
    overflow: hidden;
    font-size: clamp(11px, 4.4cqw, 14px);
  }
  .stage:has(.start) ~ .below .caption {
    visibility: hidden;
  }
  .panel,
  .replay {
    margin-top: 8px;
  }
  .panel {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .panel[inert] {
    opacity: 0.5;
  }
  @media (pointer: coarse) {
    .frame:is(.by-pointer, :not(:focus-within)) .legend {
      display: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .overlay {
      animation: none;
    }
  }
  @media (forced-colors: active) {
    .stat {
      border: 1px solid;
    }
    .button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
