import { css } from 'lit';

/** For a game whose end screen stands under or beside its board. The frame keeps its height, and the board gives way. */
export const besideStyles = css`
  /* Out of the way while the frame's height is measured. */
  .beside-board {
    position: absolute;
  }
  [data-layout^='end'] .stage {
    flex: 1 1 0;
    min-height: 25%;
    aspect-ratio: auto;
  }
  /* It scrolls where even a small board leaves too little. The padding is room for focus rings. */
  [data-layout^='end'] .below {
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin: 0 -5px -5px;
    padding: 0 5px 5px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  [data-layout^='end'] .below > * {
    flex: none;
  }
  [data-layout^='end'] .beside-board {
    position: relative;
  }
  [data-layout='end-short'] .layout:has(.end) .top {
    display: none;
  }
  /* On a phone that is on its side, the figures, the menu and then the game's controls wait until the result is put aside. */
  @media (max-height: 360px) {
    [data-layout='end-side']:has(.end) :is(.top, .menu-button) {
      display: none;
    }
  }
  @media (max-height: 320px) {
    [data-layout='end-side'] .end + .panel {
      display: none;
    }
  }
  [data-layout='end-side'] .layout {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(56%, clamp(288px, 36%, 320px));
    column-gap: 8px;
  }
  [data-layout='end-side'] .stage {
    grid-area: 1 / 1 / 3;
  }
  [data-layout='end-side'] .bar {
    margin-bottom: 0;
  }
  [data-layout='end-side'] .below > :first-child {
    margin-block: auto;
    padding-top: 4px;
  }

  [data-layout^='end'] .below:has(.end) .caption {
    height: auto;
  }
  [data-layout^='end'] .below:has(.end) .caption:has(span:empty) {
    visibility: hidden;
    margin-top: 0;
  }
  .below .end {
    display: block;
    margin-top: 6px;
    padding: 0;
  }
  .below .overlay.end::before {
    content: none;
  }
  .below .end > slot {
    height: auto;
    overflow: visible;
  }
  /* A banner: the star, the words and the eye across its top, and the buttons in as few rows as they need. */
  .below .card {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 4px;
    width: 100%;
    max-height: none;
    padding: 6px;
    overflow: visible;
    box-shadow: none;
  }
  .below .staged .card {
    border-color: var(--_star);
    background:
      linear-gradient(color-mix(in srgb, var(--_star) 24%, transparent), transparent 64px),
      var(--_surface);
  }
  .below .card > :not(.button, .logo),
  .below .card ::slotted(*) {
    flex: 0 0 100%;
    min-width: 0;
  }
  .below .card > :is(.title, .title + p) {
    padding-inline: 46px;
  }
  .below .card .title {
    font-size: clamp(20px, 4.4cqw, 24px);
  }
  .below .card .title + p {
    font-size: clamp(12px, 2.6cqw, 14px);
    line-height: 1.4;
  }
  .below .card > .logo ~ .title + p {
    padding-inline: 0;
  }
  .below .rating {
    --_size: 38px;
  }
  .below .rating:has(> :only-child) {
    position: absolute;
    inset-block-start: 3px;
    inset-inline-start: 5px;
    direction: inherit;
  }
  .below .logo {
    height: 28px;
  }
  .below .results:not(:has(.stat)) {
    display: none;
  }
  .below .card .buttons {
    display: contents;
  }
  .below .card .button {
    flex: auto;
    padding: 0 4px;
    font-size: 13px;
  }
  .below .card :is(.button, .stats, .today),
  .below .card ::slotted(*) {
    margin-top: 6px;
  }
  .below .confetti {
    container-type: size;
  }
  .below .aside {
    border: 0;
    background: none;
    box-shadow: none;
  }
`;
