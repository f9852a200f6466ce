import { css } from 'lit';

/** The layout. A game's styles may set `--_width` on `:host`: the widest that it grows. */
export const frameStyles = css`
  :host {
    --_width: 560px;
    max-width: var(--_width);
  }
  /* Asks a shrink-to-fit parent for the full width, yet lets a narrow one have its way. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--_width));
  }
  .frame {
    --_shade: #00000059;
    --_edges: 18px;
    --_side: clamp(238px, 36%, 320px);
    container: frame / inline-size;
    position: relative;
    isolation: isolate;
    /* Also keeps it in one piece among CSS columns, where Chromium would otherwise ignore its greatest height. */
    overflow: hidden;
    display: flex;
    flex-direction: column;
    height: 100%;
    max-height: inherit;
    padding: 8px;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    outline: none;
    background: var(--_surface);
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .controls-none {
    --_edges: 0px;
    padding: 0;
    border: 0;
    background: none;
  }
  .probes {
    position: absolute;
    width: 0;
    height: 0;
    overflow: hidden;
    forced-color-adjust: none;
  }
  .probes i {
    transition: flood-color 1ms step-start;
  }
  .probes b {
    position: absolute;
    font-size: 99px;
    white-space: nowrap;
    visibility: hidden;
  }
  .probes b::before {
    content: 'Wig 10';
  }
  .layout {
    --_limit: 100svh;
    --_tallest: calc(max(240px, min(var(--_limit), 100svh)) - var(--_edges));
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
    max-height: var(--_tallest);
    /* Browsers keep what is at the top of the screen in place, so a caption that moves would scroll the page. */
    overflow-anchor: none;
  }
  .top {
    container: bar / inline-size;
  }
  .stage {
    container: stage / size;
    position: relative;
    flex: 1 1 auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: var(--_shape);
  }
  .below {
    position: relative;
  }
  .board {
    container: board / size;
    direction: ltr;
    position: absolute;
    inset: 0;
    margin: auto;
    width: min(100cqw, 100cqh * var(--_aspect));
    height: min(100cqh, 100cqw / var(--_aspect));
  }
  .surface,
  .layer,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--_inner-radius);
  }
  .surface {
    touch-action: manipulation;
  }
  .timed-playing,
  .full {
    touch-action: none;
  }
  /* A stopped clock is no time to think. */
  .timed-paused:not(.controls-none) canvas {
    filter: blur(12cqmin);
  }
  .timed-paused .surface {
    overflow: clip;
  }
  .timed-paused:not(.controls-none) .layer {
    opacity: 0;
  }
  .layer {
    pointer-events: none;
  }
  .layer > * {
    pointer-events: auto;
  }
  :focus-visible,
  .frame:not(.by-pointer) :focus {
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }
  .by-pointer :focus-visible:not(input) {
    outline: none;
  }
  /* An end screen that fills the frame hides the board's ring, and wears it in its place. */
  .frame:not(.by-pointer) .stage:has(.surface:focus) ~ .over-all {
    border-radius: var(--_inner-radius);
    outline: 3px solid var(--_accent);
    outline-offset: 2px;
  }
  .controls-none .surface,
  .frame .stage:has(~ .over-all) .surface:focus {
    outline-offset: -3px;
  }
  /* While the visitor plays against the clock, a short bar under the board takes the place of the ring. */
  @media (forced-colors: none) {
    .frame:is(.timed-playing, .timed-over):not(.by-pointer) .surface:focus:has(+ .layer:not([inert])) {
      outline: none;
    }
    .timed-playing:not(.by-pointer) .surface:focus:has(+ .layer:not([inert]))::after {
      content: '';
      position: absolute;
      inset: auto calc(50% - 24px) max(-5px, var(--_edges) / -2);
      height: 3px;
      border-radius: 2px;
      background: var(--_accent);
    }
  }
  @container frame (max-width: 279px) {
    .layout {
      --_gap: 2px;
    }
  }
  @media print {
    :host {
      break-inside: avoid;
    }
    .overlay:is(.start, .paused) {
      display: none;
    }
  }
  /* A phone on its side. */
  @media (max-height: 480px) and (min-width: 560px) and (pointer: coarse) {
    :host {
      --_width: 900px !important;
    }
  }

  [data-layout='side'] .layout {
    height: var(--_tallest);
    padding-inline-end: calc(var(--_side) + 8px);
  }
  [data-layout='side'] .stage {
    aspect-ratio: auto;
  }
  [data-layout='side'] :is(.top, .below) {
    position: absolute;
    inset-inline-end: 0;
    width: var(--_side);
  }
  [data-layout='side'] .below {
    bottom: 0;
  }
  /* The figures get a row of their own, under the buttons. */
  [data-layout='side']:not([data-short]) .figures {
    position: absolute;
    inset: 50px 0 auto;
  }
  [data-layout='side']:not([data-short]) .bar {
    align-items: start;
    justify-content: end;
    height: 94px;
    padding-top: calc(22px - var(--_target) / 2);
  }
  [data-layout='side'][data-short] :is(.bar, .caption) {
    margin-block: 0;
  }

  /* All that stays under the board is the caption, and any button that the game cannot be played without. */
  [data-layout='fold'] .bar {
    margin-bottom: 4px;
  }
  [data-layout='fold'] .below {
    display: flex;
    align-items: end;
    gap: 6px;
  }
  [data-layout='fold'] .below > .caption {
    flex: 1;
    height: 2.7em;
    margin-top: 4px;
    font-size: 11px;
  }
  [data-layout='fold'] .below .panel:not(:has(.essential)),
  [data-layout='fold'] .below .panel :not(.essential, :has(.essential)) {
    display: none;
  }

  [data-layout='scroll'] .layout {
    overflow: hidden auto;
  }
  [data-layout='scroll'] .stage {
    flex: 0 0 var(--_least);
  }
  /* The controls come before the caption, so that their first row shows that there is more. */
  [data-layout='scroll'] .below {
    display: flex;
    flex-direction: column-reverse;
  }
`;
