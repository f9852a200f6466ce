import { css } from 'lit';

export const levelStyles = css`
  /* It is as wide as the game inside it. */
  :host(arcade-levels),
  :host(arcade-campaign) {
    width: fit-content;
    max-width: 100%;
  }
  .frame {
    --_star: var(--arcade-star, #f5b301);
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
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(48px, 1fr));
    gap: 8px 0;
    margin-top: 10px;
    padding: 0;
    list-style: none;
  }
  ol li {
    position: relative;
    display: grid;
    grid-template-rows: 44px 18px;
    place-items: center;
  }
  /* The track. */
  ol li::before {
    content: '';
    position: absolute;
    inset: 20px 0 auto;
    border-top: 4px solid var(--_accent);
  }
  ol li.locked::before {
    border-color: var(--_border);
  }
  ol li:first-child::before {
    inset-inline-start: 50%;
  }
  ol li:last-child::before {
    inset-inline-end: 50%;
  }
  ol li button {
    position: relative;
    width: 40px;
    height: 40px;
    padding: 0;
    border: 2px solid var(--_accent);
    border-radius: 50%;
    background: var(--_surface);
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
  [aria-current] {
    box-shadow:
      0 0 0 2px var(--_surface),
      0 0 0 4px var(--_text);
  }
  :focus-visible {
    outline-offset: 3px;
  }
  ol svg,
  .total svg {
    display: block;
    width: 14px;
    height: 14px;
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
