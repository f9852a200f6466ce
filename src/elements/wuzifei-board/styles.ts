import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 540px;
  }
  .panel {
    margin-top: 4px;
  }
  .move-box {
    flex: 1;
    min-width: 0;
    border-radius: var(--_inner-radius);
    background: var(--_tint);
  }
  /* A reversed row starts scrolled to its end, and stays there as moves are added. */
  .moves {
    display: flex;
    flex-direction: row-reverse;
    direction: ltr;
    overflow: auto hidden;
    mask: linear-gradient(90deg, #0000 2px, #000 20px calc(100% - 20px), #0000 calc(100% - 2px));
    color: var(--_muted);
    font-size: 13px;
    line-height: var(--_target);
    white-space: nowrap;
    scrollbar-width: none;
  }
  .moves > * {
    display: flex;
    margin-right: auto;
    padding: 0 13px;
    outline: none !important;
    list-style: none;
  }
  .frame:not(.by-pointer) .move-box:focus-within {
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
    width: 100%;
    height: clamp(56px, 18cqw, 88px);
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: var(--_inner-radius);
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
  /* The marks cross both pieces' colours, whatever the theme: a red that is between them, and a light line in a dark one. */
  .review .turning {
    stroke: lab(from var(--_danger) 54 a b);
    stroke-width: 11;
  }
  .review .casing {
    stroke: var(--_black-piece);
    stroke-width: 6;
  }
  .review .shown {
    stroke: var(--_choice);
    stroke-width: 3;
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
  .pickers:not(:has(select)),
  [data-layout^='end'] .below:not(:has(.end)) .review ~ .pickers,
  .end + .panel :is(.review, .tools > :not(:last-child)) {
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
  /* Under the result, the choice of players and the rules share a row, which goes if there is no choice to make. */
  [data-layout^='end'] .end + .panel .pickers {
    flex-basis: 0;
  }
  [data-layout^='end'] .end + .panel .tools {
    flex: 0 0 24%;
  }
  [data-layout^='end'] .end + .panel:not(:has(select)) .tools,
  [data-layout='end-side'] .end + .panel :is(.pickers, .tools) {
    display: none;
  }
  /* On a small phone the result needs the room. These come back when it is put aside. */
  @container (max-width: 340px) {
    [data-layout^='end'] .end + .panel :is(.pickers, .tools) {
      display: none;
    }
  }
  [data-layout='end-side'] .review {
    height: clamp(40px, 100svh - 236px, 88px);
  }
  [data-layout='side'] .below .caption {
    height: 4em;
  }
  [data-layout='side'] .below .button {
    font-size: 12px;
  }
`;
