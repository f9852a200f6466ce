import { css } from 'lit';

export const styles = css`
  :host {
    --_width: 480px;
  }
  :host(:state(versus)) {
    --_width: 760px;
  }
  .frame {
    /* Light or dark, to suit the case. */
    --_case-ink: lab(from var(--_case) clamp(10, (50 - l) * 999, 92) 0 0);
  }
  .stage {
    border-radius: var(--_inner-radius);
    background: linear-gradient(#fff1, #0002) var(--_case);
  }
  /* The case reaches past the board, and so does the shade over it. */
  .overlay:not(.clear)::before {
    width: 100%;
    height: 100%;
  }
  /* On a small phone the day stands in for the game's name, which leaves room for a widget's button. */
  @container stage (max-height: 420px) {
    .start .card:has(.today) > .title {
      display: none;
    }
  }
  /* A puzzle lies at the bottom of the well, so its card stands at the top and names only the two turns that have no gesture. */
  .stage:has(.puzzle) .start > slot {
    align-content: start;
  }
  .stage:has(.puzzle) .start .card > .title,
  .stage:has(.puzzle) .start .pad-legend li:not(:nth-child(6), :nth-child(7)) {
    display: none;
  }
  .tray {
    position: absolute;
    padding-top: 0.4em;
    color: var(--_well-ink);
    font-size: max(9px, 2.3cqmax);
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
  /* The cells are for screen readers; the eye needs no cursor. */
  .cells {
    opacity: 0;
  }
  .live {
    position: absolute;
    display: grid;
    grid-auto-rows: max-content;
    align-content: end;
    color: var(--_case-ink);
    pointer-events: none;
  }
  .live dt {
    margin-top: 0.4em;
    color: inherit;
    font-size: max(8px, 2.2cqh);
    line-height: 1.2;
    white-space: nowrap;
  }
  .live dd {
    font-size: max(11px, 3.8cqh);
    line-height: 1.15;
  }
  .live .urgent {
    color: color-mix(in srgb, var(--_danger), var(--_case-ink));
  }
  /* Only the line breaks part a callout, since a browser would also break at a hyphen. */
  .callouts .callout {
    top: 50%;
    font-size: calc((8.5cqw + var(--_strength) * 3cqw) * var(--_fit, 1));
    text-wrap: nowrap;
    translate: -50% -50%;
  }
`;
