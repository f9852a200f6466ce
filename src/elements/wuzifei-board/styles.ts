import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 540px;
  }
  .panel {
    margin-top: 4px;
  }
  /* A reversed row starts scrolled to its end, and stays there as moves are added. */
  .moves {
    display: flex;
    flex-direction: row-reverse;
    direction: ltr;
    flex: 1;
    min-width: 0;
    overflow: auto hidden;
    border-radius: var(--_inner-radius);
    background: var(--_tint);
    color: var(--_muted);
    font-size: 13px;
    line-height: var(--_target);
    white-space: nowrap;
    scrollbar-width: none;
  }
  .moves > * {
    display: flex;
    margin-right: auto;
    padding: 0 6px;
    outline: none !important;
    list-style: none;
  }
  .frame:not(.by-pointer) .moves:focus-within {
    outline: 3px solid var(--_accent);
  }
  .moves li {
    padding: 0 5px;
    cursor: pointer;
  }
  .moves [aria-selected='true'] {
    box-shadow: inset 0 -3px var(--_accent);
    color: var(--_text);
    font-weight: 700;
  }
  .study {
    display: flex;
    gap: 4px;
    width: 100%;
  }
  .panel .study .button {
    flex: 0 0 var(--_target);
  }
  .review {
    flex: 1 1 210px;
    height: var(--_target);
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: 6px;
    background: var(--_black-piece);
    cursor: pointer;
    forced-color-adjust: none;
  }
  .review svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .review path {
    vector-effect: non-scaling-stroke;
  }
  .review .white {
    fill: var(--_white-piece);
  }
  .review .level {
    stroke: #888;
  }
  .review .turning {
    stroke: var(--_danger);
    stroke-width: 6;
  }
  .review .shown {
    stroke: var(--_wood);
    stroke-width: 2;
  }
  .pickers,
  .tools {
    display: flex;
    flex: 1 1 210px;
    gap: 6px;
    min-width: 0;
  }
  .tools {
    flex-basis: 280px;
    gap: 4px;
  }
  .pickers:not(:has(select)) {
    display: none;
  }
  .panel .button {
    flex: 1 1 0;
    min-width: 0;
    padding: 0 4px;
    font-size: min(14px, 4.2cqw);
  }
  .panel .pickers .button {
    flex: auto;
  }
  .panel .tools .button {
    flex: auto;
    min-width: var(--_target);
    padding: 0 1px;
  }
  .panel .long {
    flex-grow: 2.5;
  }
  [data-layout='side'] .below .caption {
    height: 4em;
  }
  [data-layout='side'] .below .button {
    font-size: 12px;
  }
`;
