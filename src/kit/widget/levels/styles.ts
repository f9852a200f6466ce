import { css } from 'lit';
import { placeStyles } from './place-styles.js';

const stopStyles = css`
  /* It is as wide as the game inside it. */
  :host(arcade-levels),
  :host(arcade-campaign) {
    width: fit-content;
    max-width: 100%;
  }
  .frame {
    display: grid;
    grid-template-columns: minmax(0, auto);
    gap: 8px;
  }
  .frame:has(.alone) {
    grid-template-columns: minmax(0, 520px);
  }
  .panel {
    contain: inline-size;
  }
  .panel:focus {
    outline: none;
  }
  .summary {
    font-size: 16px;
    font-weight: 700;
  }
  .summary,
  .total,
  .stars {
    display: flex;
    align-items: center;
  }
  .summary {
    justify-content: space-between;
  }
  .total {
    gap: 4px;
    direction: ltr;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  ol li {
    position: absolute;
    display: grid;
    grid-template-rows: 44px 16px;
    place-items: center;
    width: 52px;
    margin: -22px -26px 0;
  }
  ol .stars,
  .lock {
    z-index: 1;
    margin-top: -8px;
    padding: 1px 3px;
    border-radius: 9px;
    background: var(--_surface);
    box-shadow: 0 1px 2px #0005;
    pointer-events: none;
  }
  ol li button {
    position: relative;
    width: 40px;
    height: 40px;
    padding: 0;
    border: 2px solid var(--_accent);
    border-radius: 50%;
    background: var(--_surface);
    box-shadow: 0 3px 2px #0004;
    color: inherit;
    font: inherit;
    font-size: 15px;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
  }
  ol li button::after {
    content: '';
    position: absolute;
    inset: -6px;
  }
  ol li.won button {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  ol li button:disabled {
    border-color: var(--_border);
    background: var(--_tint);
    color: var(--_muted);
    cursor: default;
  }
  ol li [aria-current] {
    box-shadow:
      0 0 0 3px var(--_surface),
      0 4px 8px 2px #0007;
  }
  /* The pin that says "you are here". */
  [aria-current]::before {
    content: '';
    position: absolute;
    inset: -27px 0 auto;
    width: 18px;
    height: 18px;
    margin: auto;
    border: 2px solid var(--_surface);
    border-radius: 50% 50% 0;
    background: radial-gradient(var(--_surface) 2.5px, var(--_accent) 3px);
    box-sizing: border-box;
    rotate: 45deg;
  }
  ol li :focus-visible {
    outline-offset: 2px;
    box-shadow: 0 0 0 7px var(--_surface);
  }
  ol svg,
  .total svg {
    display: block;
    width: 13px;
    height: 13px;
    fill: none;
    stroke: var(--_muted);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .panel .stars svg {
    fill: var(--_border);
    stroke: none;
  }
  .panel i.won svg {
    fill: var(--_star);
    stroke: color-mix(in srgb, var(--_star) 70%, #000);
    stroke-width: 1.5;
  }
  .total svg {
    width: 20px;
    height: 20px;
  }
  @media (forced-colors: active) {
    [aria-current] {
      border-width: 5px;
    }
  }
`;

export const levelStyles = [placeStyles, stopStyles];
