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
  .callouts {
    container-type: inline-size;
  }
  .callouts .callout {
    top: 0;
    width: 100%;
    max-width: none;
    padding: 0.4em 0;
    border-radius: 0.5em;
    background: #000a;
    color: color-mix(in srgb, var(--_piece-t), #fff 55%);
    font-size: max(9px, 17cqw);
    line-height: 1.2;
    text-shadow: 0 0 12px var(--_piece-t);
  }
`;
