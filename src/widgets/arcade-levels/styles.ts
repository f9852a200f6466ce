import { css } from 'lit';

export const styles = css`
  .complete {
    padding: 16px;
    border: 2px solid var(--_star);
    background: color-mix(in srgb, var(--_star) 16%, var(--_surface));
    font: 800 20px/1.25 var(--_lettering);
  }
  .laurels svg {
    width: 36px;
    fill: var(--_star);
    stroke: color-mix(in srgb, var(--_star) 70%, #000);
    stroke-linejoin: round;
  }
  .laurels svg:nth-child(2) {
    width: 52px;
  }
  .complete ::slotted(*) {
    font-size: 16px;
    font-weight: 400;
  }
`;
